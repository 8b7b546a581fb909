// A mat for counters, a record of the moves, a table of other ponds and a question. The library words them all.

/** @import { Block, Params } from "../../types.js" */
import { PAGE, millimetres, openQuestion, picture, tooLarge } from "../../lesson/paper.js";
import { lesson } from "../../query.js";
import { table } from "../../ui/blocks.js";
import { h, upTo } from "../../ui/dom.js";
import { at, disc, drawing, label } from "../../ui/drawing.js";
import { t } from "../../words/index.js";
import { cellsOf, pond } from "./setup.js";

/** A pad of the mat, in millimetres: a small coin fits on the least. */
const [LEAST_PAD, MOST_PAD] = [16, 26];
/** The side of a cell in the library's picture, in its own units. */
const PICTURE_CELL = 24;
const [BOXES_ACROSS, BOXES_DOWN] = [10, 6];

/**
 * @typedef {object} Handout
 * @property {string} start
 * @property {string} letters
 * @property {string} mat
 * @property {string} record
 * @property {string} marking
 * @property {string | null} marks
 * @property {string[]} listed The moves, for where the pond is too deep to draw after each.
 * @property {string} table
 * @property {{a: string, b: string, fewest: string}[]} ponds
 * @property {string} question
 * @property {Block[]} answer
 */

/**
 * @param {Params} params
 * @param {boolean} isKey
 */
export async function handout(params, isKey) {
  const { a, b = a, gaps = 1, board } = params;
  if (!board && (Number(a) + Number(b) + Number(gaps)) * LEAST_PAD > PAGE.width) throw tooLarge();
  const drawn = board ? null : await picture(pond(params), isKey, { cell: PICTURE_CELL });
  /** @type {Handout} */
  const sheet = await lesson(pond(params), "handout");
  const { ponds } = sheet;
  const rows = [
    [t("frogs-a"), ...ponds.map((each) => each.a)],
    [t("frogs-b"), ...ponds.map((each) => each.b)],
    [t("frogs-best"), ...ponds.map(({ fewest }) => isKey && fewest)],
  ];
  return [
    ...(isKey ? [] : [h("h3", {}, sheet.mat), mat(sheet)]),
    h("h3", {}, sheet.record),
    ...(isKey ? [h("p", {}, sheet.marking, " ", sheet.marks)] : []),
    drawn ?? boxes(isKey ? sheet.listed : []),
    ...(ponds.length > 0 ? [h("h3", {}, sheet.table), table(null, rows)] : []),
    ...openQuestion(sheet.question, sheet.answer, isKey),
  ];
}

/**
 * The same rules with the larger side made smaller, step by step.
 * @param {Params} params
 */
export function smaller({ a = "3", b = a }) {
  return [5, 4, 3].map((most) => ({ a: String(Math.min(Number(a), most)), b: String(Math.min(Number(b), most)) }));
}

/** @param {Handout} sheet */
function mat({ start, letters }) {
  const { rows, columns, cells } = cellsOf(start);
  const pad = Math.min(MOST_PAD, PAGE.width / columns);
  const [A, B] = letters.split(" ");
  const pads = cells.map(({ number, content, column, row }) =>
    at(
      50 + column * 100,
      50 + row * 100,
      disc(0, 0, 48),
      content !== "_" && label(0, -8, content === "A" ? A : B, 32),
      label(0, 28, number, 21),
    ),
  );
  const element = drawing({ box: [0, 0, columns * 100, rows * 100], label: t("frogs-mat"), kind: "mat" }, pads);
  element.style.width = millimetres(pad * columns);
  return element;
}

/** @param {string[]} moves */
function boxes(moves) {
  const box = (/** @type {number} */ turn) => h("li", {}, h("small", {}, turn), moves[turn - 1]);
  return h("ol", { class: "boxes" }, upTo(BOXES_ACROSS * BOXES_DOWN).map(box));
}
