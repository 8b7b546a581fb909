// Work that comes from elsewhere. Under a name it was handed in, and is kept apart; with none it is the reader's own.

/** @import { Place } from "../types.js" */
/** @import { Notebook } from "./notebook.js" */
/** @import { Parcel } from "./parcel.js" */
/** @import { Arrival } from "./state.js" */
import { LESSON } from "./fields.js";
import { only, readLink, without, writeLink } from "./format.js";
import {
  handedIds,
  handedNotebook,
  handedOn,
  onPageWritten,
  ownNotebook,
  pageIn,
  pageName,
  workOf,
} from "./notebook.js";
import { LINK_START, Unreadable, isWhole, unpacked } from "./parcel.js";
import { device, tab } from "./shelf.js";
import { go, isHandedIn, place, replace, routeLinks } from "./state.js";

export function watchHandedIn() {
  routeLinks(LINK_START, openLink);
  // What is typed in a notebook that was handed in is stored for good too, and its cover says so.
  onPageWritten((notebook) => {
    if (!notebook.note("arrived")) return;
    notebook.setNote("changed", "1");
    if (notebook.shelf === tab) notebook.erase(device);
  });
}

/**
 * A page in one of the notebooks, under the reader's own language and level.
 * @param {Place} page
 * @param {string} [id] Of a notebook that was handed in.
 * @returns {Place}
 */
export function placeIn(page, id) {
  return { ...page, params: { ...without(page.params, LESSON), ...only(place().params, LESSON), notebook: id } };
}

/** The open page in the reader's own notebook, with nothing uncovered. */
export const ownPlace = () => placeIn({ ...place(), params: { ...place().params, show: undefined } });

/**
 * The page at which its author stopped, or else the first that has work.
 * @param {Place[]} pages
 * @param {string} [at]
 * @returns {Place}
 */
function openingOf(pages, at = "") {
  const { place: left } = readLink(at);
  if (pages.some((page) => pageName(page) === pageName(left))) return { ...left, view: "investigate" };
  return pages[0] ?? { ...left, view: "play" };
}

/** @param {string} id */
export function openingPlace(id) {
  const notebook = handedNotebook(id);
  return placeIn(openingOf(notebook?.pages() ?? [], notebook?.note("at")), id);
}

/**
 * Stores a notebook that was handed in, unless the very same is there already, and gives the place that shows it.
 * @param {Parcel} parcel
 * @param {{isLasting?: boolean}} [options] Without `isLasting` it ends with the tab, unless it is written in.
 */
export function receive({ pages, aside = [], games = [], name = "", at = "" }, { isLasting = true } = {}) {
  const shelf = isLasting ? device : tab;
  const id = Math.random().toString(36).slice(2);
  const notebook = handedOn(id, shelf);
  for (const link of pages) notebook.merge(pageIn(link));
  for (const link of aside) notebook.keepAside(pageIn(link));
  for (const link of games) notebook.keepGame(pageIn(link));
  notebook.setNote("name", name);
  notebook.setNote("at", at);
  /** @param {Notebook} each */
  const contents = (each) =>
    JSON.stringify([each.links(), each.games(), each.note("name"), each.note("at"), each.note("changed")]);
  const twin = handedIds(shelf).find(
    (other) => other !== id && contents(handedOn(other, shelf)) === contents(notebook),
  );
  if (twin) notebook.erase();
  else notebook.setNote("arrived", String(Date.now()));
  return openingPlace(twin ?? id);
}

/**
 * @param {Place[]} pages
 * @param {Place[]} games
 * @returns {NonNullable<Arrival["merged"]>}
 */
function mergeAll(pages, games) {
  const merges = pages.map((page) => ownNotebook().merge(page));
  for (const game of games) ownNotebook().keepGame(game);
  /** @param {"added" | "differing"} kind */
  const total = (kind) => merges.reduce((sum, merge) => sum + merge[kind], 0);
  return {
    pages,
    added: total("added"),
    differing: total("differing"),
    undo: () => merges.forEach(({ undo }) => undo()),
  };
}

/**
 * Takes in a file or a link, and gives where to go and what to say there.
 * @param {Parcel} parcel
 * @returns {[Place, Arrival]}
 */
export function takeIn(parcel) {
  const fault = isWhole(parcel) ? undefined : "parcel-partial";
  if (parcel.name) return [receive(parcel), { fault }];
  const pages = parcel.pages.map(pageIn).filter(({ game }) => game);
  const contents = () => JSON.stringify({ ...ownParcel(), at: undefined });
  const before = contents();
  const merged = mergeAll(pages, parcel.games?.map(pageIn) ?? []);
  for (const link of parcel.aside ?? []) ownNotebook().keepAside(pageIn(link));
  const isNew = merged.differing > 0 || before !== contents();
  return [placeIn(openingOf(pages, parcel.at)), { merged, fault: fault ?? (isNew ? undefined : "brought-nothing") }];
}

/** @param {string} fragment */
async function openLink(fragment) {
  const parcel = await unpacked(fragment).catch((/** @type {Unreadable} */ error) => error);
  if (location.hash !== fragment) return;
  if (parcel instanceof Unreadable)
    return replace(placeIn({ game: null, view: "play", params: {} }), false, { fault: parcel.word });
  const [next, arrival] = takeIn(parcel);
  // A teacher reads it at her own level, but its author does not get past the limit by opening it.
  if (parcel.name === ownNotebook().note("name")) next.params.reveal ??= readLink(parcel.at ?? "").place.params.reveal;
  replace(next, false, arrival);
}

/**
 * Adds a notebook that was handed in to the reader's own.
 * @param {Notebook} notebook
 */
export const claim = (notebook) => go(ownPlace(), { merged: mergeAll(notebook.pages(), notebook.games()) });

/**
 * Takes work that has just been merged out of the reader's notebook again, and opens it apart.
 * @param {NonNullable<Arrival["merged"]>} merged
 */
export function keepApart({ pages, undo }) {
  const opening = receive({ pages: pages.map(writeLink), at: gameOnShow() });
  undo();
  go(opening);
}

/** The link to the game on show, without its work. */
function gameOnShow() {
  return writeLink({ ...place(), params: without(place().params, workOf(place()), { notebook: true }) });
}

/**
 * The reader's whole notebook. What was set aside is not handed in.
 * @param {string} [name] To hand it in under.
 * @returns {Parcel}
 */
export function ownParcel(name) {
  const own = ownNotebook();
  const [pages, at] = [own.pages().map(writeLink), isHandedIn() ? undefined : gameOnShow()];
  const games = own.games().map(writeLink);
  return name ? { name, at, pages, games } : { at, pages, games, aside: own.asides().map(writeLink) };
}
