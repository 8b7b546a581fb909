/** @import { Fields } from "../../types.js" */
import { FLAG, MOVES, listOf } from "../../link/fields.js";

export const MOST_PEOPLE = 100;
const SEAT = /^(?:[1-9]\d?|100)$/;
const COUNT = /^\d{1,3}$/;

/** @type {Fields} */
export const fields = {
  numbers: { n: SEAT, names: /^[^,\n]{1,120}(?:,[^,\n]{1,120}){0,99}$/u },
  rules: {
    step: /^.{1,30}$/u,
    start: SEAT,
    first: SEAT,
    reverse: FLAG,
    bounce: FLAG,
    row: FLAG,
    afresh: FLAG,
    last: SEAT,
  },
  usual: { step: "2", last: "1" },
  // Seat 1 starts anyway, but for a row that is counted from the right.
  page: (rules) => (rules.start === "1" && !(rules.row && rules.reverse) ? { ...rules, start: undefined } : rules),
  // `paired` says that two are left only because a friend was picked.
  progress: { seat: SEAT, friend: SEAT, paired: FLAG, turn: COUNT, said: COUNT, redo: MOVES },
  // An entry for each size from 1, with the seats of one entry joined by hyphens.
  work: { table: listOf("\\d{0,3}(?:-\\d{0,3}){0,2}") },
  cells: { table: "list" },
};
