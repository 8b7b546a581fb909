// A game's heading and tabs, around one of its views.

/** @import { Game, Params, Position, Setting, ViewName } from "../types.js" */
import { handoutOrNotes } from "../lesson/notes.js";
import { settingOf } from "../lesson/setting.js";
import { investigateView, whyView } from "../lesson/views.js";
import { LESSON, fieldsOf } from "../link/fields.js";
import { VIEWS, misfit, only, without } from "../link/format.js";
import { isBlank } from "../link/notebook.js";
import { opens } from "../link/reveal.js";
import { place, replace } from "../link/state.js";
import { positionAt } from "../play/match.js";
import { levelFacts } from "../play/players.js";
import { playView } from "../play/view.js";
import { isRefusal } from "../query.js";
import { button, link } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t, wordOf } from "../words/index.js";
import { openRules } from "./rules.js";

/** @typedef {(game: Game, signal: AbortSignal, position: Position, setting: Setting) => Element | Promise<Element>} View */

/** @type {Record<ViewName, View>} */
const DRAW = { play: playView, investigate: investigateView, why: whyView, handout: handoutOrNotes };

/**
 * Has a view drawn by another function, which is given the usual one.
 * @param {ViewName} name
 * @param {(usual: View) => View} wrap
 */
export function wrapView(name, wrap) {
  DRAW[name] = wrap(DRAW[name]);
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal Ends when the reader goes elsewhere.
 */
export async function gamePage(game, signal) {
  const { work } = fieldsOf(game.name);
  const { view, params } = place();
  const position = await positionAt(game, params).catch((error) => {
    if (isRefusal(error, "bad-input")) return null;
    throw error;
  });
  if (signal.aborted) return [];
  if (!position || position.illegal) {
    if (Object.entries(without(params, LESSON, work)).every(([name, value]) => value === game.fresh[name]))
      throw new Error("The fresh game was refused.");
    replace({ game: game.name, view: "play", params: only(params, LESSON) }, true);
    return [];
  }
  const picked = pickedFor(game, params, position);
  if (picked) {
    replace({ ...place(), params: { ...params, ...picked } });
    return [];
  }
  const setting = await settingOf(game, params, position);
  const facts = h(
    "ul",
    { class: "facts" },
    [...setting.facts, ...levelFacts(params)].map((fact) => h("li", {}, fact)),
  );
  const rules = button(t("rules-change"), () => openRules(game, position), {
    icon: "rules",
    id: "rules",
    kind: "small",
  });
  return [
    h(
      "div",
      { class: "masthead" },
      h(
        "div",
        {},
        h("h1", { tabindex: -1 }, setting.title ?? wordOf(game, "name")),
        h("div", { class: "setting" }, facts, rules),
      ),
      tabs(),
    ),
    opens(view)
      ? await DRAW[view](game, signal, position, setting)
      : h("p", { class: "card locked" }, icon("lock"), t("locked")),
  ];
}

/**
 * The start that the library chose for a link that has rules but no numbers, which the other views need spelt out.
 * @param {Game} game
 * @param {Params} params
 * @param {Position} position
 */
function pickedFor(game, params, { asked }) {
  if (!isBlank(only(params, game.fields.numbers))) return null;
  const wanted = game.options.filter(({ name, when }) => game.picked.includes(name) && (!when || when(params)));
  const picked = Object.fromEntries(wanted.map(({ name }) => [name, String(asked[name] ?? "")]));
  return isBlank(picked) || misfit(game.name, picked) ? null : picked;
}

function tabs() {
  const links = VIEWS.map((view) => {
    const name = h("span", {}, t(`view-${view}`));
    if (!opens(view))
      return view !== "handout" && h("span", { class: "tab closed", title: t("locked") }, icon("lock"), name);
    const attributes = {
      id: `tab-${view}`,
      class: `tab to-${view}`,
      "aria-current": view === place().view ? "page" : undefined,
    };
    return link(() => ({ ...place(), view }), attributes, view === "handout" && icon("print"), name);
  });
  return h("nav", { class: "tabs", "aria-label": t("views") }, links);
}
