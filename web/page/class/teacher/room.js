// A class as the teacher's key shows it, kept up to date for her view and for the projector.

/** @import { Pass } from "../api.js" */
/** @import { Lesson } from "../lesson.js" */
import { items } from "../../link/format.js";
import { pageIn, pageName } from "../../link/notebook.js";
import { settingOf } from "../../lesson/setting.js";
import { positionAt } from "../../play/match.js";
import { reasonFor } from "../../query.js";
import { language } from "../../words/index.js";
import { follow, isShutOut } from "../api.js";
import { LASTING, lessonIn, resultsIn } from "../lesson.js";
import { Memory } from "../screen.js";

/**
 * @typedef {{id: number, question: string, choices: string[], shown: boolean}} Poll
 * @typedef {{link: string, hand: boolean, away: boolean, seen: number, moved: number}} Presence
 */

/**
 * What the teacher has set.
 * @typedef {object} Orders
 * @property {string} title
 * @property {string} link
 * @property {boolean} paused
 * @property {boolean} open
 * @property {boolean} names
 * @property {boolean} truth
 * @property {Poll | null} poll
 * @property {{id: number} | null} deal
 */

/**
 * @typedef {object} Pupil
 * @property {number} id
 * @property {string} name
 * @property {number | null} claims This is a device that says it is that pupil's.
 * @property {Map<string, string>} pages The link of each.
 * @property {number} worked
 * @property {string | null} vote
 * @property {string | null} case
 * @property {number | null} partner
 */

const DRAW_EVERY = 40;
const GONE_AFTER = 40_000;
/** @type {Map<string, string>} */
const NO_RESULTS = new Map();

/**
 * A page's own link says which it is, whatever name it was sent under.
 * @param {Record<string, {link: string}>} pages
 */
const byName = (pages) => new Map(Object.values(pages).map(({ link }) => [pageName(pageIn(link)), link]));

export class Room {
  /** @type {Orders | null} */
  #orders = null;
  /** @type {Lesson | null} */
  #lesson = null;
  /** @type {Map<number, Pupil>} */
  #members = new Map();
  /** @type {Map<number, Presence>} */
  present = new Map();
  /** The server's clock, at the latest news. */
  now = 0;
  /** Why the class cannot be followed, or cannot be saved. */
  problem = "";
  #isDue = false;

  /**
   * @param {Pass} pass
   * @param {() => void} draw
   */
  constructor(pass, draw) {
    this.pass = pass;
    this.redraw = () => {
      if (this.#isDue) return;
      this.#isDue = true;
      setTimeout(() => ((this.#isDue = false), draw()), DRAW_EVERY);
    };
    this.memory = new Memory(this.redraw);
    follow(pass, {
      onNews: (news, isFirst) => {
        if (isFirst) this.present.clear();
        for (const pupil of news.pupils) this.#members.set(pupil.id, { ...pupil, pages: byName(pupil.pages) });
        for (const id of this.#members.keys()) if (!news.roll.includes(id)) this.#members.delete(id);
        for (const [id, presence] of Object.entries(news.present)) this.present.set(Number(id), presence);
        [this.#orders, this.now, this.problem] = [news.lesson ?? this.#orders, news.now, news.trouble ?? ""];
        if (news.lesson) this.#lesson = lessonIn(news.lesson.link);
        this.redraw();
      },
      onLost: (error) => {
        this.problem = reasonFor(error);
        if (isShutOut(error)) this.#orders = null;
        this.redraw();
      },
    });
  }

  get isKnown() {
    return this.#orders !== null;
  }

  get orders() {
    return /** @type {Orders} */ (this.#orders);
  }

  get lesson() {
    return /** @type {Lesson} */ (this.#lesson);
  }

  get pupils() {
    const pupils = [...this.#members.values()].filter(({ claims }) => claims === null);
    return pupils.sort((one, other) => one.name.localeCompare(other.name, language()));
  }

  get waiting() {
    return [...this.#members.values()].filter(({ claims }) => claims !== null);
  }

  /** @param {number | null} id */
  pupil(id) {
    return this.#members.get(id ?? -1);
  }

  /** Whether the pupil's page is open, even if the phone has gone to sleep for a moment. @param {Pupil} pupil */
  isHere({ id }) {
    return this.now - (this.present.get(id)?.seen ?? -Infinity) < GONE_AFTER;
  }

  /** The rules in a few phrases, with seats in place of a class list's names. */
  get setting() {
    const { game, setup } = this.lesson;
    const list = game.options.find(({ kind, name }) => kind === "names" && setup[name]);
    const counted = list?.counts && { [list.name]: undefined, [list.counts]: `${items(setup[list.name]).length}` };
    const params = { ...setup, ...(counted || {}) };
    const find = async () => settingOf(game, params, await positionAt(game, params));
    return this.memory.recall(`setting ${JSON.stringify([game.name, setup])}`, language(), find);
  }

  get table() {
    const { game, setup } = this.lesson;
    const name = `table ${JSON.stringify([game.name, setup])}`;
    return this.memory.recall(name, language(), () => game.tally.table(setup, LASTING));
  }

  /** The pupil's page under the lesson's rules. @param {Pupil} pupil */
  pageOf({ pages }) {
    const { page } = this.lesson;
    return pageIn(pages.get(page) ?? "").params;
  }

  /** @param {Pupil} pupil */
  resultsOf(pupil) {
    const { game, setup, page } = this.lesson;
    const find = () => resultsIn(game, { ...this.pageOf(pupil), ...setup });
    return this.memory.recall(`results ${pupil.id} ${page}`, pupil.pages.get(page), find) ?? NO_RESULTS;
  }
}
