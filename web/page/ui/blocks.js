/** @import { Block } from "../types.js" */
/** @import { Child } from "./dom.js" */
import { t } from "../words/index.js";
import { button } from "./controls.js";
import { h, set } from "./dom.js";
import { DOUBLE_TAP } from "./taps.js";

/**
 * @param {{title: string, intro?: string, kind?: string}} about
 * @param {...Child} children
 */
export function card({ title, intro, kind = "" }, ...children) {
  return h(
    "section",
    { class: `card ${kind}` },
    h("h2", {}, title),
    intro && h("p", { class: "intro" }, intro),
    ...children,
  );
}

/** @param {...Child} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/**
 * A box for something that may be wider than the screen, which the keyboard can scroll.
 * @param {string} name
 * @param {...Child} children
 */
export function scroller(name, ...children) {
  return h("div", { class: "scroller", role: "group", "aria-label": name, tabindex: 0 }, ...children);
}

/**
 * The first cell of each row is its heading.
 * @param {Child[] | null} headings
 * @param {Child[][]} rows
 */
export function table(headings, rows) {
  /** @param {Child[]} cells */
  const line = ([first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, cell)),
    );
  const head =
    headings &&
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((text) => h("th", { scope: "col" }, text)),
      ),
    );
  return h("table", {}, head, h("tbody", {}, rows.map(line)));
}

/** @param {...[mark: string, text: string]} entries */
export function legend(...entries) {
  return h(
    "ul",
    { class: "legend" },
    entries.map(([mark, text]) => h("li", {}, h("span", { class: `mark ${mark}` }), text)),
  );
}

/** In letters: the widest figure that is shrunk to fit a phone, and the width at which a wider one wraps. */
const [MOST_FITTED, WRAPPED] = [50, 40];

/**
 * Lines that keep their layout. On a narrow screen the type shrinks to fit, unless that would make it too small to
 * read: then long lines wrap.
 * @param {string} text
 */
function figure(text) {
  const lines = text.split("\n");
  const element = h(
    "div",
    { class: "figure-block" },
    h(
      "pre",
      {},
      lines.map((line) => h("span", {}, `${line}\n`)),
    ),
  );
  const columns = Math.max(...lines.map((line) => line.length));
  element.style.setProperty("--columns", String(columns <= MOST_FITTED ? columns : WRAPPED));
  return element;
}

/**
 * The library's blocks as elements.
 * @param {Block[]} blocks
 */
export const prose = (blocks) =>
  blocks.map(({ kind, text }) => (kind === "figure" ? figure(text) : h(kind === "heading" ? "h3" : "p", {}, text)));

/**
 * Shows that something slow is under way, and offers to stop it.
 * @param {() => void} stop
 */
export const working = (stop) =>
  h("div", { class: "working" }, h("span", {}, t("working")), button(t("stop"), stop, { icon: "stop", kind: "small" }));

/**
 * @param {{title: string, isEdited?: () => boolean, mayClose?: () => boolean}} about A click outside does not close it
 *   once it is edited, and `mayClose` can turn down Esc and its Close button.
 * @param {...Child} children
 */
export function openDialog({ title, isEdited = () => false, mayClose = () => true }, ...children) {
  const dialog = h("dialog", { "aria-labelledby": "dialog-title" });
  const close = button(t("close"), () => mayClose() && dialog.close(), { icon: "close", kind: "quiet icon-only" });
  dialog.append(
    h(
      "div",
      { class: "dialog-body" },
      h("div", { class: "dialog-head" }, h("h2", { id: "dialog-title" }, title), close),
      ...children,
    ),
  );
  let isPressedOutside = false;
  set(dialog, {
    "data-single-tap": true,
    onclose: () => dialog.remove(),
    oncancel: (event) => event.target !== dialog || mayClose() || event.preventDefault(),
    onmousedown: (event) => (isPressedOutside = event.target === dialog),
    onclick: (event) => isPressedOutside && event.target === dialog && !isEdited() && dialog.close(),
  });
  document.body.append(dialog);
  dialog.showModal();
  // The second half of the double tap that opened it must not press what is now under the finger.
  const admit = () => set(dialog, { "data-single-tap": null });
  setTimeout(admit, DOUBLE_TAP);
  dialog.addEventListener("click", admit);
  return dialog;
}
