// People standing in a row, which runs on from line to line as text does.

/** @import { Layout } from "./circle.js" */
import { fill, s, set, upTo } from "../../ui/dom.js";
import { at, disc, isNarrow, label, path, widest } from "../../ui/drawing.js";
import { nameLabel, nameLines } from "./name-tags.js";
import { figure } from "./ring.js";

const LABEL_SIZE = 19;
const MOST_PAWNS = 30;

/**
 * @param {number} count
 * @param {string[]} names
 */
export function rowOf(count, names = []) {
  const isPawn = count <= MOST_PAWNS;
  const width = Math.max(72, widest(nameLines(names, true).flat(), LABEL_SIZE) + 14);
  const cell = { width, height: (isPawn ? 128 : 112) + (names.length ? 42 : 0) };
  const squarest = Math.ceil(Math.sqrt((count * cell.height * (isNarrow() ? 0.75 : 1.8)) / cell.width));
  const most = Math.max(squarest, Math.floor((isNarrow() ? 580 : 940) / cell.width));
  const lines = Math.ceil(count / most);
  const across = Math.ceil(count / lines);
  /**
   * @param {number} place From 1.
   * @returns {[number, number]}
   */
  const spot = (place) => [
    (((place - 1) % across) + 0.5) * cell.width,
    Math.floor((place - 1) / across) * cell.height + (isPawn ? 88 : 78),
  ];
  const floor = upTo(lines).map((line) => {
    const [[from, y], [to]] = [spot((line - 1) * across + 1), spot(Math.min(count, line * across))];
    return path(`M${from - cell.width / 2} ${y}H${to + cell.width / 2}`, "track");
  });
  const walls = [-1, 1].map((side) => {
    const [x, y] = spot(side < 0 ? 1 : count);
    return path(`M${x + (side * cell.width) / 2} ${y - 34}v68`, "wall");
  });
  const spare = Math.max(16, (400 - across * cell.width) / 2);
  return {
    spot,
    box: [-spare, 0, across * cell.width + 2 * spare, lines * cell.height + 10],
    floor: [...floor, ...walls],
    /**
     * @param {number} place
     * @param {string | number} text
     */
    person: (place, text) => set(at(...spot(place), figure(text, isPawn)), { class: "person" }),
  };
}

/**
 * @param {number} count
 * @param {string[]} names
 * @returns {Layout}
 */
export function rowLayout(count, names) {
  const { spot, box, floor, person } = rowOf(count, names);
  const dial = s("g");
  const marker = s("g", { class: "turning" }, path("M-9-46 0-35 9-46z", "hand"), disc(0, -62, 19, "dial small"), dial);
  return {
    box,
    scenery: [...floor, marker],
    person,
    tags: nameLines(names, true).map((name, index) =>
      at(...spot(index + 1), at(0, name.length > 1 ? 58 : 48, nameLabel(name, LABEL_SIZE))),
    ),
    badge: (seat) => ({ x: spot(seat)[0] + 25, y: spot(seat)[1] - 22, size: 12 }),
    aim(seat, text) {
      marker.style.transform = `translate(${spot(seat).join("px, ")}px)`;
      fill(dial, label(0, -62, text, Math.min(26, 56 / Math.max(1, text.length)), "count"));
    },
  };
}
