/** @import { Params, Question } from "../../types.js" */
import { lesson } from "../../query.js";
import { h } from "../../ui/dom.js";

/**
 * @param {Params} params
 * @returns {Question}
 */
export const variant = ({ ending, misere }) => ({ game: "euclid", ending, misere: Boolean(misere) });

/**
 * @param {Params} params
 * @returns {Question}
 */
export const rectangle = (params) => ({ ...variant(params), a: params.a, b: params.b });

/** @param {string[]} pair */
export const sides = (pair) => pair.join(" × ");

/** @param {string[][]} line */
export const chain = (line) =>
  line.map((pair, index) => [index > 0 && " → ", h("span", { class: "unbroken" }, sides(pair))]);

/**
 * The grid as a string for each height: `w` or `l` for each width, and `f` where nobody ever has a choice. Where the
 * golden ratio decides, `forced` is null.
 * @param {Params} params
 * @param {AbortSignal} [signal]
 * @returns {Promise<{size: number, first: number, winners: string[], forced: string[] | null, overlay: string, moral: string}>}
 */
export async function winMap(params, signal) {
  const size = params.size ?? "12";
  return { ...(await lesson({ ...variant(params), a: size, b: size }, "map", signal)), size: Number(size), first: 1 };
}
