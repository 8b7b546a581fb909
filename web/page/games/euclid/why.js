// A perfect game, against what decides it: the band below the golden ratio, or who first has a choice.

/** @import { Cut, Params, Player } from "../../types.js" */
import { moverOf } from "../../play/players.js";
import { lesson } from "../../query.js";
import { card, legend } from "../../ui/blocks.js";
import { h, s, upTo } from "../../ui/dom.js";
import { GOLDEN_RATIO, disc, drawing, isNarrow, label, path, polyline } from "../../ui/drawing.js";
import { language, t } from "../../words/index.js";
import { chain, rectangle, sides } from "./setup.js";
import { VIEW, fitted, tiling } from "./tiling.js";

/**
 * @typedef {object} Why
 * @property {"ratios" | "choices"} chart
 * @property {string} title
 * @property {string} intro
 * @property {string} moral
 * @property {string} result
 * @property {string[]} start
 * @property {(Cut & {choices: string})[]} history
 */

const [LEFT, TOP, BOTTOM] = [34, 30, 250];

/** @param {Params} params */
export async function why(params) {
  /** @type {Why} */
  const { chart, title, intro, moral, result, start, history } = await lesson(rectangle(params), "why");
  const line = [start, ...history.map(({ board }) => board)];
  return [
    card(
      { title, intro },
      chart === "ratios" ? ratios(line.filter((pair) => !pair.includes("0"))) : choices(line, history),
      legend(["first", t("euclid-to-move-first")], ["second", t("euclid-to-move-second")]),
      h("p", {}, moral),
    ),
    card(
      { title: t("euclid-perfect"), intro: result },
      drawing(
        { box: VIEW, label: t("euclid-tiled", { sides: sides(start) }) },
        tiling(fitted(start, VIEW), start, history),
      ),
      legend(["first", t("player-first")], ["second", t("player-second")]),
      h("p", { class: "answer" }, chain(line)),
    ),
  ];
}

/**
 * @param {string[][]} line
 * @param {Why["history"]} history
 */
function choices(line, history) {
  const counts = line.map((_, index) => history[index]?.choices ?? "0");
  const decisive = counts.findIndex((count) => Number(count) > 1);
  return h(
    "ol",
    { class: "choices" },
    line.map((pair, index) =>
      h(
        "li",
        { class: index === decisive ? "decisive" : "" },
        h("span", {
          class: `mark ${moverOf(index)}`,
          role: "img",
          "aria-label": t(`euclid-to-move-${moverOf(index)}`),
        }),
        h("strong", {}, sides(pair)),
        counts[index] === "0"
          ? t("euclid-no-move")
          : counts[index] === "1"
            ? t("euclid-one-move")
            : t("euclid-choices", { count: counts[index] }),
      ),
    ),
  );
}

/** @param {string[]} pair */
const ratioOf = (pair) => Math.max(...pair.map(Number)) / Math.min(...pair.map(Number));

/**
 * A long game runs on from chart to chart, as text does from line to line.
 * @param {string[][]} line
 */
function ratios(line) {
  const longest = Math.max(...line.flat().map((side) => side.length));
  const least = 30 + longest * 9;
  const charts = Math.ceil(line.length / Math.floor((isNarrow() ? 400 : 640) / least));
  const across = Math.ceil(line.length / charts);
  const scale = {
    highest: Math.min(12, Math.max(3, ...line.map(ratioOf))),
    longest,
    across,
    stride: Math.max(400 / across, least),
  };
  return upTo(charts).map((chart) =>
    ratioChart(line.slice((chart - 1) * across, chart * across), (chart - 1) * across, scale),
  );
}

/**
 * @param {string[][]} line
 * @param {number} made How many moves come before it.
 * @param {{highest: number, longest: number, across: number, stride: number}} scale
 */
function ratioChart(line, made, { highest, longest, across, stride }) {
  const values = line.map(ratioOf);
  /** @param {number} ratio */
  const heightOf = (ratio) => BOTTOM - (Math.log(Math.min(ratio, highest)) / Math.log(highest)) * (BOTTOM - TOP);
  const width = stride * across;
  const points = values.map((ratio, index) => [LEFT + (index + 0.5) * stride, heightOf(ratio)]);
  const rounded = values.map((ratio) =>
    ratio.toLocaleString(language(), { maximumSignificantDigits: longest > 2 ? 5 : 3 }),
  );
  const edge = heightOf(GOLDEN_RATIO);
  return drawing(
    {
      box: [0, -6, LEFT + width + 6, BOTTOM + 66],
      label: line.map((pair, index) => `${sides(pair)}: ${rounded[index]}`).join("; "),
      kind: "chart",
    },
    s("rect", { x: LEFT, y: edge, width, height: BOTTOM - edge, class: "losing" }),
    [path(`M${LEFT} ${edge}h${width}`, "cutline"), path(`M${LEFT} 0V${BOTTOM}h${width}`, "axis")],
    [label(LEFT - 10, edge, "φ", 20, "strong ending"), label(LEFT - 10, BOTTOM, 1, 16, "muted ending")],
    polyline(points, "trace"),
    points.map(([x, y], index) => [
      marker(moverOf(made + index), x, y),
      label(x, y > edge && y < BOTTOM - 32 ? y + 22 : y - 21, rounded[index], 14, "strong"),
      ...line[index].map((side, place) => label(x, BOTTOM + 24 + place * 19, side, 15, "muted")),
    ]),
  );
}

/**
 * @param {Player} player
 * @param {number} x
 * @param {number} y
 */
function marker(player, x, y) {
  return player === "first"
    ? disc(x, y, 9, "teal")
    : s("rect", { x: x - 8, y: y - 8, width: 16, height: 16, rx: 3, class: "amber" });
}
