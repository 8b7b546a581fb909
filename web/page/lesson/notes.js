// The teacher's notes: one printed page for each game, offered beside its handout.

/** @import { Game, Position, Setting, Word } from "../types.js" */
import { allows } from "../link/reveal.js";
import { isShown, place, replace, setShown } from "../link/state.js";
import { row } from "../ui/blocks.js";
import { button, radios } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, wordOf } from "../words/index.js";
import { handoutView } from "./handout.js";

/** Each stage of the lesson, and the minutes at which it begins and ends. */
const STAGES = /** @type {const} */ ([
  ["launch", 0, 5],
  ["play", 5, 14],
  ["record", 14, 25],
  ["explain", 25, 35],
  ["close", 35, 40],
]);

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 * @param {Position} position
 * @param {Setting} setting
 */
export async function handoutOrNotes(game, signal, position, setting) {
  // The notes give the answers away.
  if (!allows("all")) return handoutView(game, signal, position, setting);
  const view = isShown("notes") ? notesView(game) : await handoutView(game, signal, position, setting);
  view.prepend(row(chooser()));
  return view;
}

function chooser() {
  const group = radios(
    { legend: t("notes-choice"), name: "paper", kind: "segments", chosen: isShown("notes") ? "notes" : "handout" },
    [
      ["handout", t("notes-for-pupils")],
      ["notes", t("notes")],
    ],
    (paper) => {
      setShown("notes", paper === "notes");
      replace(place());
    },
  );
  // The focus finds its way back to an id.
  for (const input of group.querySelectorAll("input")) input.id = `paper-${input.value}`;
  return group;
}

/** @param {Game} game */
function notesView(game) {
  /** @param {string} part */
  const own = (part) => t(/** @type {Word} */ (`notes-${game.name}-${part}`));
  /** @param {"idea" | "support" | "extension"} part */
  const paragraph = (part) => h("section", {}, h("h3", {}, t(`notes-${part}`)), h("p", {}, own(part)));
  /** @param {"questions" | "wrong"} part */
  function points(part) {
    const lines = own(part).split("\n");
    return h(
      "section",
      {},
      h("h3", {}, t(`notes-${part}`)),
      h(
        "ul",
        {},
        lines.map((line) => h("li", {}, line)),
      ),
    );
  }
  const stages = STAGES.map(([stage, from, to]) => [
    h("dt", {}, t(`notes-${stage}`), h("small", {}, t("notes-minutes", { from, to }))),
    h("dd", {}, own(stage)),
  ]);
  const sheet = h(
    "article",
    { class: "sheet notes" },
    h("div", { class: "sheet-head" }, h("h2", {}, t("notes-title", { title: wordOf(game, "name") }))),
    h("p", { class: "aside" }, own("rules")),
    paragraph("idea"),
    h("section", {}, h("h3", {}, t("notes-plan")), h("dl", {}, stages)),
    points("questions"),
    points("wrong"),
    h("div", { class: "beside" }, paragraph("support"), paragraph("extension")),
  );
  const print = button(t("handout-print"), () => window.print(), { icon: "print", kind: "primary" });
  return h("div", { class: "handout" }, row(print), h("div", { class: "sheets" }, sheet));
}
