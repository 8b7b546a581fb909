// From a link's fields to questions. In play, names stay in the page, as labels for seat numbers.

/** @import { Params, Question } from "../../types.js" */
import { items } from "../../link/format.js";
import { param } from "../../link/state.js";
import { t } from "../../words/index.js";

/**
 * How the count goes, whatever the number of people and wherever it stops.
 * @param {Params} params
 * @returns {Question}
 */
export function counting({ step, start, first, reverse, bounce, row, afresh }) {
  return {
    game: "josephus",
    step,
    start: first ? undefined : start,
    first,
    reverse: Boolean(reverse),
    bounce: Boolean(bounce),
    row: Boolean(row),
    afresh: Boolean(afresh),
  };
}

/**
 * All the rules.
 * @param {Params} params
 * @returns {Question}
 */
export const rules = (params) => ({ ...counting(params), last: params.last === "1" ? undefined : params.last });

/**
 * @param {Params} params
 * @returns {Question}
 */
export function circle(params) {
  return { ...rules(params), n: params.names ? String(items(params.names).length) : params.n };
}

/**
 * As `circle`, for sentences and pictures that name people.
 * @param {Params} params
 * @returns {Question}
 */
export const named = (params) => (params.names ? { ...rules(params), names: items(params.names) } : circle(params));

/**
 * The rules of the game under way: with a friend, the count stops at two.
 * @param {Params} params
 * @returns {Params}
 */
export function asPlayed(params) {
  const hasFriend = params.seat && params.friend;
  if (hasFriend && (params.last ?? "1") === "1") return { ...params, last: "2", paired: "1" };
  return params.paired && !hasFriend ? { ...params, last: undefined, paired: undefined } : params;
}

/** @param {string | number} seat */
export function who(seat) {
  const name = items(param("names"))[Number(seat) - 1];
  return name ? t("josephus-named", { name, seat }) : t("josephus-seat", { seat });
}
