// The page's words. They are written in locales/*/page/, from which the build makes messages.js.

/** @import { Values, Word } from "../types.js" */
import { param } from "../link/state.js";
import { MESSAGES } from "./messages.js";
import { FALLBACK, wording } from "./wording.js";

export const CODES = Object.keys(MESSAGES);

/** The first of the reader's languages that the page has. */
export const browserLanguage = () =>
  navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]).find((code) => CODES.includes(code)) ?? FALLBACK;

export const language = () => CODES.find((code) => code === param("lang")) ?? browserLanguage();

const say = wording(MESSAGES);

/**
 * A language's name for itself.
 * @param {string} code
 */
export const ownName = (code) => ("language-own" in MESSAGES[code] ? say(code, "language-own") : code);

/**
 * The values that serve every one of the messages.
 * @template {keyof Values} Id
 * @typedef {(Id extends unknown ? (values: Values[Id]) => void : never) extends (values: infer All) => void ? All : never} ValuesFor
 */

/**
 * A message in the page's language.
 * @template {keyof Values} Id
 * @param {Id} id
 * @param {[Id] extends [Word] ? [] : [ValuesFor<Id>]} values
 */
export const t = (id, ...values) => say(language(), id, /** @type {{} | undefined} */ (values[0]));

/**
 * One of the phrases that every game has.
 * @param {{name: string}} game
 * @param {"name" | "short" | "teaser" | "log" | "formula" | "side-hint"} part
 */
export const wordOf = ({ name }, part) => t(/** @type {Word} */ (`${name}-${part}`));

/**
 * Refusals are worded to follow a colon. This gives one a capital, unless it begins with a variable such as n.
 * @param {string} message
 */
export const sentence = (message) =>
  message.replace(/^\p{Ll}(?=\p{L})/u, (letter) => letter.toLocaleUpperCase(language()));
