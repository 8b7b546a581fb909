// Sends a pupil's notebook to the class. Beside each page the device keeps what the server last acknowledged, so
// whatever differs is unsent, through any reload or break, and a page that arrives twice changes nothing.

/** @import { Seat } from "./seat.js" */
import { Notebook, pageIn } from "../../link/notebook.js";
import { device } from "../../link/shelf.js";
import { reasonFor } from "../../query.js";
import { call, isDelay, isShutOut } from "../api.js";
import { lessonIn, resultsIn } from "../lesson.js";
import { notebookName } from "./seat.js";

/** Typing and dragging write many times a second. */
const GAP = 150;
const RETRY_AFTER = 2000;

export class Outbox {
  onChange = () => {};
  /** Why something cannot be sent. */
  problem = "";
  /** The pages that the server will not take as they are. @type {Map<string, string>} */
  #refused = new Map();
  #mustCompare = false;
  /** The deal that has been told of the lesson's results. @type {number | null} */
  #deal = null;
  /** @type {Promise<void> | null} */
  #sending = null;
  #retry = 0;

  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
    this.notebook = new Notebook(device, `${notebookName(seat)}/`);
  }

  /** @param {string} name */
  #key(name) {
    return `${this.notebook.prefix}outbox:${name}`;
  }

  get unsent() {
    return this.notebook.links().filter(([name, link]) => link !== device.get(this.#key(`sent:${name}`)));
  }

  /** Erases the notebook from this device, unless that would lose work. */
  close() {
    if (this.unsent.length > 0) return;
    this.notebook.erase();
    for (const [name] of device.under(this.#key(""))) device.remove(this.#key(name));
  }

  /** After a break the server may hold other pages than was thought. */
  compare() {
    this.#mustCompare = true;
    return this.send();
  }

  /** A page that was refused as one too many may fit once another is cleared. */
  written() {
    this.#refused.clear();
    this.send();
  }

  /** Ends when everything has been tried. */
  send() {
    clearTimeout(this.#retry);
    this.#sending ??= this.#sendAll()
      .catch((error) => {
        this.problem = reasonFor(error);
        if (!isShutOut(error)) this.#retry = window.setTimeout(() => this.send(), RETRY_AFTER);
      })
      .finally(() => {
        this.#sending = null;
        this.onChange();
      });
    this.onChange();
    return this.#sending;
  }

  async #sendAll() {
    for (;;) {
      if (this.#mustCompare) await this.#compare();
      const { link, deal } = this.seat.told;
      const { page } = lessonIn(link);
      const untold = deal && deal !== this.#deal ? this.notebook.links().filter(([name]) => name === page) : [];
      const next = [...this.unsent, ...untold].find(([name]) => !this.#refused.has(name));
      if (!next) break;
      await this.#sendPage(...next);
      if (next[0] === page) this.#deal = deal;
      this.onChange();
      await new Promise((resolve) => setTimeout(resolve, GAP));
    }
    this.problem = [...this.#refused.values()][0] ?? "";
  }

  /**
   * @param {string} page
   * @param {string} link
   */
  async #sendPage(page, link) {
    const stamp = Math.max(Date.now(), Number(device.get(this.#key("stamp"))) + 1);
    device.set(this.#key("stamp"), String(stamp));
    const { game, setup, page: dealt } = lessonIn(this.seat.told.link);
    const isDealt = this.seat.told.deal && page === dealt;
    // They only guide the deal, so the page goes without them if it must.
    const found = isDealt && (await resultsIn(game, { ...pageIn(link).params, ...setup }).catch(() => null));
    try {
      await call(this.seat, "PUT /work", { page, link, stamp, results: Object.fromEntries(found || []) });
      device.set(this.#key(`sent:${page}`), link);
    } catch (error) {
      if (isDelay(error) || isShutOut(error)) throw error;
      this.#refused.set(page, reasonFor(error));
    }
  }

  async #compare() {
    /** @type {{pages: Record<string, {link: string}>}} */
    const { pages } = await call(this.seat, "GET /work");
    this.#mustCompare = false;
    // With a new token the pupil has come from another device, whose work is the later unless some here is unsent.
    if (device.get(this.#key("token")) !== this.seat.secret) {
      const unsent = new Map(this.unsent);
      for (const [name, { link }] of Object.entries(pages))
        this.notebook[unsent.has(name) ? "merge" : "adopt"](pageIn(link));
      device.set(this.#key("token"), this.seat.secret);
    }
    for (const [name] of this.notebook.links()) device.set(this.#key(`sent:${name}`), pages[name]?.link ?? "");
  }
}
