/** @import { Block, Game, Params, Question } from "../../types.js" */
import { lesson } from "../../query.js";
import { emblem } from "./art.js";
import { board } from "./board.js";
import { fields } from "./fields.js";
import { formula, isSearched } from "./formula.js";
import { handout, smaller } from "./handout.js";
import { investigate } from "./investigate.js";
import { record } from "./results.js";
import { pond } from "./setup.js";
import { tally } from "./tally.js";
import { why } from "./why.js";

/** @param {Params} typed */
const isRow = (typed) => !typed.board;

/** @type {Game} */
export const game = {
  name: "frogs",
  players: 1,
  fields,
  fresh: { a: "3", b: "3", forward_only: "1" },
  picked: ["a", "b"],
  tied: ["board"],
  limits: "frogs-limits",
  options: [
    { name: "a", label: "frogs-a", kind: "number", least: 1, most: 12, when: isRow },
    { name: "b", label: "frogs-b", kind: "number", least: 1, most: 12, when: isRow },
    {
      name: "gaps",
      label: "frogs-gaps",
      kind: "choice",
      when: isRow,
      choices: [
        ["", "frogs-gaps-1"],
        ["2", "frogs-gaps-2"],
        ["3", "frogs-gaps-3"],
      ],
    },
    { name: "forward_only", label: "frogs-forward", kind: "switch" },
    { name: "jump", label: "frogs-jump-any", kind: "switch", on: "any" },
    { name: "board", label: "frogs-fore-and-aft", kind: "switch", on: "fore-and-aft" },
  ],
  emblem,
  start: pond,
  hasDeadEnds: (params) => params.forward_only,
  board,
  investigate,
  why,
  record,
  handout,
  tally,
  smaller,
  formula,
  reason: (start, signal) => blocksOf(start, "reason", signal),
  proof: (params) => blocksOf(pond(params), "proof"),

  anySize: (params) =>
    params.board
      ? null
      : {
          rules: pond(params),
          fields: [
            ["a", "frogs-a", isSearched(params) ? "6" : "10^9"],
            ["b", "frogs-b", isSearched(params) ? "5" : "2^40"],
          ],
          answer: (question, signal) => lesson(question, "answer", signal),
        },
};

/**
 * @param {Question} question
 * @param {string} part
 * @param {AbortSignal} [signal]
 */
async function blocksOf(question, part, signal) {
  /** @type {{blocks: Block[]}} */
  const { blocks } = await lesson(question, part, signal);
  return blocks;
}
