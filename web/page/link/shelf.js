// Keeps short texts in the browser. Where it refuses (no permission, no room), they last until the page is closed.

const PREFIX = "oyun:";

export class Shelf {
  /** What the browser would not take. @type {Map<string, string>} */
  #refused = new Map();
  #kind;

  /** @param {"localStorage" | "sessionStorage"} kind */
  constructor(kind) {
    this.#kind = kind;
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  #attempt(use) {
    try {
      return use(window[this.#kind]);
    } catch {
      return null;
    }
  }

  get isLasting() {
    return this.#refused.size === 0;
  }

  /** @param {string} key */
  get(key) {
    return this.#refused.get(key) ?? this.#attempt((storage) => storage.getItem(PREFIX + key));
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  set(key, text) {
    if (this.#attempt((storage) => storage.setItem(PREFIX + key, text)) === null) this.#refused.set(key, text);
    else this.#refused.delete(key);
  }

  /** @param {string} key */
  remove(key) {
    this.#refused.delete(key);
    this.#attempt((storage) => storage.removeItem(PREFIX + key));
  }

  /**
   * The texts whose keys begin in a certain way, each with the rest of its key.
   * @param {string} start
   * @returns {[string, string][]}
   */
  under(start) {
    const stored = (this.#attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
    const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.#refused.keys()]);
    const wanted = [...keys].filter((key) => key.startsWith(start)).sort();
    return wanted.map((key) => [key.slice(start.length), this.get(key) ?? ""]);
  }
}

export const device = new Shelf("localStorage");
export const tab = new Shelf("sessionStorage");
