// A game to play on paper, and the grid to fill in. Lengths are in printed millimetres.

/** @import { Block, Cut, Params } from "../../types.js" */
import { millimetres, openQuestion, tooLarge } from "../../lesson/paper.js";
import { paperGrid } from "../../lesson/paper-grid.js";
import { moverOf } from "../../play/players.js";
import { lesson } from "../../query.js";
import { legend, table } from "../../ui/blocks.js";
import { h, s, upTo } from "../../ui/dom.js";
import { drawing, label, path } from "../../ui/drawing.js";
import { t } from "../../words/index.js";
import { chain, rectangle, sides, winMap } from "./setup.js";
import { split } from "./tiling.js";

const CELL = { least: 6.1, most: 12 };
const ROOM = { across: 171, down: 50 };
const MARGIN = 8;
const TEXT = 3.6;
/** What one row of the record holds, and how many rows there may be. */
const RECORD = { columns: 12, digits: 48, rows: 3 };

/**
 * @typedef {object} Sheet
 * @property {string[]} start
 * @property {Cut[]} history The perfect game.
 * @property {string} longest
 * @property {string} result
 * @property {string} wonder
 * @property {Block[]} pattern
 */

/**
 * @param {Params} params
 * @param {boolean} isKey
 */
export async function handout(params, isKey) {
  /** @type {[Sheet, Awaited<ReturnType<typeof winMap>>]} */
  const [sheet, map] = await Promise.all([lesson(rectangle(params), "sheet"), winMap(params)]);
  return [
    ...game(sheet, isKey),
    h("h3", {}, t("euclid-task-grid")),
    paperGrid(map, isKey, [t("euclid-a"), t("euclid-b")]),
    ...openQuestion(sheet.wonder, sheet.pattern, isKey),
  ];
}

/**
 * Rectangles of about the same shape that fit on squared paper.
 * @param {Params} params
 * @returns {Params[]}
 */
export function smaller({ a, b }) {
  const scale = 25 / Math.max(Number(a), Number(b));
  const [across, down] = [a, b].map((side) => String(Math.max(4, Math.round(Number(side) * scale))));
  return across === down ? [] : [{ a: across, b: down }];
}

/**
 * On squared paper if the squares are large enough to shade, and otherwise as a record of the sides.
 * @param {Sheet} sheet
 * @param {boolean} isKey
 */
function game({ start, history, longest, result }, isKey) {
  if (history.length === 0) return isKey ? [h("p", {}, result)] : [];
  const line = [start, ...history.map(({ board }) => board)];
  const isSquared = start.every((side) => Number(side) * CELL.least <= ROOM.across);
  const task = isSquared
    ? [h("h3", {}, t("euclid-task-board")), squared(start, isKey ? history : [])]
    : [h("h3", {}, t("euclid-task-record")), ...record(isKey ? line : [start], Number(longest))];
  if (!isKey) return task;
  if (!isSquared) return [...task, h("p", {}, result)];
  const players = legend(["first", t("player-first")], ["second", t("player-second")]);
  return [...task, players, h("p", {}, `${result} `, chain(line))];
}

/**
 * @param {string[]} start
 * @param {Cut[]} history Each square that these moves cut bears the number of its move.
 */
function squared(start, history) {
  const [across, down] = start.map(Number);
  const cell = Math.max(CELL.least, Math.min(CELL.most, ROOM.across / across, ROOM.down / down));
  const whole = { x: 0, y: 0, width: across * cell, height: down * cell };
  const ruling = [
    ...upTo(across).map((column) => `M${column * cell} 0V${whole.height}`),
    ...upTo(down).map((row) => `M0 ${row * cell}H${whole.width}`),
  ];
  let [box, pair] = [whole, start];
  const squares = history.flatMap((cut, index) => {
    const parts = split(box, pair, cut);
    [box, pair] = [parts.rest, cut.board];
    return parts.squares.map(({ x, y, width, height }) =>
      s(
        "g",
        { class: `square ${moverOf(index)}` },
        s("rect", { x, y, width, height }),
        label(x + width / 2, y + height / 2, `${index + 1}.`, Math.max(TEXT, Math.min(8, width / 3))),
      ),
    );
  });
  const view = [-MARGIN, -MARGIN, whole.width + MARGIN + 1, whole.height + MARGIN + 1];
  const picture = drawing(
    { box: view, label: t("euclid-board", { sides: sides(start) }), kind: "squared" },
    path(ruling.join(""), "ruling"),
    squares,
    s("rect", { ...whole, class: "edge" }),
    label(whole.width / 2, -MARGIN / 2, across, TEXT),
    label(-MARGIN / 2, whole.height / 2, down, TEXT),
  );
  picture.style.width = millimetres(view[2]);
  return picture;
}

/**
 * A column for the start and for each move of the longest game.
 * @param {string[][]} line The columns that are filled in.
 * @param {number} moves
 */
function record(line, moves) {
  const digits = Math.max(...line[0].map((side) => side.length));
  const most = Math.min(RECORD.columns, Math.floor(RECORD.digits / (digits + 1)));
  const rows = Math.ceil((moves + 1) / most);
  if (rows > RECORD.rows) throw tooLarge();
  const columns = Math.ceil((moves + 1) / rows);
  return upTo(rows).map((row) => {
    const turns = upTo(columns).map((column) => (row - 1) * columns + column - 1);
    return table(null, [
      [t("euclid-after"), ...turns.map((turn) => (turn ? `${turn}.` : "–"))],
      [t("euclid-a"), ...turns.map((turn) => line[turn]?.[0])],
      [t("euclid-b"), ...turns.map((turn) => line[turn]?.[1])],
    ]);
  });
}
