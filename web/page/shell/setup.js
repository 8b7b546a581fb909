// Judges what is typed in the rules dialog, and words each fault in the dialog's own terms.

/** @import { Game, Option, Params, Place, Position } from "../types.js" */
import { misfit } from "../link/format.js";
import { place } from "../link/state.js";
import { newGame } from "../play/starts.js";
import { Refusal, isRefusal, query } from "../query.js";
import { t } from "../words/index.js";

/**
 * @param {Game} game
 * @param {Option} option
 * @param {boolean} isTooLarge
 */
function outOfBounds(game, { name, least, most, limit }, isTooLarge) {
  const code = isTooLarge ? "too-large" : "bad-input";
  if (least === undefined || most === undefined)
    return new Refusal({ code, field: name, message: t(limit ?? game.limits) });
  return new Refusal({ code, field: name, message: t("number-between", { least, most }) });
}

/**
 * @param {string | undefined} text
 * @returns {text is string}
 */
const isWhole = (text) => /^\d+$/.test(text ?? "");

/**
 * Refuses a plain number that is out of bounds. Formulas are left to the library.
 * @param {Game} game
 * @param {Params} typed
 */
function checkBounds(game, typed) {
  for (const option of game.options) {
    const { name, least, most } = option;
    const text = typed[name];
    if (!isWhole(text) || least === undefined || most === undefined) continue;
    if (Number(text) < least || Number(text) > most) throw outOfBounds(game, option, Number(text) > most);
  }
}

/**
 * The library's bounds are wider than the board's, and it names fields as the command line does.
 * @param {Game} game
 * @param {Params} typed
 * @param {unknown} error
 */
function reworded(game, typed, error) {
  if (!isRefusal(error, "bad-input", "over-limit")) return error;
  const { code, field, message } = error;
  const option = game.options.find(({ name, answersFor }) => name === field || answersFor?.includes(field ?? ""));
  const isBounded = option?.least !== undefined && option.most !== undefined;
  if (code === "over-limit") {
    const formula = game.options.find(({ name, most }) => most && typed[name] && !isWhole(typed[name]));
    return formula ? outOfBounds(game, formula, true) : error;
  }
  if (!option) return error;
  if (isBounded && !isWhole(typed[option.name])) return outOfBounds(game, option, false);
  const isMissing = !typed[option.name] && (option.kind === "number" || option.kind === "text");
  return new Refusal({ code, field: option.name, message: isMissing ? t("rules-missing") : message });
}

/**
 * Has the rules read and judged, so that `2^5` becomes 32, and refuses what would not fit on the screen.
 * @param {Game} game
 * @param {Params} typed
 * @param {AbortSignal} signal
 */
export async function checked(game, typed, signal) {
  checkBounds(game, typed);
  /** @type {Position} */
  const { asked } = await query({ ...game.start(typed), question: "play" }, signal).catch((error) => {
    throw reworded(game, typed, error);
  });
  const setup = { ...typed };
  for (const { name, kind, when } of game.options) {
    const isPicked = game.picked.includes(name) && (!when || when(typed));
    const isRead = (kind === "number" || kind === "text") && (typed[name] || isPicked);
    if (isRead && asked[name]) setup[name] = String(asked[name]);
  }
  checkBounds(game, setup);
  const unfit = game.options.find(({ name }) => name === misfit(game.name, setup));
  if (unfit) throw outOfBounds(game, unfit, unfit.name in game.fields.numbers);
  return setup;
}

/**
 * Where numbers that are too large for the board are answered, under the rules that were typed. The board there needs
 * numbers of its own. Null if there is no such place.
 * @param {Game} game
 * @param {Params} typed
 * @param {AbortSignal} signal
 * @returns {Promise<Place | null>}
 */
export async function anySizePlace(game, typed, signal) {
  const names = game.anySize(typed)?.fields.map(([name]) => name) ?? [];
  const big = names.map((name) => typed[name] ?? "").join(";");
  if (names.length === 0 || misfit(game.name, { big })) return null;
  const largest = Object.fromEntries(game.options.map(({ name, most }) => [name, most ? String(most) : undefined]));
  const changed = names.filter((name) => name in game.fields.numbers || misfit(game.name, { [name]: typed[name] }));
  for (const numbers of [place().params, game.fresh, largest]) {
    const smaller = { ...typed, ...Object.fromEntries(changed.map((name) => [name, numbers[name]])) };
    const setup = await checked(game, smaller, signal).catch(() => null);
    if (setup) return { ...newGame(game.name, { ...setup, big, show: "big" }), view: "why" };
  }
  return null;
}
