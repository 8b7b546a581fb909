// A lap leaves a smaller circle of the same kind; and the survivor in binary.

/** @import { Block, Params, Question } from "../../types.js" */
import { goWith, place } from "../../link/state.js";
import { answerTo, lesson } from "../../query.js";
import { card, row } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { h, set, upTo } from "../../ui/dom.js";
import { drawing, label } from "../../ui/drawing.js";
import { animate, arc } from "../../ui/motion.js";
import { t } from "../../words/index.js";
import { fields } from "./fields.js";
import { floor, person } from "./ring.js";
import { rowOf } from "./row.js";
import { asPlayed, circle, rules } from "./setup.js";

/**
 * @typedef {object} Lap
 * @property {string} title
 * @property {string} intro
 * @property {string} moral
 * @property {string[]} still The seats that are in after it, in the order of their new numbers.
 * @property {string[]} left The seats that are left at the end.
 * @typedef {{title: string, intro: string, moral: string | null}} Binary With no moral, it is not of these rules.
 */

/** @param {Params} params */
export async function why(params) {
  const start = circle(asPlayed(params));
  /** @type {{lap: Lap | null, binary: Binary}} */
  const { lap, binary } = await lesson(start, "why");
  const count = Number(start.n);
  return [
    ...(lap ? [renumbering(count, lap, Boolean(params.row))] : []),
    lap && binary.moral ? rotation(count, Number(lap.left[0]), binary) : noRotation(binary),
  ];
}

/**
 * @param {Question} start
 * @param {AbortSignal} [signal]
 * @returns {Promise<Block[]>}
 */
export const reason = (start, signal) =>
  answerTo({ ...start, last: rules(asPlayed(place().params)).last, question: "explain" }, signal);

/** @param {Params} params */
export async function proof(params) {
  /** @type {{blocks: Block[]}} */
  const { blocks } = await lesson(rules(asPlayed(params)), "proof");
  return blocks;
}

/**
 * @param {number} count
 * @param {Lap} lap
 * @param {boolean} isRow
 */
function renumbering(count, { title, intro, moral, still, left }, isRow) {
  /** @param {string} seat */
  const stateOf = (seat) => (left.includes(seat) ? "you" : still.includes(seat) ? "in" : "out");
  /**
   * @param {string} caption
   * @param {string[]} seats
   */
  const figure = (caption, seats) => {
    const line = isRow && rowOf(seats.length);
    const people = seats.map((seat, index) => {
      const number = index + 1;
      const standing = line ? line.person(number, number) : person(number, seats.length, number);
      return set(standing, { "data-state": stateOf(seat) });
    });
    const scenery = line ? line.floor : [...floor(), label(0, 0, seats.length, 96, "size")];
    const picture = drawing({ box: line ? line.box : [-250, -250, 500, 500], kind: "ring" }, scenery, people);
    return h("figure", {}, picture, h("figcaption", {}, caption));
  };
  const renumbered = still.map((seat, index) =>
    h("li", {}, h(left.includes(seat) ? "mark" : "span", {}, `${seat} → ${index + 1}`)),
  );
  return card(
    { title, intro },
    h(
      "div",
      { class: isRow ? "pair in-a-row" : "pair" },
      figure(t("josephus-lap-old"), upTo(count).map(String)),
      figure(t("josephus-lap-new"), still),
    ),
    h(
      "div",
      { class: "renumbered" },
      h("p", { class: "aside" }, `${t("josephus-lap-old")} → ${t("josephus-lap-new")}`),
      h("ul", {}, renumbered),
    ),
    h("p", {}, moral),
  );
}

/**
 * @param {number} count
 * @param {number} survivor
 * @param {Binary} binary
 */
function rotation(count, survivor, { title, intro, moral }) {
  const width = count.toString(2).length;
  /**
   * @param {number} value
   * @param {number} moved The place of the digit that travels.
   */
  const bits = (value, moved) =>
    [...value.toString(2).padStart(width, "0")].map((bit, index) =>
      h("span", { class: index === moved ? "bit moved" : "bit" }, bit),
    );
  const [above, below] = [bits(count, 0), bits(survivor, width - 1)];
  function replay() {
    below.forEach((bit, index) => {
      const [from, to] = [above[(index + 1) % width], bit].map((element) => element.getBoundingClientRect());
      animate(bit, arc(from.x - to.x, from.y - to.y, index === width - 1 ? 70 : 0), { duration: 1300 });
    });
  }
  /**
   * @param {string} name
   * @param {number} value
   * @param {Element[]} digits
   */
  const line = (name, value, digits) => [
    h("p", {}, h("small", {}, name), h("strong", {}, value)),
    h("p", { class: "bits" }, digits),
  ];
  return card(
    { title, intro },
    h(
      "div",
      { class: "binary backdrop" },
      line(t("josephus-people"), count, above),
      line(t("josephus-survivor"), survivor, below),
    ),
    h("p", {}, moral),
    row(button(t("josephus-binary-replay"), replay, { icon: "play", kind: "moving" })),
  );
}

/** @param {Binary} binary */
function noRotation({ title, intro }) {
  const dropped = Object.keys({ ...fields.rules, ...fields.progress }).map((name) => [name, undefined]);
  const plain = { ...Object.fromEntries(dropped), step: "2" };
  return card({ title, intro }, row(button(t("josephus-binary-switch"), () => goWith(plain))));
}
