// Puts values into a message.

/**
 * @typedef {(string | {value: string} | {value: string, cases: {[key: string]: Pattern}, otherwise: string})[]} Pattern
 *   A message: its words, the places for its values, and its choices by a value.
 * @typedef {Record<string, string | number>} Given
 */

export const FALLBACK = "en";

/**
 * @param {Pattern} pattern
 * @param {Given} values
 * @param {string} code The language whose plurals apply.
 * @returns {string}
 */
function filled(pattern, values, code) {
  const parts = pattern.map((part) => {
    if (typeof part === "string") return part;
    const value = values[part.value];
    if (!("cases" in part)) return value;
    const keys = [String(value), new Intl.PluralRules(code).select(Number(value))];
    const chosen = keys.find((key) => Object.hasOwn(part.cases, key)) ?? part.otherwise;
    return filled(part.cases[chosen], values, code);
  });
  return parts.join("");
}

/**
 * Gives a message in some language, or in English if that language lacks it.
 * @param {Record<string, Record<string, Pattern>>} messages
 * @returns {(code: string, id: string, values?: Given) => string}
 */
export function wording(messages) {
  return (code, id, values = {}) => {
    const used = id in messages[code] ? code : FALLBACK;
    return filled(messages[used][id], values, used);
  };
}
