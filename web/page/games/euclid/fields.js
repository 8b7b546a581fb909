/** @import { Fields } from "../../types.js" */
import { DUEL, FLAG, listOf } from "../../link/fields.js";

const LENGTH = /^[1-9]\d{0,11}$/;

/** @type {Fields} */
export const fields = {
  numbers: { a: LENGTH, b: LENGTH },
  rules: { ending: /^(?:zero|equal|multiple)$/, misere: FLAG },
  usual: { ending: "zero" },
  progress: DUEL,
  work: { grid: listOf("[wl-]{0,20}") },
  cells: { grid: "grid" },
  display: { size: /^(?:8|12|16|20)$/ },
};
