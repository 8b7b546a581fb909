import { upTo } from "../../ui/dom.js";
import { disc, drawing, label, path, polyline } from "../../ui/drawing.js";
import { t } from "../../words/index.js";

const [LEFT, BOTTOM, WIDTH, HEIGHT] = [52, 300, 430, 280];

/**
 * The survivor against the size of the circle.
 * @param {number} largest The largest size.
 * @param {string} heading What the points are.
 * @param {number[][]} own The pupil's points.
 * @param {number[][]} truth
 */
export function sawtooth(largest, heading, own, truth) {
  const most = 4 * Math.ceil(largest / 4);
  const isOneLine = new Set(truth.map(([n]) => n)).size === truth.length;
  /** @param {number[]} point */
  const spot = ([n, seat]) =>
    /** @type {const} */ ([LEFT + (n / most) * WIDTH, BOTTOM - (Math.min(seat, most) / most) * HEIGHT]);
  const grid = upTo(4).flatMap((quarter) => {
    const value = (quarter * most) / 4;
    const [x, y] = spot([value, value]);
    return [
      path(`M${LEFT} ${y}h${WIDTH}M${x} ${BOTTOM}v${-HEIGHT}`, "gridline"),
      label(x, BOTTOM + 16, value, 15, "muted"),
      label(LEFT - 8, y, value, 15, "muted ending"),
    ];
  });
  const side = label(-BOTTOM + HEIGHT / 2, 9, heading, 15, "muted");
  side.setAttribute("transform", "rotate(-90)");
  return drawing(
    { box: [0, 0, 500, 350], label: t("josephus-graph-alt", { most: largest }), kind: "chart" },
    grid,
    path(`M${LEFT} ${BOTTOM - HEIGHT}V${BOTTOM}h${WIDTH}`, "axis"),
    [side, label(LEFT + WIDTH / 2, BOTTOM + 38, t("josephus-people"), 15, "muted")],
    isOneLine &&
      polyline(
        truth.map((point) => [...spot(point)]),
        "trace",
      ),
    truth.map((point) => disc(...spot(point), 2.6, "teal")),
    own.map((point) => disc(...spot(point), most > 32 ? 4.5 : 6.5, "amber")),
  );
}
