// Asks about what the library could not settle in a list, one question at a time.

/** @import { Reading, Row } from "./grid.js" */
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../words/index.js";
import { headingOf } from "./grid.js";

/**
 * @param {string} question
 * @param {number} more How many questions follow it.
 * @param {[string, () => void][]} answers
 */
function asked(question, more, answers) {
  const buttons = answers.map(([text, answer]) => button(text, answer, { kind: "small" }));
  const left = more > 0 && h("small", {}, t("names-more-doubts", { count: more }));
  return h("div", { class: "caution" }, h("p", {}, question), h("div", { class: "row" }, buttons, left));
}

/**
 * @param {Reading} reading
 * @param {(choice: {column?: string[], blocks?: string}) => void} choose
 */
export function aboutColumns(reading, choose) {
  const { column, likely_blocks: blocks = "1", rows } = reading;
  const columns = column.map((number) => headingOf(reading, Number(number) - 1)).join(" + ");
  const name = rows.filter((row) => !row.left_out).at(-1)?.name ?? "";
  /** @type {[string, () => void][]} */
  const answers = [[t("names-these-columns"), () => choose({ column })]];
  if (blocks !== "1") answers.push([t("names-in-blocks", { blocks }), () => choose({ blocks })]);
  return asked(t("names-which-columns", { columns, name }), 0, answers);
}

/**
 * @param {Row[]} rows Those still in doubt.
 * @param {(row: Row, isSeated: boolean) => void} settle
 * @param {string[]} seated The names that are sure.
 */
export function aboutRow([row, ...more], settle, seated) {
  if (!row.name) {
    const question = t("names-row-has-no-name", { row: row.cells.filter(Boolean).slice(0, 3).join(" ") });
    return asked(question, more.length, [[t("names-leave-out"), () => settle(row, false)]]);
  }
  const { name } = row;
  const question = seated.includes(name) ? t("names-is-a-namesake", { name }) : t("names-is-a-person", { name });
  return asked(question, more.length, [
    [t("names-seat"), () => settle(row, true)],
    [t("names-leave-out"), () => settle(row, false)],
  ]);
}
