// The ways to another game, under the board.

/** @import { Params, Word } from "../../types.js" */
import { go, place } from "../../link/state.js";
import { newGame } from "../../play/starts.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../words/index.js";
import { openDesigner } from "./designer.js";

/** @type {[Word, Params][]} */
const CLASSICS = [
  ["heaps-classic-take", { a: "13", take: "1,2,3" }],
  ["heaps-classic-nim", { a: "3", b: "4", c: "5" }],
  ["heaps-classic-wythoff", { a: "9", b: "7", rule: "wythoff" }],
  ["heaps-classic-fibonacci", { a: "20", b: "19", rule: "fibonacci" }],
  ["heaps-classic-kayles", { a: "9", rule: "kayles" }],
];

/** @param {Params} setup */
const begin = (setup) =>
  go(newGame("heaps", { title: undefined, words: undefined, ...setup, level: place().params.level }));

export const chooser = () =>
  h(
    "div",
    { class: "classics", role: "group", "aria-label": t("heaps-others") },
    h("span", { class: "aside" }, t("heaps-others")),
    CLASSICS.map(([name, setup]) => button(t(name), () => begin(setup), { kind: "small" })),
    button(t("heaps-invent"), () => openDesigner(begin), { kind: "small amber" }),
  );
