// What a class's link stands for, and the cases of its table.

/** @import { Game, Params, Place } from "../types.js" */
import { GAMES } from "../games/index.js";
import { fieldsOf } from "../link/fields.js";
import { only, without, writeLink } from "../link/format.js";
import { isBlank, pageIn, pageName } from "../link/notebook.js";
import { NEEDED, allows } from "../link/reveal.js";
import { param } from "../link/state.js";

/** What the class's questions are asked under. Unlike a view's, they go on when the reader moves. */
export const LASTING = new AbortController().signal;

/**
 * @typedef {object} Lesson
 * @property {Game} game
 * @property {Place["view"]} view
 * @property {Params} setup
 * @property {string} reveal
 * @property {string | undefined} warn
 * @property {string} page The page of the notebook that it is worked on.
 */

/** @param {string | null} name */
const gameNamed = (name) => GAMES.find((game) => game.name === name) ?? GAMES[0];

/**
 * @param {string} link
 * @returns {Lesson}
 */
export function lessonIn(link) {
  const { game: name, view, params } = pageIn(link);
  const game = gameNamed(name);
  const given = only(params, fieldsOf(game.name).setup);
  const setup = isBlank(given) ? game.fresh : given;
  const page = pageName({ game: game.name, view, params: setup });
  const shown = { ...only(params, game.fields.display ?? {}), ...setup };
  return { game, view, setup: shown, reveal: params.reveal ?? "all", warn: params.warn, page };
}

/**
 * The link that sends a class to a place. It has no work and no moves, and a view that the level allows.
 * @param {Place} place
 * @param {string} reveal
 */
export function linkFor({ game, view, params }, reveal) {
  // A game's own display says how large its table is. What the teacher has uncovered is not among those fields.
  const kept = game && only(params, fieldsOf(game).setup, gameNamed(game).fields.display ?? {});
  const opened = view !== "handout" && allows(NEEDED[view], reveal) ? view : "play";
  return writeLink({ game, view: opened, params: { ...(kept || {}), reveal, warn: params.warn } });
}

/**
 * @param {Lesson} lesson
 * @returns {Place}
 */
export const placeOf = ({ game, view, setup, reveal, warn }) => ({
  game: game.name,
  view,
  params: { ...setup, reveal, warn },
});

/** The reader's own language and colours. */
export const ownSettings = () => ({ lang: param("lang"), theme: param("theme") });

/**
 * The address of another of the class's screens, or with no `search` of the ordinary page.
 * @param {string} search
 * @param {Place} [place]
 */
export function addressOf(search, place = { game: null, view: "play", params: { reveal: param("reveal") } }) {
  return `./${search}${writeLink({ ...place, params: { ...place.params, ...ownSettings() } })}`;
}

/** A case as it is dealt and shown: `a = 3, b = 2`. @param {Record<string, string>} at */
export const nameOfCase = (at) =>
  Object.entries(at)
    .map(([letter, number]) => `${letter} = ${number}`)
    .join(", ");

/**
 * @param {string} name
 * @returns {Record<string, string>}
 */
export const caseNamed = (name) => Object.fromEntries(name.split(", ").map((part) => part.split(" = ")));

/**
 * The lesson's rules, with the numbers of one case.
 * @param {Lesson} lesson
 * @param {string} name
 * @returns {Params}
 */
export function setupOfCase({ game, setup }, name) {
  const at = caseNamed(name);
  return { ...without(setup, game.fields.numbers), ...(game.tally.start?.(setup, at) ?? at) };
}

/**
 * The results on a page of a notebook, by case.
 * @param {Game} game
 * @param {Params} params
 */
export async function resultsIn(game, params) {
  const cases = await game.tally.read(params, LASTING);
  return new Map(cases.map(({ at, value }) => [nameOfCase(at), value]));
}
