/** @import { Game } from "../../types.js" */
import { answerTo, lesson } from "../../query.js";
import { board } from "./board.js";
import { MOST_PEOPLE, fields } from "./fields.js";
import { formula } from "./formula.js";
import { handout } from "./handout.js";
import { investigate } from "./investigate.js";
import { emblem } from "./ring.js";
import { asPlayed, circle, named, rules } from "./setup.js";
import { tally } from "./tally.js";
import { proof, reason, why } from "./why.js";

/** @type {Game} */
export const game = {
  name: "josephus",
  players: 1,
  fields,
  fresh: { n: "10", step: "2" },
  picked: ["n"],
  tied: ["start", "first"],
  limits: "josephus-limits",
  options: [
    { name: "n", label: "josephus-people", kind: "number", least: 1, most: MOST_PEOPLE },
    { name: "step", label: "josephus-step", kind: "text" },
    { name: "start", label: "josephus-start", kind: "number", when: ({ row, afresh }) => !(row && afresh) },
    { name: "first", label: "josephus-first", kind: "number", when: ({ row }) => !row },
    { name: "last", label: "josephus-how-many", kind: "number" },
    { name: "names", label: "josephus-names", kind: "names", counts: "n" },
    { name: "reverse", label: "josephus-reverse", kind: "switch" },
    { name: "bounce", label: "josephus-bounce", kind: "switch", when: ({ row }) => !row },
    { name: "row", label: "josephus-row", kind: "switch" },
    { name: "afresh", label: "josephus-afresh", kind: "switch", when: ({ row }) => row },
  ],
  emblem,
  start: circle,
  played: asPlayed,
  progress: ({ seat, friend, turn }) => ({ seat, friend: seat && friend, turn }),
  written: (moves) => ({ turn: moves.length ? String(moves.length) : undefined, said: undefined }),
  setting: (params) => lesson(named(params), "rules"),
  board,
  investigate,
  why,
  reason,
  proof,
  handout,
  tally,
  smaller: ({ names }) => (names ? [] : ["60", "41", "20"].map((n) => ({ n }))),
  formula,

  /** The only choice in this game is where to stand, and it is made before the first turn. */
  async mistake(params) {
    if (!params.seat) return null;
    /** @type {string[]} */
    const left = [await answerTo(circle(asPlayed(params)))].flat();
    return [params.seat, params.friend].every((seat) => !seat || left.includes(seat)) ? null : 1;
  },

  anySize: (params) => ({
    rules: rules(asPlayed(params)),
    fields: [
      // A step that depends on the turn takes every turn, so 10^100 people would be refused.
      ["n", "josephus-people", /^\d*$/.test(params.step ?? "") ? "10^100" : "1000"],
      ["step", "josephus-step", params.step ?? "2"],
    ],
  }),
};
