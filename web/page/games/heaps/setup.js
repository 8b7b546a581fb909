/** @import { Block, Move, Params, Question, Setting } from "../../types.js" */
import { lesson } from "../../query.js";
import { t } from "../../words/index.js";

/**
 * @typedef {Move & {part: string, before: string[], after: string[], board: string[]}} Taking
 * @typedef {"counters" | "nim" | "pins" | "allowance" | "board" | "numbers"} Look
 * @typedef {Setting & {width: string, look: Look, last?: string | null}} Shape What the library says of a rule.
 *   `last` is where the positions end, if they do.
 */

export const NAMES = ["a", "b", "c", "d"];

/**
 * @param {Params} params
 * @returns {Question}
 */
export const variant = ({ take, octal, rule, misere }) => ({
  game: "heaps",
  take,
  octal,
  rule,
  misere: Boolean(misere),
});

/**
 * @param {Params} params
 * @returns {Question}
 */
export const start = (params) => ({ ...variant(params), a: params.a, b: params.b, c: params.c, d: params.d });

/**
 * @param {Params} params
 * @param {string[]} numbers A board in play, which splitting may have given more numbers than a start has.
 * @returns {Question}
 */
export const from = (params, [a, b, c, d, ...more]) => ({
  ...variant(params),
  a,
  b,
  c,
  d,
  more: more.length > 0 ? more : undefined,
});

/** The latest rule that was asked about, for the parts of a view that cannot wait. */
let latest = { width: 1, look: /** @type {Look} */ ("numbers"), last: Infinity };

export const shape = () => latest;

/** @param {Shape} told */
const shapeIn = ({ width, look, last }) => ({ width: Number(width), look, last: Number(last ?? Infinity) });

/**
 * For rules that may not be the latest.
 * @param {Params} params
 * @param {AbortSignal} signal
 */
export const shapeOf = async (params, signal) => shapeIn(await lesson(start(params), "rules", signal));

/** @param {Params} params */
export async function setting(params) {
  /** @type {Shape} */
  const told = await lesson(start(params), "rules");
  latest = shapeIn(told);
  const { title, words } = params;
  // The first fact is the rule, which may be a formula.
  const facts = told.facts.slice(title || words ? 1 : 0);
  return { title, facts, how: words ? [{ kind: "paragraph", text: words }] : told.how };
}

/**
 * What decides every position. Its `standing` says whether that is a theorem proved just now, a known result, or only
 * what a search of small positions found.
 * @param {Params} params
 * @returns {Promise<{pattern: Block[], strategy: Block[] | null, standing: "theorem" | "known" | "open"}>}
 */
export const patternOf = (params) => lesson(variant(params), "pattern");

/** Whether one number tells enough. One Nim heap tells nothing. */
export const isStrip = ({ width, look } = latest) => width === 1 && look !== "nim";

/** @param {string[]} numbers */
export const written = (numbers) => (numbers.length === 1 ? numbers[0] : `(${numbers.join(", ")})`);

/**
 * @param {string[]} numbers
 * @param {number} width
 */
export const partsOf = (numbers, width) =>
  Array.from({ length: numbers.length / width }, (_, index) => numbers.slice(index * width, (index + 1) * width));

/** @param {Taking} move */
export const arrow = ({ before, after }) =>
  `${written(before)} → ${partsOf(after, before.length).map(written).join(" & ")}`;

/**
 * The positions of a strip or a grid that is `size` long. Any further numbers stay as they are.
 * @param {Params} params
 * @param {number} size
 * @returns {Question}
 */
export function mapOf(params, size, of = latest) {
  const range = `0..${size - 1}`;
  if (isStrip(of)) return { ...variant(params), a: range };
  const further = of.width === 2 ? {} : { c: params.c, d: params.d };
  return { ...variant(params), a: range, b: range, ...further };
}

/**
 * What becomes of the start's other numbers in a strip or a grid, if it has any.
 * @param {Params} params
 */
export function scopeOf(params) {
  const { c, d } = mapOf(params, 1);
  if (c) return t("heaps-further", { further: d ? `c = ${c}, d = ${d}` : `c = ${c}` });
  if (isStrip()) return params.b ? t("heaps-one-heap") : "";
  return params.c ? t("heaps-one-pair") : "";
}

/**
 * @param {string} text
 * @param {Params} params
 */
export const scoped = (text, params) => `${text} ${scopeOf(params)}`.trim();
