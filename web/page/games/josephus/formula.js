// What a formula may give.

/** @import { FormulaSpec, Params, Target, Word } from "../../types.js" */
import { items } from "../../link/format.js";
import { isBlank, unusualRules } from "../../link/notebook.js";
import { counting } from "./setup.js";

/** @type {[name: string, label: Word][]} */
const FROM_THE_END = [
  ["survivor", "josephus-target-very"],
  ["second", "josephus-target-second"],
  ["third", "josephus-target-third"],
];

/**
 * @param {Params} params
 * @returns {FormulaSpec}
 */
export function formula(params) {
  const last = Number(params.last ?? 1);
  const opening = Number(params.first ?? params.start ?? 1);
  /**
   * @param {string} name
   * @param {Word} label
   * @param {number} outlasted By how many.
   * @returns {Target}
   */
  const target = (name, label, outlasted) => ({
    name,
    label,
    example: "2*n - 1",
    question: { ...counting(params), ...(outlasted > 0 && { question: "who", turn: `n-${outlasted}` }) },
    ranges: (upto) => ({ n: `${Math.max(opening, outlasted + 1)}..${upto}` }),
  });
  /** @param {Params} work */
  const cases = (work) =>
    items(work.table).flatMap((value, index) => (/^\d+$/.test(value) ? [{ at: { n: String(index + 1) }, value }] : []));
  const isUsual = isBlank(unusualRules("josephus", params));
  const proof = isUsual ? { game: "josephus" } : undefined;
  const targets =
    last === 1
      ? [{ ...target("survivor", "josephus-target", 0), cases, proof }]
      : last <= FROM_THE_END.length
        ? FROM_THE_END.slice(0, last).map(([name, label], outlasted) => target(name, label, outlasted))
        : [{ ...target("leaver", "josephus-target-leaver", last), cases }];
  return { variables: ["n"], upto: "200", targets };
}
