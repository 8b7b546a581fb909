/** @import { Game } from "../../types.js" */
import { DUEL_OPTIONS } from "../../play/players.js";
import { lesson } from "../../query.js";
import { s } from "../../ui/dom.js";
import { disc, drawing, label, path } from "../../ui/drawing.js";
import { board } from "./board.js";
import { fields } from "./fields.js";
import { handout } from "./handout.js";
import { finished, investigate, withBoard } from "./investigate.js";
import { blackboard, numbersOf } from "./setup.js";
import { tally } from "./tally.js";
import { why } from "./why.js";

/** @type {Game["start"]} */
const start = (params) => blackboard(numbersOf(params), params);

/** @type {Game} */
export const game = {
  name: "difference",
  players: 2,
  fields,
  fresh: { a: "15", b: "27" },
  picked: ["a", "b"],
  limits: "difference-limits",
  options: [
    { name: "a", label: "difference-a", kind: "number", least: 1, most: 9999 },
    { name: "b", label: "difference-b", kind: "number", least: 1, most: 9999 },
    { name: "more", label: "difference-more", kind: "text" },
    ...DUEL_OPTIONS,
  ],
  start,
  from: (params, numbers) => blackboard(numbers, params),
  board,
  investigate,
  why,
  handout,
  tally,
  wrongSide: async (params, signal) => (await lesson(start(params), "side", signal)).reason,
  record: ({ boards }, position) => ({ boards: withBoard(boards, position.start) }),

  emblem: () =>
    drawing(
      { box: [0, 0, 330, 290] },
      path("M92 122q10 50 42 68M238 122q-10 50-42 68", "chalk dashed"),
      path("M150 80h30", "chalk"),
      [85, 245].map((x) => s("rect", { x: x - 42, y: 38, width: 84, height: 84, rx: 14, class: "paper" })),
      [label(85, 80, 27, 40, "on-amber"), label(245, 80, 15, 40, "on-amber")],
      [disc(165, 214, 44, "amber"), label(165, 214, 12, 40, "on-amber")],
    ),

  formula: ({ misere }) => ({
    variables: ["a", "b"],
    upto: "30",
    targets: [
      {
        name: "length",
        label: "difference-target-length",
        example: "a + b - 2",
        question: { question: "length" },
        cases: (params) => finished(params, "length"),
      },
      {
        name: "winner",
        label: "target-winner",
        isCondition: true,
        example: "(a + b) % 2 = 1",
        question: { misere: Boolean(misere) },
        cases: (params) => finished(params, "winner"),
      },
    ],
  }),

  anySize: ({ misere }) => ({
    rules: { misere: Boolean(misere) },
    // A comma inside brackets belongs to a formula.
    question: ({ a, b, more }) => ({ a, b, more: more?.split(/[,;](?![^(]*\))/), misere: Boolean(misere) }),
    fields: [
      ["a", "difference-a", "6^50"],
      ["b", "difference-b", "10^40"],
      ["more", "difference-more", "", true],
    ],
    async answer(question, signal) {
      const { answer: blocks, whole } = await lesson(question, "answer", signal);
      return { blocks, value: whole };
    },
  }),
};
