/** @import { Game, Params, Position, Setting } from "../types.js" */
import { lesson } from "../query.js";

/**
 * The rules in force, in the library's words.
 * @param {Game} game
 * @param {Params} params
 * @param {Position} position
 * @returns {Promise<Setting>}
 */
export async function settingOf(game, params, position) {
  /** @type {Setting} */
  const { facts, how, title } = await (game.setting?.(params, position) ?? lesson(game.start(params), "rules"));
  return { facts, how, title };
}
