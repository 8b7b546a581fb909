// The cards at the foot of Investigate: the pupil's own reason, and the rest of the notebook.

/** @import { Game, Place } from "../types.js" */
import { cellsOf } from "../link/cells.js";
import { LONGEST_REASON } from "../link/fields.js";
import { placeIn } from "../link/handed.js";
import { isBlank, pageName, workOf } from "../link/notebook.js";
import { device } from "../link/shelf.js";
import { isHandedIn, onWork, openNotebook, param, patch, place, replace } from "../link/state.js";
import { openNotebookDialog } from "../shell/notebook-dialog.js";
import { card, row } from "../ui/blocks.js";
import { button, deleteButton, enable, link } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { t } from "../words/index.js";
import { rulesOf } from "./pages.js";

export function reasonCard() {
  const full = h("p", { class: "aside", role: "status" });
  const attributes = { id: "own-reason", name: "reason", rows: 4, maxlength: LONGEST_REASON };
  const words = h("textarea", { ...attributes, "aria-label": t("reason-title") });
  words.value = param("reason") ?? "";
  function oninput() {
    patch({ reason: words.value });
    fill(full, words.value.length >= LONGEST_REASON && t("reason-full", { most: LONGEST_REASON }));
  }
  return card(
    { title: t("reason-title"), intro: t("reason-intro"), kind: "own-reason full" },
    set(words, { oninput }),
    full,
  );
}

/** What was said of a link's work no longer holds once the page has been rearranged. */
const redraw = () => replace(place(), false, {});

/** @param {Place} aside */
function asideLine(aside) {
  const { guess, reason } = aside.params;
  /** @param {"adopt" | "discard"} action */
  const act = (action) => {
    openNotebook()[action](aside);
    redraw();
  };
  return h(
    "li",
    {},
    h("p", {}, t("aside-count", { count: cellsOf(aside).size })),
    guess && h("code", {}, guess),
    reason && h("blockquote", {}, reason),
    row(
      button(t("notebook-restore"), () => act("adopt"), { kind: "small", icon: "undo" }),
      deleteButton(() => act("discard")),
    ),
  );
}

/**
 * @param {Game} game
 * @param {AbortSignal} lifetime
 */
export function notebookCard(game, lifetime) {
  function wipe() {
    patch({ show: undefined });
    openNotebook().clear(place());
    redraw();
  }
  const clear = button(t("notebook-clear"), wipe, { kind: "small", id: "clear-notebook" });
  const about = h("p", { class: "intro" });
  const lists = h("div", { class: "stack" });
  const element = card(
    { title: t(isHandedIn() ? "notebook" : "notebook-title"), kind: "notebook full" },
    about,
    lists,
    !isHandedIn() && row(button(t("notebook-open"), openNotebookDialog, { icon: "notebook" }), clear),
  );
  let listed = "";
  function refresh() {
    enable(clear, !isBlank(workOf(place())));
    fill(about, t(device.isLasting ? "notebook-about" : "notebook-unsaved"));
    const isOther = (/** @type {Place} */ page) => page.game === game.name && pageName(page) !== pageName(place());
    const others = isHandedIn() ? [] : openNotebook().pages().filter(isOther);
    const asides = openNotebook().asides(place());
    element.hidden = isHandedIn() && asides.length === 0 && device.isLasting;
    // Drawing the same lists again would take the keyboard's focus out of them.
    if (listed === JSON.stringify([others, asides])) return;
    listed = JSON.stringify([others, asides]);
    const links = others.map((page) =>
      h(
        "li",
        {},
        link(() => placeIn(page), {}, rulesOf(game, page)),
      ),
    );
    fill(
      lists,
      asides.length > 0 && [h("h3", {}, t("aside-title")), h("p", { class: "aside" }, t("aside-about"))],
      asides.length > 0 && h("ul", { class: "asides" }, asides.map(asideLine)),
      links.length > 0 && [h("h3", {}, t("notebook-others")), h("ul", { class: "pages" }, links)],
    );
  }
  refresh();
  onWork(refresh, lifetime);
  return element;
}
