// The current place, kept in step with the address bar, the browser's history and the notebook.

/** @import { GameName, Params, Place } from "../types.js" */
import { cellsOf, changesFrom, fieldOf, withCells } from "./cells.js";
import { LESSON, fieldsOf } from "./fields.js";
import { items, only, readLink, without, writeLink } from "./format.js";
import { handedNotebook, isBlank, onPageWritten, ownNotebook, pageName, workOf } from "./notebook.js";
import { device, tab } from "./shelf.js";

const RETRY_AFTER = 1000;

/**
 * What a link or a file brought, for the reader to be told.
 * @typedef {object} Arrival
 * @property {{pages: Place[], added: number, differing: number, undo: () => void}} [merged]
 * @property {import("../types.js").Word} [fault]
 */

/** @type {Place} */
let current = { game: null, view: "play", params: {} };
/** @type {Arrival} */
let arrival = {};
/** @type {(isDamaged: boolean) => void} */
let render = () => {};
/** @type {Map<string, (fragment: string) => unknown>} */
const otherLinks = new Map();
let retry = 0;
let isFromWithin = false;
const news = new EventTarget();

export const place = () => current;

/** @param {string} name */
export const param = (name) => current.params[name];

/** Whether one of the page's own controls led here, as opposed to an address or the history. */
export const cameFromWithin = () => isFromWithin;

export const lastArrival = () => arrival;

/** Whether the work on show was handed in, and is not the reader's. */
export const isHandedIn = () => Boolean(param("notebook"));

export const openNotebook = () => handedNotebook(param("notebook")) ?? ownNotebook();

/**
 * Leaves the addresses that begin in a certain way to a function, which ends by calling `replace`.
 * @param {string} start
 * @param {(fragment: string) => unknown} open
 */
export const routeLinks = (start, open) => otherLinks.set(start, open);

/** @param {(isDamaged: boolean) => void} draw */
export function startRouting(draw) {
  render = draw;
  addEventListener("popstate", () => arrive({ isLoading: false }));
  // A page that the browser had put to sleep hears nothing of what other tabs wrote meanwhile.
  for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, catchUp);
  onPageWritten(catchUp);
  arrive({ isLoading: true });
}

/**
 * A place that sets up no game means the fresh one.
 * @param {Place} place
 * @returns {Place}
 */
function withStart(place) {
  if (!place.game) return place;
  const { setup, fresh } = fieldsOf(place.game);
  return isBlank(only(place.params, setup)) ? { ...place, params: { ...place.params, ...fresh } } : place;
}

/** @param {{isLoading: boolean}} how */
function arrive({ isLoading }) {
  isFromWithin = false;
  clearTimeout(retry);
  for (const [start, open] of otherLinks) if (location.hash.startsWith(start)) return void open(location.hash);
  const { place: linked, isDamaged } = readLink(location.hash);
  const next = withStart({ ...linked, params: without(linked.params, { handed: true }) });
  const { notebook } = next.params;
  if (!notebook) arrival = takeWork(next, isLoading);
  else arrival = handedNotebook(notebook) ? {} : { fault: "handed-gone" };
  turnTo(next);
  write();
  render(isDamaged);
}

/**
 * Stores the work in an address, unless that is only an earlier state of the notebook.
 * @param {Place} next
 * @param {boolean} isLoading
 * @returns {Arrival}
 */
function takeWork(next, isLoading) {
  const own = ownNotebook();
  // Only an entry that this page has written has an owner. Any other is a link that has just been opened.
  const { owner, isStored } = history.state ?? {};
  if (owner === undefined) return { merged: { pages: [next], ...own.merge(next) } };
  // The browser may have erased the page since, or have refused to store it.
  const isOnlyCopy = !own.read(next) || (isLoading && !isStored);
  if (owner === own.prefix && isOnlyCopy && !isBlank(workOf(next))) own.adopt(next);
  return {};
}

/** Takes in what has been written on the open page by other means than `patch`. */
function catchUp() {
  if (isHandedIn() && !handedNotebook(param("notebook"))) return replace(current);
  const stored = openNotebook().read(current) ? openNotebook().cells(current) : cellsOf(current);
  const fields = new Set([...changesFrom(cellsOf(current), stored).keys()].map(fieldOf));
  if (fields.size > 0) {
    current = withCells(current, stored);
    // An address with no state is a link on its way in.
    if (history.state) write();
    news.dispatchEvent(new CustomEvent("elsewhere", { detail: fields }));
  }
  news.dispatchEvent(new Event("work"));
}

/** @param {Place} next */
function settle(next) {
  current = next;
  if (!next.game || isHandedIn()) return;
  tab.set(`left:${next.game}`, writeLink({ ...next, params: without(next.params, LESSON, workOf(next)) }));
}

/**
 * The work that a place carries counts for nothing: its rules say which page of the notebook is open.
 * @param {Place} wanted
 */
function turnTo(wanted) {
  const handed = handedNotebook(wanted.params.notebook);
  const next = withStart(handed ? wanted : { ...wanted, params: without(wanted.params, { notebook: true }) });
  settle(withCells(next, (handed ?? ownNotebook()).cells(next)));
}

/**
 * Browsers ration changes of address: some ignore one too many and some throw. It is then made a little later.
 * @param {"pushState" | "replaceState"} [how]
 */
function write(how = "replaceState") {
  const link = writeLink(current);
  clearTimeout(retry);
  try {
    history[how]({ owner: ownNotebook().prefix, isStored: device.isLasting }, "", link);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
  if (location.hash !== link) retry = setTimeout(() => write(how), RETRY_AFTER);
}

/**
 * Changes some fields in place, and nothing is redrawn. Work goes into the notebook too.
 * @param {Params} changes
 * @param {{isStep?: boolean}} [options] With `isStep`, Back undoes it.
 */
export function patch(changes, { isStep = false } = {}) {
  const before = current;
  const next = { ...current, params: { ...current.params, ...changes } };
  if (pageName(next) !== pageName(before)) {
    turnTo(next);
  } else {
    settle(next);
    const { work = {}, display = {} } = next.game ? fieldsOf(next.game) : {};
    // A needless write could land on top of what another tab is typing.
    const isOnPage = Object.keys(only(changes, work, display)).some(
      (name) => (changes[name] ?? "") !== (before.params[name] ?? ""),
    );
    if (isOnPage && !(isBlank(workOf(before)) && isBlank(workOf(next)))) openNotebook().write(before, next);
  }
  write(isStep ? "pushState" : "replaceState");
}

/**
 * Calls back whenever something is written in the notebook.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export const onWork = (listener, signal) => news.addEventListener("work", listener, { signal });

/**
 * Calls back with the fields of the open page that have been changed by another tab, a link or a file.
 * @param {(fields: Set<string>) => void} listener
 * @param {AbortSignal} signal
 */
export function onWorkFromElsewhere(listener, signal) {
  news.addEventListener("elsewhere", (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
}

/**
 * Goes somewhere that Back returns from.
 * @param {Place} next
 * @param {Arrival} [brought]
 */
export function go(next, brought = {}) {
  arrival = brought;
  const from = writeLink(current);
  isFromWithin = true;
  turnTo(next);
  write(writeLink(current) === from ? "replaceState" : "pushState");
  render(false);
}

/** @param {Params} changes */
export function goWith(changes) {
  patch(workOf({ ...current, params: changes }));
  go({ ...current, params: { ...current.params, ...changes } });
}

/**
 * Draws another place instead of this one.
 * @param {Place} next
 * @param {boolean} [isDamaged]
 * @param {Arrival} [brought]
 */
export function replace(next, isDamaged = false, brought = arrival) {
  arrival = brought;
  turnTo(next);
  write();
  render(isDamaged);
}

/**
 * A game as it was left in this tab, or the home page, under the lesson's present settings.
 * @param {GameName | null} game
 * @returns {Place}
 */
export function resume(game) {
  const left =
    game && !isHandedIn() ? only(readLink(tab.get(`left:${game}`) ?? "").place.params, fieldsOf(game).all) : {};
  return { game, view: "play", params: { ...left, ...only(current.params, LESSON) } };
}

/**
 * Whether the reader has asked to see something.
 * @param {string} name
 */
export const isShown = (name) => items(param("show")).includes(name);

/**
 * @param {string} name
 * @param {boolean} isOn
 */
export function setShown(name, isOn) {
  const others = items(param("show")).filter((other) => other !== name);
  patch({ show: (isOn ? [...others, name] : others).join(",") });
}
