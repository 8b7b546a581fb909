// A strip or grid of wins and losses that pupils colour, have checked, and earn its pattern by.

import { items } from "../link/format.js";
import { allows } from "../link/reveal.js";
import { isShown, param, patch, setShown } from "../link/state.js";
import { row } from "../ui/blocks.js";
import { button, radios, revealToggle } from "../ui/controls.js";
import { fill, h, set, upTo } from "../ui/dom.js";
import { rove } from "../ui/keys.js";
import { isSecondTap } from "../ui/taps.js";
import { t } from "../words/index.js";
import { score } from "./parts.js";

const EMPTY = "-";
const STRIP_COLUMNS = 10;
/** A drag is followed in steps of so many pixels, which is less than any cell. */
const DRAG_STEP = 4;

/**
 * @typedef {object} WinMap
 * @property {string[]} winners A string for each line, from the bottom: `w` or `l` for each cell, or `-` where the
 *   rules give no answer. A single line is a strip.
 * @property {number} first The number of the first line and of the first column.
 * @typedef {{column: number, line: number, truth: string, element: HTMLElement}} Cell
 */

/**
 * What a field of the notebook holds, the cells nearest the corner first.
 * @param {string | undefined} work
 */
export const coloured = (work) =>
  items(work)
    .flatMap((marks, line) => [...marks].map((colour, column) => ({ column, line, colour })))
    .filter(({ colour }) => colour !== EMPTY)
    .sort((one, other) => one.column + one.line - other.column - other.line)
    .map(({ column, line, colour }) => ({ column, line, value: colour === "w" ? "first" : "second" }));

/**
 * @param {string | undefined} work
 * @param {{column: number, line: number}[]} cells
 * @param {string} colour
 */
export function withColour(work, cells, colour) {
  const lines = items(work);
  for (const { column, line } of cells) {
    const marks = (lines[line] ?? "").padEnd(column, EMPTY);
    lines[line] = (marks.slice(0, column) + colour + marks.slice(column + 1)).replace(/-+$/, "");
  }
  return lines.join(",").replace(/,+$/, "");
}

/**
 * The cells that a pointer has passed over. A fast mouse reports only a few points of its way.
 * @param {Cell[]} cells
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 */
function passedOver(cells, from, to) {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / DRAG_STEP);
  const way = upTo(steps).map((step) => [
    from.x + ((to.x - from.x) * step) / steps,
    from.y + ((to.y - from.y) * step) / steps,
  ]);
  return cells.filter(({ element }) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return way.some(([x, y]) => left < x && x < right && top < y && y < bottom);
  });
}

/**
 * @param {WinMap} map
 * @param {object} about
 * @param {string} about.field Where the notebook keeps the colours.
 * @param {string} about.title
 * @param {"w" | "l"} about.brush The colour to begin with.
 * @param {(a: number, b: number) => string} about.nameOf
 * @param {{name: string, label: string, moral: Element, overlay?: Element, onShow?: () => unknown}} about.insight
 *   What a correct grid earns.
 */
export function colouring({ winners, first }, { field, title, brush: opening, nameOf, insight }) {
  const isStrip = winners.length === 1;
  const verdict = h("p", { role: "status", class: "verdict" });
  const reveal = revealToggle(insight.label, insight.name, draw);
  /** @type {Cell[]} */
  const cells = winners
    .map((marks, line) => [...marks].map((truth, column) => ({ column, line, truth })))
    .reverse()
    .flat()
    .map((cell, index) => {
      const attributes = { type: "button", "data-piece": index + 1, "aria-disabled": cell.truth === EMPTY };
      return { ...cell, element: h("button", attributes, isStrip && cell.column + first) };
    });
  /** @type {string} */
  let brush = opening;
  /** What a drag of the mouse is painting, and where it was last seen. @type {{colour: string, at: PointerEvent} | null} */
  let stroke = null;

  /** @param {Cell} cell */
  const colourOf = ({ column, line }) => items(param(field))[line]?.[column] ?? EMPTY;
  /** @param {Cell} cell */
  const mark = (cell) => (colourOf(cell) === EMPTY ? null : colourOf(cell) === cell.truth);
  /** @param {Cell} cell */
  const toggled = (cell) => (colourOf(cell) === brush ? EMPTY : brush);

  /** @param {Cell} cell */
  function drawCell(cell) {
    const [colour, name] = [colourOf(cell), nameOf(cell.column + first, cell.line + first)];
    const isWrong = isShown("check") && mark(cell) === false;
    const state = cell.truth === EMPTY ? "no-answer" : colour === "w" ? "win" : colour === "l" ? "loss" : "unmarked";
    const words = [name, t(`grid-${state}`), ...(isWrong ? [t("check-wrong")] : [])];
    set(cell.element, { "data-colour": colour, "data-wrong": isWrong, "aria-label": words.join(", "), title: name });
  }

  function draw() {
    cells.forEach(drawCell);
    const marks = cells.filter(({ truth }) => truth !== EMPTY).map(mark);
    fill(verdict, isShown("check") && score(marks));
    reveal.hidden = !allows("all") && !(isShown("check") && marks.every(Boolean));
    const isHidden = Boolean(reveal.hidden) || !isShown(insight.name);
    for (const part of [insight.moral, insight.overlay]) part?.toggleAttribute("hidden", isHidden);
    if (!isHidden) insight.onShow?.();
  }

  /**
   * @param {Cell[]} chosen
   * @param {string} colour
   */
  function paint(chosen, colour) {
    const changed = chosen.filter((cell) => cell.truth !== EMPTY && colourOf(cell) !== colour);
    if (changed.length === 0) return;
    patch({ [field]: withColour(param(field), changed, colour) });
    if (isShown("check")) setShown("check", false);
    draw();
  }

  for (const cell of cells) {
    set(cell.element, {
      onpointerdown(event) {
        const isMouse = event.pointerType === "mouse" && event.button === 0;
        stroke = isMouse ? { colour: isSecondTap(event) ? colourOf(cell) : toggled(cell), at: event } : null;
        if (!stroke) return;
        cell.element.setPointerCapture(event.pointerId);
        paint([cell], stroke.colour);
      },
      onpointermove(event) {
        if (!stroke || !cell.element.hasPointerCapture(event.pointerId)) return;
        paint(passedOver(cells, stroke.at, event), stroke.colour);
        stroke.at = event;
      },
      onclick: (event) => (event.detail > 0 && (stroke || isSecondTap(event))) || paint([cell], toggled(cell)),
    });
  }

  const board = h(
    "div",
    { class: "cells", role: "group", "aria-label": title },
    cells.map(({ element }) => element),
    insight.overlay,
  );
  /** @param {string} kind */
  const axis = (kind) =>
    h(
      "div",
      { class: kind, "aria-hidden": true },
      winners.map((_, index) => h("span", {}, index + first)),
    );
  const grid = isStrip
    ? h("div", { class: "win-strip" }, board)
    : h("div", { class: "win-grid" }, axis("heights"), board, axis("widths"));
  grid.style.setProperty("--size", String(isStrip ? STRIP_COLUMNS : winners.length));
  rove(board);
  draw();

  const brushes = radios(
    { legend: t("grid-brush"), name: "brush", kind: "segments", chosen: brush },
    [
      ["w", [h("span", { class: "mark win" }), t("grid-win")]],
      ["l", [h("span", { class: "mark lose" }), t("grid-loss")]],
    ],
    (value) => (brush = value),
  );
  const check = button(t("check"), () => (setShown("check", true), draw()), { kind: "primary" });
  const unmarked = () => cells.filter((cell) => mark(cell) === null);
  const rest = button(t("grid-rest"), () => paint(unmarked(), "w"));
  return [brushes, grid, row(check, rest, verdict), reveal, insight.moral];
}
