// What is said above a view about work and lists that are not where the reader might think.

/** @import { Game, Place } from "../types.js" */
import { gameLinks, pageList } from "../lesson/pages.js";
import { claim, keepApart, ownPlace } from "../link/handed.js";
import { cameFromWithin, go, isHandedIn, lastArrival, openNotebook, place } from "../link/state.js";
import { row } from "../ui/blocks.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../words/index.js";

/** What became of the work in a link or a file that has just been opened. */
export function brought() {
  const { merged, fault } = lastArrival();
  const { added = 0, differing = 0 } = merged ?? {};
  const said = [
    fault && t(fault),
    added > 0 && t("brought-added", { count: added }),
    differing > 0 && t("brought-differing", { count: differing }),
  ].filter(Boolean);
  if (said.length === 0) return null;
  return h(
    "div",
    { class: "banner brought", role: "status" },
    h("p", {}, said.join(" ")),
    merged && added + differing > 0 && button(t("brought-not-mine"), () => keepApart(merged), { kind: "small" }),
  );
}

/** Whose notebook is open, and all its pages. */
export function handedIn() {
  if (!isHandedIn()) return null;
  const notebook = openNotebook();
  const [name, pages, games] = [notebook.note("name"), notebook.pages(), notebook.games()];
  const id = place().params.notebook;
  const isEmpty = pages.length + games.length === 0;
  return h(
    "div",
    { class: "banner handed-in" },
    h(
      "div",
      {},
      h("strong", {}, name ? t("handed-title", { name }) : t("handed-nameless")),
      h("p", {}, t(notebook.note("changed") ? "handed-changed" : "handed-about")),
      isEmpty ? h("p", {}, t("handed-empty")) : pageList(pages, id),
      games.length > 0 && h("p", { class: "row" }, t("handed-games"), gameLinks(games, id)),
    ),
    row(
      button(t("handed-own"), () => go(ownPlace()), { kind: "small" }),
      !isEmpty && button(t("handed-keep"), () => claim(notebook), { kind: "small" }),
    ),
  );
}

/** @type {Place | null} */
let drawnLast = null;

/**
 * Says so if the game just left had a class list and this one has none.
 * @param {Game | undefined} game
 */
export function droppedList(game) {
  const before = drawnLast;
  drawnLast = place();
  if (!cameFromWithin()) return null;
  const list = game?.options.find(({ kind }) => kind === "names")?.name;
  if (!list || before?.game !== game.name || !before.params[list] || place().params[list]) return null;
  return h(
    "p",
    { class: "row" },
    t("list-dropped"),
    button(t("list-restore"), () => go(before), { kind: "small" }),
  );
}
