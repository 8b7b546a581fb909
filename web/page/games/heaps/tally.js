// What a class's joint table needs to know. It may be asked of other rules than those of the open page.

/** @import { Reply, Tally } from "../../types.js" */
import { withColour } from "../../lesson/win-grid.js";
import { answerTo } from "../../query.js";
import { t } from "../../words/index.js";
import { cases, sizeOf } from "./investigate.js";
import { isStrip, mapOf, shapeOf, variant } from "./setup.js";

/** @type {Map<string, Awaited<ReturnType<typeof shapeOf>>>} */
const shapes = new Map();

/** Every result that arrives is read, so each rule is asked about only once. @type {typeof shapeOf} */
async function knownShape(params, signal) {
  const key = JSON.stringify(variant(params));
  const shape = shapes.get(key) ?? (await shapeOf(params, signal));
  shapes.set(key, shape);
  return shape;
}

/**
 * A lone number is n, as in formulas. A grid's cases have the further numbers that it is drawn for.
 * @param {Record<string, string>} at
 * @param {import("../../types.js").Question} map
 * @returns {Record<string, string>}
 */
const named = (at, { c, d }) =>
  at.b ? { ...at, ...(c && { c: String(c) }), ...(d && { d: String(d) }) } : { n: at.a };

/** @type {Tally} */
export const tally = {
  prediction: "class-predict-winner",
  isOfWinners: true,

  async table(params, signal) {
    const shape = await knownShape(params, signal);
    const map = mapOf(params, sizeOf(params.size, shape), shape);
    /** @type {Reply<string | null>[]} */
    const rows = await answerTo(map, signal);
    const lines = isStrip(shape) ? 1 : Math.sqrt(rows.length);
    const all = rows.map(({ answer }, index) => ({
      at: named({ a: String(Math.floor(index / lines)), ...(lines > 1 && { b: String(index % lines) }) }, map),
      value: answer,
    }));
    return { heading: t("class-who-wins"), cases: all.filter(({ value }) => value) };
  },

  async read(params, signal) {
    if (!params.marks) return [];
    const shape = await knownShape(params, signal);
    return cases(params, shape).map(({ at, value }) => ({ at: named(at, mapOf(params, 1, shape)), value }));
  },

  start: (_, at) => (at.n ? { a: at.n } : at),

  write: ({ marks }, { n, a = n, b = "0" }, [winner]) => ({
    marks: withColour(marks, [{ column: Number(a), line: Number(b) }], winner === "first" ? "w" : "l"),
  }),
};
