// Tests a pupil's formula or statement against the game, tries to prove it, and words the verdict.

/** @import { Case, Question, Target } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Conjecture } from "./conjecture.js" */
import { allows } from "../link/reveal.js";
import { Refusal, isRefusal, query } from "../query.js";
import { h } from "../ui/dom.js";
import { t } from "../words/index.js";

/**
 * @typedef {object} Trial
 * @property {"ok" | "fail" | "proved" | "unproved"} answer
 * @property {string} [count]
 * @property {string} [skipped] How many cases are no game, or give the formula no value.
 * @property {string} [circular] How many cases only read their own answer back.
 * @property {Record<string, string>} [counterexample]
 * @property {string} [actual]
 * @property {string} [guessed]
 * @property {string[]} [worked] The two sides of a comparison, or else the formula's value.
 */

/** Each recorded case is a question of its own, so only this many are searched for a failure that is known of. */
const MOST_CASES_SEARCHED = 40;
/** Where a formula fails can spell out a true value. Up to here a pupil could find it by hand anyway. */
const LARGEST_BY_HAND = 8;
const TRUE_VALUE = /(?<!i)f\s*\(|answer/gi;

/** @param {string} value */
export const worded = (value) => (value === "first" || value === "second" ? t(`formula-${value}`) : value);

/**
 * @param {Record<string, string>} at
 * @param {string} [letter] What to call the number, if there is just one.
 */
export const where = (at, letter) =>
  Object.entries(at)
    .map(([name, value], _, all) => `${(all.length === 1 && letter) || name} = ${value}`)
    .join(", ");

/** @param {Record<string, string>} at */
const rangesAt = (at) => Object.fromEntries(Object.entries(at).map(([name, value]) => [name, `${value}..${value}`]));

/**
 * @param {Case} recorded
 * @param {Question} ranges
 */
const isWithin = ({ at }, ranges) =>
  Object.entries(at).every(([name, value]) => Number(value) <= Number(String(ranges[name]).split("..")[1]));

/** @param {unknown} error */
function unlessItHasNoAnswer(error) {
  if (isRefusal(error, "bad-input", "over-limit")) return null;
  throw error;
}

/**
 * @param {object} trial
 * @param {Conjecture} trial.conjecture
 * @param {Target & {variables: string[]}} trial.target
 * @param {Question} trial.question
 * @param {Question} trial.ranges
 * @param {Case[]} trial.cases
 * @param {AbortSignal} signal
 * @param {(...parts: Child[]) => void} showSoFar
 */
export async function tryOut({ conjecture, target, question, ranges, cases }, signal, showSoFar) {
  const { text, own = target.variables[0], isStatement, readsAnswers } = conjecture;
  const kind = isStatement ? "claim" : "guess";
  // Below Everything, a formula that reads true values must not get them shown.
  const isSealed = readsAnswers && !allows("all");
  /**
   * @param {Question} numbers
   * @param {string} [formula]
   * @returns {Promise<Trial>}
   */
  const test = (numbers, formula = text) => query({ ...question, ...numbers, [kind]: formula }, signal);
  /** @param {Record<string, string>} found The library may call a lone number by another name than the box does. */
  function asAsked(found) {
    const values = Object.values(found);
    return Object.fromEntries(Object.keys(ranges).map((name, index) => [name, found[name] ?? values[index]]));
  }
  /**
   * @param {Trial} trial
   * @param {string | false} remark
   * @param {boolean} [isRecorded]
   */
  function failure(trial, remark, isRecorded = false) {
    const at = asAsked(trial.counterexample ?? {});
    const isTold = !isSealed || isRecorded || Object.values(at).every((value) => Number(value) <= LARGEST_BY_HAND);
    const said = isTold ? failing(conjecture, isSealed ? {} : trial, where(at, own)) : [t("formula-fails-somewhere")];
    return h("p", { class: "problem" }, [...said, remark].filter(Boolean).join(" "));
  }

  const whole = await test(ranges).catch(async (error) => {
    if (!isSealed || !isRefusal(error, "bad-input")) throw error;
    // A fault that is still there without the true values is in the writing, and its message quotes none of them.
    const harmless = text.replace(TRUE_VALUE, (found) => (found.endsWith("(") ? "max(1," : "(1)"));
    const isInWriting = !(await test(ranges, harmless).catch(unlessItHasNoAnswer));
    throw isInWriting ? error : new Refusal({ code: "bad-input", field: null, message: t("formula-no-value") });
  });
  const holds = whole.answer === "ok";
  if (holds && whole.count === "0") return h("p", { class: "problem" }, t("formula-empty"));
  if (holds && whole.count === whole.circular) return h("p", { class: "problem" }, t("formula-circular"));

  let held = 0;
  const untried = holds ? cases.filter((each) => !isWithin(each, ranges)) : cases.slice(0, MOST_CASES_SEARCHED);
  for (const { at, value } of untried) {
    const trial = await test(rangesAt(at)).catch(unlessItHasNoAnswer);
    if (trial?.answer === "fail") return failure(trial, t("formula-recorded", { value: worded(value) }), true);
    if (trial) held++;
  }
  if (!holds) return failure(whole, held > 0 && t("formula-held-so-far", { count: held }));

  const count = Number(whole.count) - Number(whole.circular ?? 0) + held;
  const said = isSealed ? t("formula-ok-uncounted") : t("formula-ok", { count });
  // A true statement is passed over only where there is no game.
  const noGames = whole.skipped && (await query({ ...question, ...ranges, claim: "1=1" }, signal)).skipped;
  const lacksValues = whole.skipped !== noGames;
  const evidence = h("p", { class: "success" }, said, lacksValues && ` ${t("formula-some-untried")}`);
  if (!target.proof) return evidence;
  showSoFar(evidence, h("p", { class: "aside" }, t("formula-proving")));
  /** @type {Trial | null} */
  const proof = await query({ ...target.proof, question: "prove", [kind]: text }, signal).catch((error) =>
    isRefusal(error, "stopped") ? null : unlessItHasNoAnswer(error),
  );
  if (proof?.answer === "proved") {
    const { scope } = target;
    return h("p", { class: "success proved" }, scope ? t("formula-proved-where", { scope }) : t("formula-proved"));
  }
  if (proof?.answer !== "fail") return [evidence, signal.aborted && h("p", { class: "aside" }, t("stopped"))];
  const there = await test(rangesAt(asAsked(proof.counterexample ?? {}))).catch(unlessItHasNoAnswer);
  return failure(there?.answer === "fail" ? there : proof, t("formula-further-out"));
}

/**
 * The sentences about a failure, with as many of its values as are known.
 * @param {Conjecture} conjecture
 * @param {Partial<Trial>} trial
 * @param {string} place
 */
function failing({ isStatement, compares }, { actual, guessed, worked = [] }, place) {
  const sides = worked.length === 2 && t("formula-sides", { left: worked[0], right: worked[1] });
  if (isStatement) return [t("formula-false", { where: place }), sides];
  if (!actual || !guessed) return [t("formula-fails-at", { where: place })];
  const isNumberForWinner = worked.length === 1 && !compares && worded(guessed) !== guessed;
  return [
    t("formula-fail", { where: place, guessed: worded(guessed), actual: worded(actual) }),
    sides,
    isNumberForWinner && t("formula-value", { value: worked[0] }),
  ];
}
