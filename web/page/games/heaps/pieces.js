// What a position looks like: rows of counters or pins, or a queen on a board.

/** @import { Taking } from "./setup.js" */
import { h, s, set, upTo } from "../../ui/dom.js";
import { disc, drawing, path } from "../../ui/drawing.js";
import { t } from "../../words/index.js";
import { arrow, written } from "./setup.js";

const MOST_COUNTERS = 60;
const MOST_SQUARES = 16;

/**
 * One part of a position, and what the player can do with it.
 * @typedef {object} Part
 * @property {string[]} numbers
 * @property {number} place From 1.
 * @property {boolean} isAlone
 * @property {Taking[]} moves
 * @property {(result: (string | number)[]) => void} leave Tries the move that leaves these numbers.
 */

/** @typedef {{part: Part, from: number, to: number}} Run Pins that stand side by side, counted from 1. */

/**
 * @param {Part} part
 * @param {string} kind
 * @param {Element[]} pieces
 * @param {string} [note]
 */
const heapRow = ({ numbers, place, isAlone }, kind, pieces, note) =>
  h(
    "div",
    { class: `heap ${kind}`, role: "group", "aria-label": t("heaps-heap", { place, count: numbers[0] }) },
    h(
      "div",
      { class: "tally" },
      !isAlone && h("small", {}, t("heaps-row", { place })),
      h("strong", {}, numbers[0]),
      note && h("small", {}, note),
    ),
    h("div", { class: "pieces", tabindex: -1 }, pieces),
  );

/** @param {Part} part */
export const fitsARow = ({ numbers }) => Number(numbers[0]) <= MOST_COUNTERS;

/**
 * A counter stands for the move that takes it and all after it.
 * @param {Part} part
 */
export function counters(part) {
  const [count, most] = part.numbers.map(Number);
  const pieces = upTo(fitsARow(part) ? count : 0).map((place) => {
    const left = String(place - 1);
    const move = part.moves.find(({ before, after }) => after.length === before.length && after[0] === left);
    // A tap on any other counter gets the reason why it cannot be taken.
    if (!move) return h("span", { class: "counter", onclick: () => most === undefined && part.leave([left]) });
    return h("button", {
      type: "button",
      class: "counter",
      "data-piece": move.move,
      "aria-label": t("heaps-take", { count: count - place + 1, move: arrow(move) }),
      onclick: () => part.leave(move.after),
    });
  });
  return heapRow(part, "loose", pieces, most === undefined ? undefined : t("heaps-most", { most }));
}

/**
 * Pins are chosen one by one, since a move may take them from the middle.
 * @param {Part} part
 * @param {(chosen: Run | null) => void} onChoose
 */
export function pins(part, onChoose) {
  /** @param {number} place */
  function choose(place) {
    const chosen = upTo(pieces.length).filter((other) => pieces[other - 1].getAttribute("aria-pressed") === "true");
    const isNext = chosen.includes(place - 1) || chosen.includes(place + 1);
    const run = chosen.includes(place) ? [] : isNext ? [...chosen, place] : [place];
    const all = pieces[0].closest(".heap-table")?.querySelectorAll("[aria-pressed]") ?? [];
    for (const pin of all) set(pin, { "aria-pressed": false });
    for (const other of run) set(pieces[other - 1], { "aria-pressed": true });
    onChoose(run.length > 0 ? { part, from: Math.min(...run), to: Math.max(...run) } : null);
  }
  const pieces = upTo(fitsARow(part) ? Number(part.numbers[0]) : 0).map((place) =>
    h("button", {
      type: "button",
      class: "counter",
      "data-piece": `${part.place}.${place}`,
      "aria-label": t("heaps-pin", { place }),
      "aria-pressed": false,
      onclick: () => choose(place),
    }),
  );
  return heapRow(part, "pins", pieces);
}

/** @param {string[]} start */
export const fitsABoard = (start) => start.length === 2 && start.every((side) => Number(side) < MOST_SQUARES);

const CROWN = "M5 24 3 9l7 6 5-10 5 10 7-6-2 15zM5 26h20v3H5z";

/**
 * The first number runs across and the second upward, so the queen heads for the bottom left corner.
 * @param {Part} part
 * @param {string[]} start
 */
export function queen(part, start) {
  const side = Math.max(5, ...start.map((number) => Number(number) + 1));
  /** @param {string[]} square */
  function cell(square) {
    const move = part.moves.find(({ after }) => after.join() === square.join());
    const shade = (Number(square[0]) + Number(square[1])) % 2 === 0 ? "dark" : "light";
    const isHere = square.join() === part.numbers.join();
    const name = isHere ? t("heaps-queen", { square: written(square) }) : move ? arrow(move) : written(square);
    // Every square takes the focus, so that the arrow keys cross the board. They begin at the queen.
    const attributes = {
      type: "button",
      class: `${shade} ${isHere ? "queen" : move ? "open" : ""}`,
      "data-piece": square.join("/"),
      "aria-label": name,
      title: written(square),
      tabindex: isHere ? 0 : -1,
      onclick: () => isHere || part.leave(square),
    };
    return h("button", attributes, isHere && drawing({ box: [-2, 0, 34, 34] }, path(CROWN)));
  }
  const numbers = upTo(side).map((number) => String(number - 1));
  /** @param {string} number */
  const tick = (number) => h("small", { "aria-hidden": true }, number);
  const ranks = [...numbers].reverse().flatMap((b) => [tick(b), ...numbers.map((a) => cell([a, b]))]);
  const board = h("div", { class: "chessboard" }, ranks, tick(""), numbers.map(tick));
  board.style.setProperty("--side", String(side));
  return board;
}

/** @param {Part} part */
export const tiles = ({ numbers }) =>
  h(
    "div",
    { class: "heap plain" },
    numbers.map((number, index) =>
      h("div", { class: "tally" }, h("strong", {}, number), h("small", {}, "abcd"[index])),
    ),
  );

export function emblem() {
  /**
   * @param {number} count
   * @param {number} line
   */
  const heap = (count, line) =>
    upTo(count).map((place) => {
      const isTaken = line === 1 && place > 2;
      return disc(
        place * 56 - 3 + (isTaken ? 34 : 0),
        72 + line * 72 - (isTaken ? 14 : 0),
        23,
        isTaken ? "amber" : "teal",
      );
    });
  return drawing({ box: [0, 0, 330, 290] }, s("g", {}, [3, 4, 5].flatMap(heap)), path("M154 108v72", "cutline"));
}
