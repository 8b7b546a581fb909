// What a handout is made of, at sizes that can be read and written on. Lengths are in printed millimetres.

/** @import { Block, Question } from "../types.js" */
import { Refusal, answerTo, isRefusal } from "../query.js";
import { prose } from "../ui/blocks.js";
import { h, upTo } from "../ui/dom.js";
import { image } from "../ui/drawing.js";
import { t } from "../words/index.js";

/** The printed area that fits both A4 and Letter, as in handout.css. */
export const PAGE = { width: 182, height: 250 };
const LEAST_CELL = 6.05;
const LEAST_TEXT = (9.05 * 25.4) / 72;
/** A shape that comes this many times is a cell to write in. */
const LEAST_CELLS = 6;
/** The pictures' own paper, which a printer would spend ink on. */
const CREAM = "#fffdf8";

/** Thrown for numbers whose handout would not fit its page. Smaller ones are then offered. */
export const tooLarge = () => new Refusal({ code: "too-large", field: null, message: t("handout-too-large") });

/** @param {number} length */
export const millimetres = (length) => `calc(${length.toFixed(2)} * var(--mm))`;

/**
 * @param {Element} element
 * @param {string} name
 */
const numberIn = (element, name) => Number(element.getAttribute(name));

/** @param {Element} svg */
function smallestCell(svg) {
  const sides = [...svg.querySelectorAll("rect, circle")].map(
    (shape) => 2 * numberIn(shape, "r") || Math.min(numberIn(shape, "width"), numberIn(shape, "height")),
  );
  const repeated = [...new Set(sides)].filter((side) => sides.filter((other) => other === side).length >= LEAST_CELLS);
  return Math.min(...repeated.filter(Boolean));
}

/**
 * An SVG document on a handout: never smaller than its text and cells allow, and larger if the page has room.
 * @param {string} svg
 * @param {boolean} isKey
 * @param {{cell?: number}} [sizes] The side of its smallest cell in its own units, if not its smallest repeated shape.
 */
export function printed(svg, isKey, { cell } = {}) {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const [, , width, height] = (root.getAttribute("viewBox") ?? "").split(" ").map(Number);
  const text = Math.min(...[...root.querySelectorAll("[font-size]")].map((each) => numberIn(each, "font-size")));
  const scale = Math.max(
    LEAST_TEXT / text,
    isKey ? 0 : LEAST_CELL / (cell ?? smallestCell(root)),
    30 / Math.max(width, height),
  );
  if (width * scale > PAGE.width) throw tooLarge();
  const element = image(svg.replaceAll(CREAM, "#ffffff"), t(isKey ? "handout-filled" : "handout-blank"));
  element.style.height = millimetres(height * scale);
  element.style.maxHeight = millimetres((height * PAGE.width) / width);
  return element;
}

/**
 * The library's picture for a handout: empty for the pupil, complete in the key.
 * @param {Question} question
 * @param {boolean} isKey
 * @param {{cell?: number}} [sizes]
 */
export async function picture(question, isKey, sizes) {
  /** @type {string} */
  const svg = await answerTo({ ...question, question: "draw", blank: !isKey }).catch((error) => {
    throw isRefusal(error, "bad-input", "over-limit") ? tooLarge() : error;
  });
  return printed(svg, isKey, sizes);
}

/**
 * A question that is answered in words: ruled lines for the pupil, and the answer in the key.
 * @param {string} question
 * @param {Block[] | string} answer
 * @param {boolean} isKey
 */
export function openQuestion(question, answer, isKey) {
  const lines = h(
    "div",
    { class: "lines" },
    upTo(2).map(() => h("hr")),
  );
  return [
    h("h3", {}, question),
    ...(!isKey ? [lines] : typeof answer === "string" ? [h("p", {}, answer)] : prose(answer)),
  ];
}
