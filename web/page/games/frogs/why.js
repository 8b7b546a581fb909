// A shortest solution, drawn as stacked boards and as paths.

/** @import { Hop, Params } from "../../types.js" */
import { lesson } from "../../query.js";
import { card, legend } from "../../ui/blocks.js";
import { h, s } from "../../ui/dom.js";
import { disc, drawing, label, path, polyline } from "../../ui/drawing.js";
import { t } from "../../words/index.js";
import { cellsOf, pond } from "./setup.js";

const [CELL, ROW] = [30, 24];

/**
 * @typedef {object} Solution
 * @property {string} start
 * @property {Hop[]} moves
 * @property {string} film
 * @property {string} stack
 * @property {string} stack_in_words
 * @property {string} paths
 * @property {string} paths_in_words
 */

/** @param {Params} params */
export async function why(params) {
  /** @type {Solution} */
  const solution = await lesson(pond(params), "solution");
  const boards = [solution.start, ...solution.moves.map(({ board }) => board)];
  /** @type {[string, string][]} */
  const key = [
    ["first", t("frogs-A")],
    ["second", t("frogs-B")],
  ];
  if (params.board) {
    const film = h("ol", { class: "film" }, boards.map(frame));
    return [card({ title: t("frogs-film"), intro: solution.film, kind: "full" }, film, legend(...key))];
  }
  return [
    card({ title: t("frogs-stack"), intro: solution.stack }, stack(boards, solution), legend(...key)),
    card(
      { title: t("frogs-paths"), intro: solution.paths },
      paths(solution),
      legend(...key, ["crossing", t("frogs-crossing")]),
    ),
  ];
}

/**
 * @param {string} content
 * @param {number} x
 * @param {number} y
 */
function stone(content, x, y) {
  if (content === "B") return s("rect", { x: x - 8.5, y: y - 8.5, width: 17, height: 17, rx: 3, class: "amber" });
  return content === "A" ? disc(x, y, 9.5, "teal") : disc(x, y, 3.5, "gap");
}

/**
 * @param {number} columns
 * @param {number} moves
 * @param {string} description
 * @param {...import("../../ui/dom.js").Child} children
 */
function timeline(columns, moves, description, ...children) {
  const width = columns * CELL + 100;
  const picture = drawing(
    { box: [-35, -16, width, moves * ROW + 32], label: description, kind: "timeline" },
    ...children,
  );
  picture.style.maxWidth = `${width / 13}rem`;
  return picture;
}

/**
 * @param {string[]} boards
 * @param {Solution} solution
 */
function stack(boards, { moves: history, stack_in_words: inWords }) {
  const columns = boards[0].length;
  const firsts = history.flatMap(({ colour }, index) => (colour === history[index - 1]?.colour ? [] : [index]));
  const runs = firsts.map((first, index) => ({ first, length: (firsts[index + 1] ?? history.length) - first }));
  const edge = columns * CELL + 18;
  const gaps = [[boards[0].indexOf("_") + 1, 0], ...history.map(({ from }, index) => [Number(from), index + 1])];
  return timeline(
    columns,
    history.length,
    inWords,
    runs.map(({ first, length }, index) => [
      index % 2 === 0 &&
        s("rect", { x: 12, y: (first + 0.5) * ROW, width: edge - 14, height: length * ROW, rx: 6, class: "band" }),
      path(`M${edge + 4} ${(first + 0.5) * ROW + 3}h7v${length * ROW - 6}h-7`, "axis"),
      label(edge + 26, (first + 0.5 + length / 2) * ROW, length, 16, "strong"),
    ]),
    boards[0].split("_").length === 2 &&
      polyline(
        gaps.map(([cell, turn]) => [cell * CELL, turn * ROW]),
        "zigzag",
      ),
    boards.map((board, turn) => [
      label(0, turn * ROW, turn, 11, "muted ending"),
      ...[...board].map((content, index) => stone(content, (index + 1) * CELL, turn * ROW)),
    ]),
  );
}

/** @param {Solution} solution */
function paths({ start, moves: history, paths_in_words: inWords }) {
  const walkers = [...start].flatMap((colour, index) => (colour === "_" ? [] : [{ colour, cells: [index + 1] }]));
  history.forEach(({ from, to }, turn) => {
    for (const { cells } of walkers) cells.push(cells[turn] === Number(from) ? Number(to) : cells[turn]);
  });
  const crossings = history.flatMap(({ kind, from, to }, turn) =>
    kind === "jump" ? [disc(((Number(from) + Number(to)) / 2) * CELL, (turn + 0.5) * ROW, 6, "crossing")] : [],
  );
  return timeline(
    start.length,
    history.length,
    inWords,
    walkers.map(({ colour, cells }) => [
      polyline(
        cells.map((cell, turn) => [cell * CELL, turn * ROW]),
        colour === "A" ? "route teal-line" : "route amber-line",
      ),
      ...[0, history.length].map((turn) => stone(colour, cells[turn] * CELL, turn * ROW)),
    ]),
    crossings,
  );
}

/**
 * @param {string} board
 * @param {number} turn
 */
function frame(board, turn) {
  const { rows, columns, cells } = cellsOf(board);
  const stones = cells.map(({ content, column, row }) => stone(content, column * 22, row * 22));
  return h(
    "li",
    {},
    drawing({ box: [-12, -12, columns * 22 + 2, rows * 22 + 2], label: t("frogs-frame", { turn }) }, stones),
    turn,
  );
}
