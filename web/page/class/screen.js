// Draws screens that change while they are being used.

/** @import { Child } from "../ui/dom.js" */
import { isPassing, reasonFor } from "../query.js";
import { applyTheme, settings } from "../shell/frame.js";
import { openDialog, row } from "../ui/blocks.js";
import { button } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { language, t } from "../words/index.js";
import { addressOf } from "./lesson.js";

const RETRY_AFTER = 2000;

/**
 * Gives an element new children, and touches only what differs, so that focus, typing and a tap in progress survive.
 * An element that stays keeps its old listeners: so every control has an id, and reads the state when it is used.
 * @param {Element} element
 * @param {...Child} children
 */
export const update = (element, ...children) => updateChildren(element, fill(h("div"), ...children));

/**
 * @param {Element} element
 * @param {Element} model
 */
function updateChildren(element, model) {
  const wanted = [...model.childNodes];
  wanted.forEach((fresh, index) => {
    const old = element.childNodes[index];
    if (!old) return element.append(fresh);
    if (!(old instanceof Element && fresh instanceof Element)) return old.isEqualNode(fresh) || old.replaceWith(fresh);
    if (old.tagName !== fresh.tagName || old.id !== fresh.id) return old.replaceWith(fresh);
    for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
      if (old.getAttribute(name) !== fresh.getAttribute(name)) set(old, { [name]: fresh.getAttribute(name) });
    }
    if (old instanceof HTMLInputElement) old.checked = fresh.hasAttribute("checked");
    updateChildren(old, fresh);
  });
  while (element.childNodes.length > wanted.length) element.lastChild?.remove();
}

/**
 * Replaces the page by one of the class's own, and gives its main part.
 * @param {string} kind
 * @param {string} title
 */
export function openScreen(kind, title) {
  applyTheme();
  document.documentElement.lang = language();
  document.title = `${title} · oyun`;
  const main = h("main", { class: kind });
  const brand = h("a", { class: "brand", href: addressOf(""), "aria-label": t("home-link") }, "oyun");
  fill(document.body, h("header", { class: "top" }, brand, h("div", { class: "tools" }, settings())), main);
  return main;
}

/** Lets a screen that is drawn at once use what takes a question to know. */
export class Memory {
  /** @type {Map<string, {version: unknown, value?: unknown, wait: number}>} */
  #slots = new Map();

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /**
   * The slot's latest value, which may be that of an earlier version. A question that is refused gives null.
   * @template T
   * @param {string} name
   * @param {unknown} version
   * @param {() => Promise<T>} find
   * @returns {T | null | undefined}
   */
  recall(name, version, find) {
    const before = this.#slots.get(name);
    if (!before || before.version !== version) {
      const slot = { version, value: before?.value, wait: before?.wait ?? RETRY_AFTER };
      this.#slots.set(name, slot);
      /** @param {Partial<typeof slot>} changes */
      const settle = (changes) => (Object.assign(slot, changes), this.redraw());
      find().then(
        (value) => settle({ value, wait: RETRY_AFTER }),
        (error) => {
          // Each try waits longer, since the question may be one that is always too large.
          if (isPassing(error)) return setTimeout(settle, slot.wait, { version: Symbol(), wait: 2 * slot.wait });
          settle({ value: null });
          return reasonFor(error);
        },
      );
    }
    return /** @type {T | null | undefined} */ (before?.value);
  }
}

/**
 * A way to do things that may be refused, which says why in an element.
 * @param {Element} problem
 */
export const reporting = (problem) => (/** @type {Promise<unknown>} */ action) =>
  action.then(
    () => Boolean(fill(problem)),
    (error) => !fill(problem, reasonFor(error)),
  );

/**
 * Asks before something that cannot be undone.
 * @param {{title: string, warning: string}} about
 * @param {() => Promise<unknown>} action
 */
export function askFirst({ title, warning }, action) {
  const problem = h("p", { role: "alert", class: "problem" });
  const agree = async () => (await reporting(problem)(action())) && dialog.close();
  const buttons = [button(title, agree, { kind: "danger" }), button(t("class-cancel"), () => dialog.close())];
  const dialog = openDialog({ title }, h("p", {}, warning), row(buttons), problem);
}
