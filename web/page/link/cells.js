// A page of work as separate answers, so that two versions of it can be put together without losing either.

/** @import { GameName, Params, Place } from "../types.js" */
import { fieldsOf } from "./fields.js";
import { items } from "./format.js";

/** @typedef {Map<string, string>} Cells By field and place, as in `table/4`. Among changes, "" rubs a cell out. */
/** @typedef {[key: string, value: string][]} Entries */

const UNMARKED = "-";

/** @type {Record<string, {split: (text: string) => Entries, join: (entries: Entries) => string}>} */
const SHAPES = {
  whole: { split: (text) => [["", text]], join: ([[, text]]) => text },
  // 1,,3
  list: {
    split: (text) => items(text).map((item, index) => [String(index), item]),
    join: (entries) => Object.assign([], Object.fromEntries(entries)).join(","),
  },
  // 2x2:8,3x3:15 or 16-40,6-10
  keyed: {
    split: (text) => items(text).map((item) => [item.split(":")[0], item]),
    join: (entries) => entries.map(([, item]) => item).join(","),
  },
  // wl-w,,l
  grid: {
    split: (text) =>
      items(text).flatMap((line, row) =>
        [...line].map((mark, column) => /** @type {Entries[0]} */ ([`${row},${column}`, mark.replace(UNMARKED, "")])),
      ),
    join(entries) {
      /** @type {string[][]} */
      const lines = [];
      for (const [key, mark] of entries) {
        const [row, column] = key.split(",").map(Number);
        (lines[row] ??= [])[column] = mark;
      }
      return lines.map((line) => Array.from(line, (mark) => mark ?? UNMARKED).join("")).join(",");
    },
  },
};

/**
 * @param {GameName} game
 * @param {string} field
 */
const shapeOf = (game, field) => SHAPES[fieldsOf(game).cells[field] ?? "whole"];

/** @param {string} key */
export const fieldOf = (key) => key.split("/")[0];

/**
 * The answers that a place holds.
 * @param {Place} place
 * @returns {Cells}
 */
export function cellsOf({ game, params }) {
  /** @type {Cells} */
  const cells = new Map();
  if (!game) return cells;
  for (const field of Object.keys(fieldsOf(game).work))
    for (const [key, value] of shapeOf(game, field).split(params[field] ?? ""))
      if (value) cells.set(`${field}/${key}`, value);
  return cells;
}

/**
 * The place with these answers and no others.
 * @param {Place} place
 * @param {Iterable<[string, string]>} cells Of two for one key, the later counts.
 * @returns {Place}
 */
export function withCells(place, cells) {
  if (!place.game) return place;
  const filled = [...new Map(cells)].filter(([, value]) => value);
  /** @type {Params} */
  const params = { ...place.params };
  for (const field of Object.keys(fieldsOf(place.game).work)) {
    /** @type {Entries} */
    const own = filled.filter(([key]) => fieldOf(key) === field).map(([key, value]) => [key.split("/")[1], value]);
    if (own.length > 0) params[field] = shapeOf(place.game, field).join(own);
    else delete params[field];
  }
  return { ...place, params };
}

/**
 * @param {Cells} cells
 * @param {(key: string, value: string) => unknown} isKept
 * @returns {Cells}
 */
export const someOf = (cells, isKept) => new Map([...cells].filter(([key, value]) => isKept(key, value)));

/**
 * What must be written or rubbed out to turn one set of answers into another.
 * @param {Cells} before
 * @param {Cells} after
 * @returns {Cells}
 */
export function changesFrom(before, after) {
  const keys = [...new Set([...after.keys(), ...before.keys()])].filter((key) => before.get(key) !== after.get(key));
  return new Map(keys.map((key) => [key, after.get(key) ?? ""]));
}
