import { set } from "./dom.js";

const PIECE = "[data-piece]";

/** @typedef {HTMLElement | SVGElement} Piece */

/**
 * The piece that is seen above or below another: in the nearest line, the nearest to its column.
 * @param {Piece[]} pieces
 * @param {Piece} from
 * @param {1 | -1} downward
 */
function across(pieces, from, downward) {
  const here = from.getBoundingClientRect();
  const beyond = pieces
    .map((piece) => {
      const { x, y, width, height } = piece.getBoundingClientRect();
      const lines = Math.round(((y + height / 2 - here.y - here.height / 2) * downward) / here.height);
      return { piece, lines, aside: Math.abs(x + width / 2 - here.x - here.width / 2) };
    })
    .filter(({ lines }) => lines > 0);
  return beyond.sort((one, other) => one.lines - other.lines || one.aside - other.aside).at(0)?.piece;
}

/**
 * Makes the pieces of a board one stop for Tab: arrows, Home and End move among them, and Enter or Space presses.
 * @param {Element} board
 * @param {{wraps?: boolean}} [layout] With `wraps` they stand in a ring, and every arrow goes round it.
 * @returns {() => void} To be called when the pieces have changed.
 */
export function rove(board, { wraps = false } = {}) {
  const pieces = () => /** @type {Piece[]} */ ([...board.querySelectorAll(PIECE)]);
  /** @param {EventTarget | null | undefined} chosen */
  const makeStop = (chosen) => pieces().forEach((piece) => set(piece, { tabindex: piece === chosen ? 0 : -1 }));

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const all = pieces();
    const index = all.findIndex((piece) => piece === event.target);
    if (index < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    /** @param {number} by */
    const along = (by) => all[wraps ? (index + by + all.length) % all.length : index + by];
    /** @param {1 | -1} by */
    const vertical = (by) => (wraps ? along(by) : across(all, all[index], by));
    /** @type {Record<string, () => void>} */
    const actions = {
      ArrowRight: () => along(1)?.focus(),
      ArrowLeft: () => along(-1)?.focus(),
      ArrowDown: () => vertical(1)?.focus(),
      ArrowUp: () => vertical(-1)?.focus(),
      Home: () => all[0].focus(),
      End: () => all[all.length - 1].focus(),
      Enter: () => event.repeat || all[index].dispatchEvent(new MouseEvent("click", { bubbles: true })),
      " ": () => actions.Enter(),
    };
    if (!Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key]();
  }

  const refresh = () => makeStop(pieces().find((piece) => piece.getAttribute("tabindex") === "0") ?? pieces()[0]);
  // A browser makes a stop of any drawing that listens for the focus, unless it is told not to.
  set(board, { tabindex: -1, onkeydown, onfocusin: (event) => event.target.matches(PIECE) && makeStop(event.target) });
  refresh();
  return refresh;
}
