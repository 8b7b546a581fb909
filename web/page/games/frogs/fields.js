/** @import { Fields } from "../../types.js" */
import { FLAG, MOVES, listOf } from "../../link/fields.js";

const SIDE = /^(?:[1-9]|1[0-2])$/;

/** @type {Fields} */
export const fields = {
  numbers: { a: SIDE, b: SIDE },
  rules: { gaps: /^[1-3]$/, board: /^fore-and-aft$/, forward_only: FLAG, jump: /^any$/ },
  usual: { gaps: "1" },
  progress: { moves: MOVES, redo: MOVES },
  work: { results: listOf("(?:[1-9]|1[0-2])x(?:[1-9]|1[0-2]):\\d{1,5}") },
  cells: { results: "keyed" },
};
