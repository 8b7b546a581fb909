// What a pupil's formula may be tested against.

/** @import { FormulaSpec, Params, Target } from "../../types.js" */
import { casesOf } from "./results.js";
import { rulesOf } from "./setup.js";

/**
 * Under these rules answers are searched for, so the numbers that are suggested should be small.
 * @param {Params} params
 */
export const isSearched = ({ jump, gaps = "1" }) => Boolean(jump) && gaps !== "1";

/**
 * @param {Params} params
 * @returns {FormulaSpec | null}
 */
export function formula(params) {
  if (params.board) return null;
  const question = rulesOf(params);
  /**
   * With the usual jumps a shortest game never goes backward, so forward-only play has the same count.
   * @param {string} where
   */
  const proof = (where) => (params.jump ? undefined : { game: "frogs", gaps: params.gaps, where });
  /** @type {Target} */
  const moves = {
    name: "moves",
    label: "frogs-target-moves",
    example: "3a + b",
    question,
    cases: casesOf,
    inN: {
      proof: proof("n>0"),
      cases: (work) => casesOf(work).flatMap(({ at: { a, b }, value }) => (a === b ? [{ at: { n: a }, value }] : [])),
    },
    proof: proof("a>0 and b>0"),
  };
  /** @type {Target[]} */
  const kinds = /** @type {const} */ (["slides", "jumps"]).map((name) => ({
    name,
    label: `frogs-target-${name}`,
    example: "2a",
    question: { ...question, field: name },
    inN: {},
  }));
  return {
    variables: ["a", "b"],
    upto: isSearched(params) ? "5" : "20",
    targets: params.jump ? [moves] : [moves, ...kinds],
  };
}
