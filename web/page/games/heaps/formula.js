// What a pupil's formula is tested against, and proved for.

/** @import { FormulaSpec, Params } from "../../types.js" */
import { t } from "../../words/index.js";
import { cases } from "./investigate.js";
import { NAMES, isStrip, mapOf, scoped, shape, variant } from "./setup.js";

/**
 * Nim on so many heaps as one game, since a proof is about one game and not a sum.
 * @param {string[]} names
 */
const nimOn = (names) => names.map((moved) => names.map((name) => (name === moved ? `${name}-k` : name))).join("|");

/**
 * The game of the strip or grid, with all its positions.
 * @param {Params} params
 */
function provable(params) {
  const { look, last } = shape();
  const { c, d } = mapOf(params, 1);
  const fixed = [c && `c = ${c}`, d && `d = ${d}`].filter(Boolean);
  const where = last < Infinity ? `n ≤ ${last}` : fixed.join(" and ") || undefined;
  const nim = { take: undefined, octal: undefined, rule: nimOn(NAMES.slice(0, 2 + fixed.length)) };
  return { ...variant(params), ...(look === "nim" && nim), where };
}

/**
 * @param {Params} params
 * @returns {FormulaSpec}
 */
export function formula(params) {
  const { last } = shape();
  const proof = provable(params);
  /** @param {string} upto */
  const strip = (upto) => ({ a: `0..${last === Infinity || Number(upto) <= last ? upto : last}` });
  return {
    variables: isStrip() ? ["n"] : ["a", "b"],
    upto: isStrip() ? String(Math.min(200, last)) : "30",
    intro: scoped(t("heaps-formula"), params),
    targets: [
      {
        name: "winner",
        label: "target-winner",
        isCondition: true,
        example: isStrip() ? "n % 2 = 1" : "a != b",
        question: { ...mapOf(params, 1), a: undefined, b: undefined },
        ranges: (upto) => (isStrip() ? strip(upto) : { a: `0..${upto}`, b: `0..${upto}` }),
        proof,
        scope: proof.where?.replace(" and", ","),
        cases,
      },
    ],
  };
}
