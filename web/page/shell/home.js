/** @import { Game } from "../types.js" */
import { parade } from "../games/frogs/art.js";
import { GAMES } from "../games/index.js";
import { allows } from "../link/reveal.js";
import { resume } from "../link/state.js";
import { button, link } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t, wordOf } from "../words/index.js";
import { openShare } from "./share.js";

export function home() {
  const words = h("div", {}, h("h1", { tabindex: -1 }, t("home-title")), h("p", {}, t("home-lead")));
  return [
    h("section", { class: "hero" }, words, parade()),
    h("ul", { class: "exhibits" }, GAMES.map(exhibit)),
    allows("all") && forTeachers(),
  ];
}

/** @param {Game} game */
function exhibit(game) {
  const { name, emblem, players } = game;
  return h(
    "li",
    { class: `exhibit ${name}` },
    h("div", { class: "backdrop" }, emblem()),
    h(
      "div",
      { class: "plaque" },
      h("p", { class: "eyebrow" }, t(players === 1 ? "home-alone" : "home-two")),
      h(
        "h2",
        {},
        link(() => resume(name), {}, wordOf(game, "name")),
      ),
      h("p", {}, wordOf(game, "teaser")),
      icon("next"),
    ),
  );
}

function forTeachers() {
  const steps = /** @type {const} */ (["play", "investigate", "why"]).map((view) =>
    h("li", {}, h("h3", {}, t(`view-${view}`)), h("p", {}, t(`home-${view}`))),
  );
  return h(
    "section",
    { class: "teachers" },
    h(
      "div",
      {},
      h("h2", {}, t("home-teachers")),
      h("p", {}, t("home-teachers-lead")),
      button(t("share-title"), openShare, { icon: "share" }),
    ),
    h("ol", {}, steps),
  );
}
