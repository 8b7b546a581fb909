// A pasted list as a grid, in which a tap takes a column or a row in or out.

import { h } from "../ui/dom.js";
import { t } from "../words/index.js";

/**
 * @typedef {object} Row
 * @property {string[]} cells
 * @property {string} name
 * @property {"title" | "header" | "figures" | "no-name" | null} [left_out]
 * @property {boolean} [doubtful]
 * @property {boolean} [private]
 *
 * @typedef {object} Reading
 * @property {{heading: string, doubtful: boolean}[]} columns
 * @property {string[]} column The numbers of the chosen columns, in order.
 * @property {string} [likely_blocks]
 * @property {Row[]} rows
 *
 * @typedef {object} Taps
 * @property {(row: Row) => boolean | undefined} stateOf Whether it is seated; nothing while that is in doubt.
 * @property {(row: Row, isOn: boolean) => void} onRow
 * @property {(column: string[]) => void} onColumns
 */

/** @param {Row} row */
export const canBeSeated = (row) => Boolean(row.name) && !row.private;

/**
 * @param {Reading} reading
 * @param {number} index
 */
export const headingOf = ({ columns }, index) => columns[index].heading || t("names-column", { number: index + 1 });

/**
 * @param {string} id Finds it again when the grid has been redrawn.
 * @param {boolean | undefined} state
 * @param {((isOn: boolean) => void) | false} onChange
 */
function tick(id, state, onChange) {
  const box = h("input", { type: "checkbox", "data-tick": id, checked: state, disabled: !onChange });
  box.indeterminate = state === undefined;
  box.onchange = () => onChange && onChange(box.checked);
  return box;
}

/**
 * @param {Row} row
 * @param {Row[]} rows
 * @param {Taps["stateOf"]} stateOf
 */
function remarkOn(row, rows, stateOf) {
  const state = stateOf(row);
  if (row.left_out && !state) return t(`names-${row.left_out}`);
  if (row.private) return t("names-private");
  if (state === undefined) return t("names-doubtful");
  return (
    state && rows.some((other) => other !== row && other.name === row.name && stateOf(other)) && t("names-namesake")
  );
}

/**
 * Each row begins with the name that it makes. A list of one column has no more than that.
 * @param {Reading} reading
 * @param {Taps} taps
 */
export function grid(reading, { stateOf, onRow, onColumns }) {
  const { column: chosen, rows } = reading;
  const numbers = reading.columns.map((_, index) => String(index + 1));
  const shown = numbers.filter((number) => numbers.length > 1 && rows.some((row) => row.cells[Number(number) - 1]));

  /** @param {string} number */
  function heading(number) {
    const isChosen = chosen.includes(number);
    /** @param {boolean} isOn */
    const choose = (isOn) => onColumns(isOn ? [...chosen, number] : chosen.filter((other) => other !== number));
    const box = tick(`column-${number}`, isChosen, choose);
    // Some column must stay.
    if (isChosen && chosen.length === 1) box.onclick = (event) => event.preventDefault();
    const label = h("label", {}, box, h("bdi", {}, headingOf(reading, Number(number) - 1)));
    return h("th", { scope: "col", class: isChosen && "chosen" }, label);
  }

  /**
   * @param {Row} row
   * @param {number} index
   */
  function line(row, index) {
    const box = tick(`row-${index}`, stateOf(row), canBeSeated(row) && ((isOn) => onRow(row, isOn)));
    const remark = remarkOn(row, rows, stateOf);
    const name = h("bdi", {}, row.name || row.cells.filter(Boolean).join(" "));
    const cells = shown.map((number) =>
      h(
        "td",
        { class: chosen.includes(number) && "chosen", onclick: () => box.click() },
        row.cells[Number(number) - 1],
      ),
    );
    const head = h("th", { scope: "row" }, h("label", {}, box, h("span", {}, name, remark && h("small", {}, remark))));
    return h("tr", { class: box.indeterminate ? "doubtful" : !box.checked && "out" }, head, cells);
  }

  const head = h("tr", {}, h("th", { scope: "col" }, t("names-seated")), shown.map(heading));
  const table = h("table", {}, shown.length > 0 && h("thead", {}, head), h("tbody", {}, rows.map(line)));
  const legend = h("legend", {}, t(shown.length ? "names-rows-and-columns" : "names-rows"));
  return h("fieldset", {}, legend, h("div", { class: "list-grid" }, table));
}
