// A game that is invented with no formula, and the rule that it stands for.

/** @import { Params } from "../../types.js" */
import { items } from "../../link/format.js";
import { upTo } from "../../ui/dom.js";

/**
 * @typedef {keyof typeof KINDS | keyof typeof SHARES} Kind
 * @typedef {object} Recipe
 * @property {number[]} amounts In rising order. With none and no kind, any amount will do.
 * @property {Kind} [kind] In place of the amounts.
 * @property {string} [target] The amounts are added up to this, and not taken away.
 */

/** The k-th number of each kind. */
export const KINDS = { odd: "(2k-1)", squares: "k^2", primes: "prime(k)", powers: "2^(k-1)", fibonacci: "fib(k+1)" };
/** Amounts that depend on the heap, and so can only be taken. */
export const SHARES = { divisors: "n-k where k<n and n%k=0", half: "n-k where 2k<=n" };

/**
 * @param {Recipe} recipe
 * @returns {Params}
 */
export function ruleOf({ amounts, kind, target }) {
  const [term, share] = [KINDS, SHARES].map((rules) => Object.entries(rules).find(([name]) => name === kind)?.[1]);
  if (target === undefined) return kind ? { rule: share ?? `n-${term}` } : { take: amounts.join(",") || undefined };
  /** @param {string | number} amount */
  const adding = (amount, range = "") => `n+${amount}${range} where n+${amount}<=${target}`;
  if (term || amounts.length === 0) return { rule: adding(term ?? "k") };
  const [least, most] = [amounts[0], amounts[amounts.length - 1]];
  const isRun = most > least && most - least + 1 === amounts.length;
  return { rule: isRun ? adding("k", ` for k in ${least}..${most}`) : amounts.map((each) => adding(each)).join(" | ") };
}

/**
 * The recipe that gives a game, if one does.
 * @param {Params} params
 * @returns {Recipe | undefined}
 */
export function recipeOf({ take, octal, rule }) {
  if (!rule) return octal ? undefined : { amounts: items(take).map(Number) };
  const target = /<=(\d+)$/.exec(rule)?.[1];
  const [least, most] = /in (\d{1,2})\.\.(\d{1,2}) /.exec(rule)?.slice(1).map(Number) ?? [];
  const listed = [...rule.matchAll(/n\+(\d{1,3}) where/g)].map(([, amount]) => Number(amount));
  const amounts = most ? upTo(most).filter((amount) => amount >= least) : listed;
  const kinds = /** @type {Kind[]} */ (Object.keys({ ...KINDS, ...SHARES }));
  return [{ amounts, target }, ...kinds.map((kind) => ({ amounts: [], kind, target }))].find(
    (recipe) => ruleOf(recipe).rule === rule,
  );
}
