/** @import { Game } from "../../types.js" */
import { items } from "../../link/format.js";
import { DUEL_OPTIONS } from "../../play/players.js";
import { answerTo, lesson } from "../../query.js";
import { board } from "./board.js";
import { fields } from "./fields.js";
import { handout, smaller } from "./handout.js";
import { investigate, marked } from "./investigate.js";
import { rectangle, variant } from "./setup.js";
import { tally } from "./tally.js";
import { emblem } from "./tiling.js";
import { why } from "./why.js";

/** @type {Game} */
export const game = {
  name: "euclid",
  players: 2,
  fields,
  fresh: { a: "44", b: "17" },
  picked: ["a", "b"],
  limits: "euclid-limits",
  options: [
    { name: "a", label: "euclid-a", kind: "number", least: 1, most: 999_999_999_999 },
    { name: "b", label: "euclid-b", kind: "number", least: 1, most: 999_999_999_999 },
    {
      name: "ending",
      label: "euclid-ending",
      kind: "choice",
      choices: [
        ["", "euclid-ending-zero"],
        ["equal", "euclid-ending-equal"],
        ["multiple", "euclid-ending-multiple"],
      ],
    },
    ...DUEL_OPTIONS,
  ],
  emblem,
  start: rectangle,
  from: (params, [a, b]) => rectangle({ ...params, a, b }),
  progress: ({ moves, computer, level, seed }) => ({
    moves: moves ? items(moves) : undefined,
    computer,
    level,
    seed,
    squares: true,
  }),
  board,
  investigate,
  why,
  handout,
  tally,
  smaller,
  proof: (params) => answerTo({ ...variant(params), question: "explain" }),
  wrongSide: async (params, signal) => (await lesson(rectangle(params), "side", signal)).reason,

  formula: (params) => ({
    variables: ["a", "b"],
    upto: "60",
    targets: [
      {
        name: "winner",
        label: "target-winner",
        isCondition: true,
        example: "a > b",
        question: variant(params),
        cases: marked,
      },
    ],
  }),

  anySize: (params) => ({
    rules: variant(params),
    fields: [
      ["a", "euclid-a", "fib(101)"],
      ["b", "euclid-b", "fib(100)"],
    ],
    async answer(question, signal) {
      const { answer: blocks, whole } = await lesson(question, "answer", signal);
      return { blocks, value: whole };
    },
  }),
};
