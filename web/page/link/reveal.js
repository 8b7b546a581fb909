// How far the teacher's link lets a pupil go.

/** @import { ViewName } from "../types.js" */
import { LEVELS } from "./format.js";
import { isHandedIn, param } from "./state.js";

/** @typedef {(typeof LEVELS)[number]} Level */

/** @type {Record<ViewName, Level>} */
export const NEEDED = { play: "play", investigate: "investigate", handout: "investigate", why: "all" };

let unnamed = "all";
/** @type {string | null} */
let held = null;

/**
 * Sets the level of addresses that name none.
 * @param {string} level
 */
export function revealByDefault(level) {
  unnamed = level;
}

/**
 * Sets a level that no link can change, or with null lets it go.
 * @param {string | null} level
 */
export function holdLevel(level) {
  held = level;
}

export const currentLevel = () => held ?? param("reveal") ?? unnamed;

/**
 * @param {Level} level
 * @param {string} [limit]
 */
export function allows(level, limit = currentLevel()) {
  return LEVELS.indexOf(level) <= LEVELS.findIndex((name) => name === limit);
}

/**
 * Work that was handed in can be read at any level.
 * @param {ViewName} view
 */
export const opens = (view) => allows(NEEDED[view]) || (view === "investigate" && isHandedIn());
