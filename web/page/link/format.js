// A place to and from a fragment such as `#v1/frogs/play?a=3&b=3&moves=3,5`.

/** @import { GameName, Params, Place, ViewName } from "../types.js" */
import { LESSON, fieldsOf, isGame } from "./fields.js";

const VERSION = "v1";
/** @type {ViewName[]} */
export const VIEWS = ["play", "investigate", "why", "handout"];
export const LEVELS = /** @type {const} */ (["play", "investigate", "hints", "all"]);

/**
 * The level comes first, so that a link that is cut short keeps it.
 * @param {GameName | null} game
 * @returns {Map<string, RegExp>}
 */
function patternsOf(game) {
  const { reveal, ...others } = LESSON;
  return new Map(Object.entries({ reveal, ...(game && fieldsOf(game).all), ...others }));
}

/**
 * The fields that belong to any of the groups.
 * @param {Params} params
 * @param {...object} groups
 * @returns {Params}
 */
export function only(params, ...groups) {
  return Object.fromEntries(Object.entries(params).filter(([name]) => groups.some((group) => name in group)));
}

/**
 * The fields that belong to none of the groups.
 * @param {Params} params
 * @param {...object} groups
 * @returns {Params}
 */
export function without(params, ...groups) {
  return Object.fromEntries(Object.entries(params).filter(([name]) => !groups.some((group) => name in group)));
}

/**
 * The name of the first field that a link could not hold.
 * @param {GameName} game
 * @param {Params} params
 */
export function misfit(game, params) {
  const patterns = patternsOf(game);
  return Object.entries(params).find(([name, value]) => value && !patterns.get(name)?.test(value))?.[0];
}

/** @param {string | undefined} text */
export const items = (text) => (text ? text.split(",") : []);

/**
 * Such as `?a=3&b=2`, in one fixed order; empty if there are no fields.
 * @param {GameName | null} game
 * @param {Params} params
 */
export function writeFields(game, params) {
  const fields = [...patternsOf(game).keys()].flatMap((name) => {
    // Half of a surrogate pair cannot be encoded.
    const value = params[name]?.replace(/\p{Cs}/gu, "\ufffd");
    return value ? [`${name}=${encodeURIComponent(value).replace(/%2C|%3A/g, decodeURIComponent)}`] : [];
  });
  return fields.length ? `?${fields.join("&")}` : "";
}

/** @param {Place} place */
export const writeLink = ({ game, view, params }) =>
  `#${VERSION}${game ? `/${game}/${view}` : ""}${writeFields(game, params)}`;

/**
 * The form for typing, such as `#2/frogs?a=4`: the level is a digit in place of the version.
 * @param {Place} place
 */
export function writeShortLink({ game, view, params: { reveal = "all", ...params } }) {
  const level = LEVELS.findIndex((name) => name === reveal) + 1;
  return `#${[level, game, game && view !== "play" && view].filter(Boolean).join("/")}${writeFields(game, params)}`;
}

/**
 * A damaged link keeps its lesson settings, so that cutting it short does not lift the teacher's limit.
 * @param {string} fragment
 * @returns {{place: Place, isDamaged: boolean, sound: Params}} `sound` is every field that could be read.
 */
export function readLink(fragment) {
  const [path, ...rest] = fragment.replace(/^#/, "").split("?");
  const [head, gameName, viewName = "play", ...extra] = (path || VERSION).replace(/\/$/, "").split("/");
  const level = LEVELS.find((_, index) => head === String(index + 1));
  const game = isGame(gameName) ? gameName : null;
  const view = VIEWS.find((name) => name === viewName);
  const patterns = patternsOf(game);
  let isDamaged = (head !== VERSION && !level) || Boolean(gameName && !game) || !view || extra.length > 0;
  /** @type {Params} */
  const params = /^\d/.test(head) ? { reveal: level ?? "play" } : {};
  for (const field of rest.join("?").split("&").filter(Boolean)) {
    const [name, ...parts] = field.split("=");
    const value = decoded(parts.join("="));
    if (value && patterns.get(name)?.test(value) && !(name in params)) {
      params[name] = value;
    } else {
      isDamaged = true;
      if (name && "reveal".startsWith(name)) params.reveal ??= "play";
    }
  }
  const place = isDamaged
    ? { game, view: VIEWS[0], params: only(params, LESSON) }
    : { game, view: view ?? VIEWS[0], params };
  return { place, isDamaged, sound: params };
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return null;
  }
}
