/** @import { Fields } from "../../types.js" */
import { DUEL, FLAG, TEXT, listOf } from "../../link/fields.js";

export const LARGEST = 120;
const NUMBER = /^(?:[1-9]?\d|1[01]\d|120)$/;
const MOVES = listOf("(?:\\d{1,3}:)?\\d{1,19}(?:/\\d{1,19}){0,15}");

/** @type {Fields} */
export const fields = {
  numbers: { a: NUMBER, b: NUMBER, c: NUMBER, d: NUMBER },
  rules: { take: /^\d{1,3}(?:,\d{1,3}){0,119}$/, octal: /^[04]?[.,]?[0-7]{0,40}$/, rule: TEXT, misere: FLAG },
  labels: { title: /^.{1,60}$/u, words: TEXT },
  usual: { rule: "nim" },
  // A grid runs over a and b, and is another grid for another c or d. Amounts and codes have a strip.
  page: (rules, { c, d }) => ({
    ...rules,
    take: [...new Set(rules.take?.split(",").map(Number))].sort((x, y) => x - y).join(","),
    ...(!rules.take && !rules.octal && { c, d }),
  }),
  progress: { ...DUEL, moves: MOVES, redo: MOVES },
  work: { marks: listOf("[wl-]{0,121}") },
  cells: { marks: "grid" },
  display: { size: /^(?:small|medium|large)$/ },
};
