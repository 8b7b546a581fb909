/** @import { Fault, Question } from "./types.js" */
import { ask as askOnce } from "./ask.js";
import { language, sentence, t } from "./words/index.js";

/** A question that got no answer, with the reason in the reader's language. */
export class Refusal extends Error {
  /** @param {Fault} fault Its code is the library's, or `stopped`, `no-reply` or `too-large`. */
  constructor({ code, field, message }) {
    // The message begins with the field's JSON name, which is not what the page calls it.
    super(message.startsWith(`${field}: `) ? message.slice(`${field}: `.length) : message);
    this.code = code;
    this.field = field;
  }
}

let ask = askOnce;

/**
 * Has every later question go through a function.
 * @param {(usual: typeof ask) => typeof ask} wrap
 */
export function wrapQuestions(wrap) {
  ask = wrap(ask);
}

/** Ends the questions of the view on show that were given no signal of their own. */
let viewQuestions = new AbortController();
const LEFT = Symbol("the reader has gone elsewhere");

/** The view's questions are refused as stopped. */
export function stopQuestions() {
  viewQuestions.abort();
  viewQuestions = new AbortController();
}

/** The view's questions never settle, so that it cannot write into the next place. */
export function abandonQuestions() {
  viewQuestions.abort(LEFT);
  viewQuestions = new AbortController();
}

/**
 * Asks in the page's language, and throws a `Refusal` if there is no answer.
 * @template T
 * @param {Question} question
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function query(question, signal = viewQuestions.signal) {
  const reply = await ask({ ...question, lang: language() }, { signal }).catch(() => null);
  if (signal.reason === LEFT) return new Promise(() => {});
  if (signal.aborted) throw new Refusal({ code: "stopped", field: null, message: t("stopped") });
  if (!reply) throw new Refusal({ code: "no-reply", field: null, message: t("unreachable") });
  if (reply.error) throw new Refusal(reply.error);
  return reply;
}

/**
 * Only the main value of a reply.
 * @template T
 * @param {Question} question
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function answerTo(question, signal) {
  /** @type {{answer: T}} */
  const { answer } = await query(question, signal);
  return answer;
}

/**
 * One part of a game's lesson, worded by the library for the numbers and rules in a question.
 * @template T
 * @param {Question} question
 * @param {string} part
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export const lesson = (question, part, signal) => answerTo({ ...question, question: "lesson", part }, signal);

/**
 * The words for a refusal. Anything else is a bug, and is thrown on.
 * @param {unknown} error
 * @param {Record<string, string>} [labels] What the form calls each field.
 */
export function reasonFor(error, labels = {}) {
  if (!(error instanceof Refusal)) throw error;
  const label = error.field && labels[error.field];
  return label ? `${label.replace(/[…:]$/, "")}: ${error.message}` : sentence(error.message);
}

/**
 * @param {unknown} error
 * @param {...string} codes
 * @returns {error is Refusal}
 */
export const isRefusal = (error, ...codes) => error instanceof Refusal && codes.includes(error.code);

/**
 * Whether the same question might be answered next time.
 * @param {unknown} error
 */
export const isPassing = (error) => isRefusal(error, "stopped", "no-reply", "over-limit");
