/** @import { Game, GameName, Params, Place, Position } from "../types.js" */
import { LESSON, fieldsOf } from "../link/fields.js";
import { only } from "../link/format.js";
import { pageName } from "../link/notebook.js";
import { place } from "../link/state.js";
import { query } from "../query.js";

export const randomSeed = () => String(Math.floor(Math.random() * 1e6));

/**
 * A game not yet begun, with the lesson's settings kept. What has been uncovered, and what the game is
 * called, stay under the same rules only.
 * @param {GameName} game
 * @param {Params} setup
 * @returns {Place}
 */
export function newGame(game, setup) {
  const { params } = place();
  const isSamePage = pageName({ game, view: "play", params: setup }) === pageName(place());
  const { display, labels } = fieldsOf(game);
  const kept = isSamePage ? only(params, display, labels) : {};
  return { game, view: "play", params: { ...only(params, LESSON), ...kept, ...setup } };
}

/**
 * The same kind of game from a start that is picked at random.
 * @param {Game} game
 * @param {Params} setup
 * @param {AbortSignal} [signal]
 * @returns {Promise<Params>}
 */
export async function randomRules(game, setup, signal) {
  const dropped = [...Object.keys(game.fields.numbers), ...(game.tied ?? [])];
  const kept = Object.fromEntries(Object.entries(setup).filter(([name]) => !dropped.includes(name)));
  /** @type {Position} */
  const { asked } = await query({ ...game.start(kept), question: "play", seed: randomSeed() }, signal);
  const picked = game.picked.map((name) => [name, String(asked[name] ?? "") || undefined]);
  return { ...kept, ...Object.fromEntries(picked) };
}
