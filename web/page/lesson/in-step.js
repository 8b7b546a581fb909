// Shows what another tab writes on the open page, and disturbs nothing else: no dialog, verdict or half-typed text.

/** @import { Game } from "../types.js" */
import { onWorkFromElsewhere, param, place } from "../link/state.js";
import { orReason } from "./parts.js";

/**
 * A game's own tables and grids, which replace themselves when their work is changed from elsewhere.
 * @param {Game} game
 * @param {AbortSignal} lifetime
 */
export async function liveExhibits(game, lifetime) {
  /** @type {Element[]} */
  let shown = [];
  let isStale = false;
  let isDrawing = false;

  async function draw() {
    const focused = document.activeElement;
    // A grid that is out of date would write its old cells back.
    for (const part of shown) part.setAttribute("inert", "");
    isDrawing = true;
    let parts;
    do {
      isStale = false;
      parts = await orReason(game.investigate(place().params, lifetime));
    } while (isStale);
    isDrawing = false;
    const old = shown;
    shown = parts;
    old[0]?.before(...parts);
    for (const part of old) part.remove();
    if (!lifetime.aborted) carryOver(old, parts, focused);
    return parts;
  }

  onWorkFromElsewhere((fields) => {
    if (![...fields].some((field) => field in (game.fields.work ?? {}))) return;
    if (isDrawing) isStale = true;
    else draw();
  }, lifetime);
  return draw();
}

/**
 * Gives new controls what the notebook does not hold of the old ones: the brush, text that is no answer yet, the focus.
 * @param {Element[]} old
 * @param {Element[]} fresh
 * @param {Element | null} focused
 */
function carryOver(old, fresh, focused) {
  /** @param {Element[]} parts */
  const controlsIn = (parts) => parts.flatMap((part) => [...part.querySelectorAll("input, button, select")]);
  /** @param {Element} control */
  const nameOf = (control) =>
    control.id ||
    control.getAttribute("data-piece") ||
    control.getAttribute("aria-label") ||
    (control.closest("label") ?? control).textContent;
  const twins = new Map(controlsIn(fresh).map((control) => [nameOf(control), control]));
  for (const control of controlsIn(old)) {
    const twin = twins.get(nameOf(control));
    if (control instanceof HTMLInputElement && twin instanceof HTMLInputElement) {
      const isUnstored = control.type === "text" && (control.validity.customError || !control.matches(".digits"));
      if (isUnstored && control.value && !twin.value) retype(twin, control.value);
      if (control.type === "radio" && control.checked) twin.click();
    }
    const isFocusLost = control === focused && document.activeElement === document.body;
    if (isFocusLost && twin instanceof HTMLElement) twin.focus({ preventScroll: true });
  }
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {string} text
 */
function retype(box, text) {
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Keeps each box that is named after a field of work, such as the formula, in step with it.
 * @param {Element} view
 * @param {AbortSignal} lifetime
 */
export function keepBoxesInStep(view, lifetime) {
  onWorkFromElsewhere((fields) => {
    for (const field of fields) {
      const box = view.querySelector(`[name="${field}"]`);
      if (box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement) retype(box, param(field) ?? "");
    }
  }, lifetime);
}
