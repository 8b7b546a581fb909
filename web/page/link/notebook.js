// The pupil's work: one page for each game and set of rules, kept on the device and apart from the history.
// A page is stored as a link. Only typing over an answer removes it: whatever else would do so sets it aside.

/** @import { GameName, Params, Place } from "../types.js" */
/** @import { Cells } from "./cells.js" */
/** @import { Shelf } from "./shelf.js" */
import { cellsOf, changesFrom, someOf, withCells } from "./cells.js";
import { fieldsOf } from "./fields.js";
import { only, readLink, writeFields, writeLink } from "./format.js";
import { device, tab } from "./shelf.js";

const [PAGE, ASIDE, GAME, NOTE] = ["notebook:", "aside:", "game:", "note:"];
const HANDED = "handed/";
const news = new EventTarget();

/**
 * The rules that differ from the usual ones.
 * @param {GameName} game
 * @param {Params} params
 * @returns {Params}
 */
export function unusualRules(game, params) {
  const { numbers, rules, usual, page } = fieldsOf(game);
  const named = page(only(params, rules), only(params, numbers));
  return Object.fromEntries(Object.entries(named).filter(([name, value]) => value && value !== usual[name]));
}

/**
 * Places that share this share their work.
 * @param {Place} place
 */
export const pageName = ({ game, params }) => (game ? game + writeFields(game, unusualRules(game, params)) : "");

/**
 * @param {Place} place
 * @returns {Params}
 */
export const workOf = ({ game, params }) => (game ? only(params, fieldsOf(game).work) : {});

/** @param {Params} work */
export const isBlank = (work) => !Object.values(work).some(Boolean);

/**
 * One field that cannot be read does not cost the rest of the page.
 * @param {string} link
 * @returns {Place}
 */
export function pageIn(link) {
  const { place, sound } = readLink(link);
  return { ...place, params: sound };
}

/**
 * A page as it is stored. A blank one keeps only the rules that name it, and so no class list.
 * @param {Place} place
 */
function linkOf(place) {
  const { game, params } = place;
  if (!game) return "";
  const { setup, work, display } = fieldsOf(game);
  const kept = isBlank(workOf(place)) ? unusualRules(game, params) : only(params, setup, work, display);
  return writeLink({ game, view: "investigate", params: kept });
}

/** @param {Place} place */
const setupLink = ({ game, params }) =>
  writeLink({ game, view: "play", params: game ? only(params, fieldsOf(game).setup) : {} });

export class Notebook {
  /**
   * @param {Shelf} shelf
   * @param {string} prefix Begins all its keys.
   */
  constructor(shelf, prefix) {
    this.shelf = shelf;
    this.prefix = prefix;
  }

  /**
   * The work under a place's rules, or null if that page has never been written on.
   * @param {Place} place
   */
  read(place) {
    const link = this.shelf.get(this.prefix + PAGE + pageName(place));
    return link === null ? null : workOf(pageIn(link));
  }

  /** @param {Place} place */
  cells(place) {
    return cellsOf({ ...place, params: this.read(place) ?? {} });
  }

  /** Each page's name and link. A cleared page stays, blank, so that Back does not fill it again. */
  links() {
    return this.shelf.under(this.prefix + PAGE);
  }

  /** The pages that have work on them. */
  pages() {
    return this.links()
      .map(([, link]) => pageIn(link))
      .filter((page) => !isBlank(workOf(page)));
  }

  /**
   * @param {Place} place
   * @param {Cells} changes
   */
  #change(place, changes) {
    const [name, link] = [pageName(place), linkOf(withCells(place, [...this.cells(place), ...changes]))];
    if (!name || link === this.shelf.get(this.prefix + PAGE + name)) return;
    this.shelf.set(this.prefix + PAGE + name, link);
    news.dispatchEvent(new CustomEvent("written", { detail: [this, name, link] }));
  }

  /**
   * Writes only the answers that the reader changed, since another tab may have written others meanwhile.
   * @param {Place} before The page as the reader saw it.
   * @param {Place} after
   */
  write(before, after) {
    const [seen, stored] = [cellsOf(before), this.cells(after)];
    const changes = this.read(after) ? changesFrom(seen, cellsOf(after)) : cellsOf(after);
    const unseen = someOf(stored, (key, value) => changes.has(key) && value !== seen.get(key));
    this.#setAside(after, unseen);
    this.#change(after, changes);
  }

  /**
   * Changes some fields of work on any page.
   * @param {Place} place
   * @param {Params} changes
   */
  edit(place, changes) {
    const before = withCells(place, this.cells(place));
    this.write(before, { ...before, params: { ...before.params, ...changes } });
  }

  /**
   * Fills empty cells from a place's work. Its answers that differ from the notebook's are set aside.
   * @param {Place} place
   */
  merge(place) {
    const [brought, stored] = [cellsOf(place), this.cells(place)];
    const added = someOf(brought, (key) => !stored.has(key));
    const differing = someOf(brought, (key, value) => stored.has(key) && stored.get(key) !== value);
    const aside = this.#setAside(place, differing);
    if (added.size > 0) this.#change(place, added);
    const undo = () => {
      if (aside) this.discard(aside);
      const now = this.cells(place);
      const untouched = someOf(added, (key, value) => now.get(key) === value);
      if (untouched.size > 0) this.#change(place, changesFrom(untouched, new Map()));
    };
    return { added: added.size, differing: differing.size, undo };
  }

  /**
   * Puts a place's work on its page. The answers that it replaces are set aside.
   * @param {Place} place
   */
  adopt(place) {
    const brought = cellsOf(place);
    const replaced = someOf(this.cells(place), (key, value) => brought.has(key) && brought.get(key) !== value);
    this.discard(place);
    this.#setAside(place, replaced);
    this.#change(place, brought);
  }

  /** @param {Place} place */
  clear(place) {
    const stored = this.cells(place);
    this.#setAside(place, stored);
    this.#change(place, changesFrom(stored, new Map()));
  }

  /**
   * What has been set aside, from one page or from all.
   * @param {Place} [place]
   */
  asides(place) {
    const all = this.shelf.under(this.prefix + ASIDE).map(([, link]) => pageIn(link));
    return all.filter((aside) => aside.game && (!place || pageName(aside) === pageName(place)));
  }

  /**
   * The same answers are set aside once, however often a link brings them.
   * @param {Place} aside
   */
  #keyOf(aside) {
    return this.prefix + ASIDE + pageName(aside) + writeFields(aside.game, workOf(aside));
  }

  /** @param {Place} aside */
  keepAside(aside) {
    if (!isBlank(workOf(aside))) this.shelf.set(this.#keyOf(aside), linkOf(aside));
  }

  /**
   * @param {Place} place
   * @param {Cells} cells
   * @returns {Place | null} Null if it was there already.
   */
  #setAside(place, cells) {
    const aside = withCells(place, cells);
    if (this.shelf.get(this.#keyOf(aside))) return null;
    this.keepAside(aside);
    return aside;
  }

  /** @param {Place} aside */
  discard(aside) {
    this.shelf.remove(this.#keyOf(aside));
  }

  /** The games that its author has invented. */
  games() {
    return this.shelf.under(this.prefix + GAME).map(([, link]) => pageIn(link));
  }

  /** @param {Place} place */
  keepGame(place) {
    if (place.game) this.shelf.set(this.prefix + GAME + setupLink(place), setupLink(place));
  }

  /** @param {Place} place */
  discardGame(place) {
    this.shelf.remove(this.prefix + GAME + setupLink(place));
  }

  /**
   * What is on its cover.
   * @param {Note} name
   */
  note(name) {
    return this.shelf.get(this.prefix + NOTE + name) ?? "";
  }

  /**
   * @param {Note} name
   * @param {string} text
   */
  setNote(name, text) {
    this.shelf.set(this.prefix + NOTE + name, text);
  }

  /** @param {Shelf} [next] Where to put it instead. */
  erase(next) {
    const entries = [PAGE, ASIDE, GAME, NOTE].flatMap((kind) =>
      this.shelf.under(this.prefix + kind).map(([key, text]) => [this.prefix + kind + key, text]),
    );
    for (const [key, text] of entries) {
      next?.set(key, text);
      this.shelf.remove(key);
    }
  }
}

/**
 * Its author; and for one that was handed in, the time when it arrived, the link to the game that its author had open,
 * and whether it has been changed since.
 * @typedef {"name" | "arrived" | "at" | "changed"} Note
 */

let own = new Notebook(device, "");

export const ownNotebook = () => own;

/**
 * Makes the reader's notebook another than the device's usual one.
 * @param {string} name
 */
export function useNotebook(name) {
  own = new Notebook(device, `${name}/`);
}

/**
 * @param {string} id
 * @param {Shelf} shelf
 */
export const handedOn = (id, shelf) => new Notebook(shelf, `${HANDED}${id}/`);

/**
 * A notebook that was handed in, if this device has it.
 * @param {string | undefined} id
 */
export const handedNotebook = (id) =>
  id ? [device, tab].map((shelf) => handedOn(id, shelf)).find((notebook) => notebook.note("arrived")) : undefined;

/** @param {Shelf} shelf */
export const handedIds = (shelf) => [...new Set(shelf.under(HANDED).map(([key]) => key.split("/")[0]))];

/**
 * Calls back whenever this tab changes a page of any notebook.
 * @param {(notebook: Notebook, name: string, link: string) => void} listener
 * @param {AbortSignal} [signal]
 */
export function onPageWritten(listener, signal) {
  /** @param {Event} event */
  const tell = (event) => listener(.../** @type {CustomEvent<Parameters<typeof listener>>} */ (event).detail);
  news.addEventListener("written", tell, { signal });
}
