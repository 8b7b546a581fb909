// What a pupil means by the text in the formula box. The library reads the formula itself.

/** Letters that stand for numbers, alone or multiplied together. Among them x may be a times sign. */
const VARIABLES = /^x?[abcdn][abcdnx]*f?$/i;
const LONE_LETTER = /(?<!\p{L})(?![ef])[a-z](?!\p{L})/giu;
/** As in `= …`, `moves = …` and `J(n) = …`. */
const NAME = /^(?:([\p{L} ]*)|[^\P{L}abcdn]\s*\(\s*(?:n|a\s*,\s*b)\s*\)\s*)=(?!=)\s*/iu;
const TRUE_VALUE = /(?<!i)f\s*\(|answer/i;
/** Outside brackets a comma between digits can part nothing. */
const DECIMAL_COMMA = /(?<=^(?:[^()]|\([^()]*\))*\d),(?=\d)/g;
const COMPARISON = /[=<>≤≥≠]/;

/**
 * @typedef {object} Conjecture
 * @property {string} text For the library.
 * @property {string[]} letters The variables in it, in lower case.
 * @property {string} [own] The pupil's spelling of its variable, if it has just one.
 * @property {boolean} isStatement Whether it is true or false of the answer, as opposed to a formula for it.
 * @property {boolean} compares
 * @property {boolean} readsAnswers Whether it uses `f(…)` or `answer`.
 */

/** @param {string} text */
const variablesIn = (text) =>
  (text.normalize("NFKC").match(/\p{L}+/gu) ?? []).flatMap((word) =>
    VARIABLES.test(word) ? [...word.replace(/[xf]/gi, "")] : [],
  );

/** @param {string} text */
function compares(text) {
  let outermost = text;
  while (/\([^()]*\)/.test(outermost)) outermost = outermost.replace(/\([^()]*\)/g, "");
  return COMPARISON.test(outermost);
}

/**
 * Drops the name that a formula is given. `a = b` has none, and `f(n) = 1 or n > 2` is a statement.
 * @param {string} text
 * @param {boolean} isCondition
 */
function unnamed(text, isCondition) {
  const [name = "", words = ""] = NAME.exec(text) ?? [];
  const rest = text.slice(name.length);
  const isRepeated = (words.match(LONE_LETTER) ?? []).some((letter) => rest.match(LONE_LETTER)?.includes(letter));
  const isStatement = TRUE_VALUE.test(name) ? compares(rest) || TRUE_VALUE.test(rest) : compares(rest) && !isCondition;
  const isPart = variablesIn(words).length > 0 || isRepeated || isStatement;
  return isPart || !rest ? text : rest;
}

/**
 * @param {string} typed
 * @param {{isCondition?: boolean, hasN: boolean}} target With `hasN`, any one letter may stand for n.
 * @returns {Conjecture}
 */
export function conjectureOf(typed, { isCondition = false, hasN }) {
  const written = unnamed(typed.trim().replace(DECIMAL_COMMA, "."), isCondition);
  const [lone, known] = [[...new Set(written.match(LONE_LETTER))], [...new Set(variablesIn(written))]];
  const isForeign = hasN && known.length === 0 && lone.length === 1;
  const text = isForeign ? written.replace(LONE_LETTER, "n") : written;
  const readsAnswers = TRUE_VALUE.test(text);
  const isTest = /^(?:is\w+|odd|even)\s*\(.*\)$/i.test(text);
  return {
    text,
    letters: variablesIn(text).map((letter) => letter.toLowerCase()),
    own: isForeign ? lone[0] : known.length === 1 ? known[0] : undefined,
    // `a > b` is a statement if the answer is a number, but about the winner it is the formula.
    isStatement: (compares(text) || isTest) && (!isCondition || /^f\s*\(|answer/i.test(text)),
    compares: compares(text),
    readsAnswers,
  };
}
