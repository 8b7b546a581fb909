// A strip or grid of wins and losses on a handout. The key shades the losses, as the pupil is asked to.

/** @import { WinMap } from "./win-grid.js" */
import { h, upTo } from "../ui/dom.js";

const STRIP_COLUMNS = 15;
/** A grid with more lines has the least cells that can be written in. */
const MOST_ROOMY = 8;

/**
 * @param {WinMap & {forced?: string[] | null}} map The key rings the cells that `forced` marks with `f`.
 * @param {boolean} isKey
 * @param {[across: string, up: string]} axes
 */
export function paperGrid({ winners, first, forced }, isKey, [across, up]) {
  const size = winners[0].length;
  /**
   * @param {number} column
   * @param {number} line
   */
  function cell(column, line) {
    const isLoss = isKey && winners[line][column] === "l";
    const isForced = isKey && forced?.[line][column] === "f";
    const content = winners.length === 1 ? column + first : winners[line][column] === "-" ? "–" : isLoss && "✕";
    return h("td", { "data-loss": isLoss, "data-forced": isForced }, content);
  }
  const lines = winners.map((marks, line) => [...marks].map((_, column) => cell(column, line)));
  if (lines.length === 1) {
    const ends = upTo(Math.ceil(size / STRIP_COLUMNS)).map((band) => band * STRIP_COLUMNS);
    const bands = ends.map((end) => h("tr", {}, lines[0].slice(end - STRIP_COLUMNS, end)));
    return h("table", { class: "paper-strip" }, h("tbody", {}, bands));
  }
  const upright = h("th", { rowspan: size, class: "upright" }, h("span", {}, up));
  const rows = lines.map((cells, line) => h("tr", {}, line === size - 1 && upright, h("th", {}, line + first), cells));
  const foot = [lines.map((_, column) => h("th", {}, column + first)), h("th", { colspan: size }, across)].map(
    (cells) => h("tr", {}, h("td", { colspan: 2, class: "corner" }), cells),
  );
  const kind = size > MOST_ROOMY ? "paper-grid" : "paper-grid roomy";
  return h("table", { class: kind }, h("tbody", {}, rows.reverse(), foot));
}
