/** @import { Fields } from "../../types.js" */
import { DUEL, FLAG, listOf } from "../../link/fields.js";

const WRITTEN = "[1-9]\\d{0,3}";
/** A move is the number written, or the subtraction if other numbers than the smallest gave it. */
const MOVES = listOf(`\\d{1,12}(?::\\d{1,3})?|${WRITTEN}-${WRITTEN}`);
const NUMBER = new RegExp(`^${WRITTEN}$`);

/** @type {Fields} */
export const fields = {
  numbers: { a: NUMBER, b: NUMBER, more: listOf(WRITTEN) },
  rules: { misere: FLAG },
  progress: { ...DUEL, moves: MOVES, redo: MOVES },
  work: { boards: listOf(`${WRITTEN}(?:-${WRITTEN})+`) },
  cells: { boards: "keyed" },
};
