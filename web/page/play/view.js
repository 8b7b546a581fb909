// The Play view: any game's board, with the controls that all of them have.

/** @import { Game, Position, Setting } from "../types.js" */
import { fieldsOf } from "../link/fields.js";
import { only } from "../link/format.js";
import { allows } from "../link/reveal.js";
import { go, param, patch, place, replace } from "../link/state.js";
import { isPassing, reasonFor } from "../query.js";
import { prose, row, working } from "../ui/blocks.js";
import { button, enable, link, toggle } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { bringIntoSight } from "../ui/motion.js";
import { t, wordOf } from "../words/index.js";
import { HINT_GRADES, Match } from "./match.js";
import { isUndecided, moverOf, nameOf, sideChooser } from "./players.js";
import { newGame, randomRules } from "./starts.js";

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 * @param {Position} opening
 * @param {Setting} setting
 */
export function playView(game, signal, opening, { how }) {
  if (followsNewRules(game)) return h("div");
  const match = new Match(game, opening, signal);
  const board = game.board(match);
  const tools = toolbar(match);
  const rules = h("section", { class: "how" }, h("h2", {}, t("rules-how")), prose(how));
  const status = h("div", { role: "status", class: "status" });
  const note = h("div", { "aria-live": "polite", class: "note" });
  const log = h("ol", { class: "log", tabindex: 0, "aria-labelledby": "log-title" });
  const record = h("section", { class: "record" }, h("h2", { id: "log-title" }, wordOf(game, "log")), log);
  const focusBoard = () =>
    /** @type {HTMLElement | null} */ (view.querySelector('[data-piece][tabindex="0"]'))?.focus({
      preventScroll: true,
    });
  const sides = game.players === 2 ? sideChooser(match, focusBoard) : null;
  const afterwards = whatNext(match);
  const view = h(
    "div",
    { class: "play" },
    h(
      "div",
      { class: "table", "data-single-tap": true },
      status,
      h("div", { class: "stage backdrop" }, board.stage),
      sides,
      board.controls,
      afterwards,
    ),
    h("div", { class: "panel" }, tools.element, note, rules, record),
  );

  /**
   * @param {import("../types.js").Move} move
   * @param {number} index
   */
  const entry = (move, index) => (game.players === 2 ? `${nameOf(moverOf(index))}: ` : "") + board.describe(move);

  match.onChange = (before) => {
    if (followsNewRules(game)) return;
    const { position } = match;
    const { history, answer } = position;
    const hadFocus = view.contains(document.activeElement);
    const isChoosing = game.players === 2 && isUndecided(position);
    const entries = history.map(entry);
    set(view, {
      "data-state": isChoosing ? "choosing" : position.computer_move ? "waiting" : answer,
      "data-turn": history.length,
    });
    board.show(position, before);
    fill(status, h("p", { class: "last" }, entries.at(-1)), h("p", { class: "prompt" }, board.prompt(position)));
    fill(note);
    fill(
      log,
      entries.map((text) => h("li", {}, text)),
    );
    record.hidden = history.length === 0;
    requestAnimationFrame(() => (log.scrollTop = log.scrollHeight));
    if (sides) sides.hidden = !isChoosing;
    afterwards.hidden = answer !== "over";
    tools.refresh();
    const focused = document.activeElement;
    if (hadFocus && (!view.contains(focused) || focused?.closest("[hidden]"))) {
      if (answer === "over") afterwards.querySelector("button")?.focus({ preventScroll: true });
      else focusBoard();
    }
  };
  match.onNote = (text, kind, move) => {
    const title = kind === "hint" && h("strong", {}, t("hint-grade", { grade: match.hintsGiven, of: HINT_GRADES }));
    fill(note, h("div", { class: kind }, title, typeof text === "string" ? h("p", {}, text) : prose(text)));
    if (move) board.point(move);
    if (kind === "hint") bringIntoSight(note);
    tools.refresh();
  };
  match.jobs.onSlow = (stop) => note.appendChild(working(stop));
  match.jobs.onFailure = (error, retry) => {
    const again = isPassing(error) && button(t("retry"), () => (fill(note), retry()), { kind: "small" });
    fill(note, h("div", { class: "warning" }, h("p", {}, reasonFor(error)), again));
  };
  addEventListener("keydown", (event) => shortcut(match, event), { signal });
  match.begin();
  return view;
}

/**
 * A choice in play may change the rules. Every view and the notebook then follow, so the page is drawn again.
 * @param {Game} game
 */
function followsNewRules(game) {
  const params = game.played?.(place().params) ?? place().params;
  if (params === place().params) return false;
  replace({ ...place(), params });
  return true;
}

/** @param {Match} match */
function toolbar(match) {
  const undo = button(t("undo"), () => match.undo(), { icon: "undo", kind: "tile" });
  const redo = button(t("redo"), () => match.redo(), { icon: "redo", kind: "tile" });
  const restart = button(t("restart"), () => match.restart(), { icon: "restart", kind: "tile" });
  const hint = button(t("hint"), () => match.hint(), { icon: "hint", kind: "amber" });
  const mistake = button(t("mistake"), () => match.undoToMistake(), { icon: "mistake" });
  set(mistake, { "data-single-tap": true });
  const warn =
    Boolean(match.game.hasDeadEnds?.(place().params)) &&
    toggle(t("warn"), Boolean(param("warn")), (isOn) => {
      patch({ warn: isOn ? "1" : undefined });
      match.choose({});
    });
  return {
    element: h(
      "div",
      { class: "toolbar" },
      h("div", { class: "tiles" }, undo, redo, restart),
      allows("hints") && [row(hint, mistake), warn],
    ),
    refresh() {
      const { answer, computer_move: computerMove } = match.position;
      enable(undo, match.canUndo);
      for (const element of [restart, mistake]) enable(element, match.canRestart);
      enable(redo, match.canRedo);
      enable(hint, answer !== "over" && !computerMove && match.hintsGiven < HINT_GRADES);
    },
  };
}

/** @param {Match} match */
function whatNext(match) {
  const { game } = match;
  const rules = () => only(place().params, fieldsOf(game.name).setup);
  const surprise = () =>
    match.jobs.aside(async (signal) => go(newGame(game.name, await randomRules(game, rules(), signal))));
  return h(
    "div",
    { class: "afterwards" },
    row(
      button(t("again"), () => go(newGame(game.name, rules())), { icon: "restart" }),
      button(t("surprise"), surprise, { icon: "dice" }),
      allows("investigate") &&
        link(() => ({ ...place(), view: "investigate" }), { class: "button primary" }, t("find-pattern"), icon("next")),
    ),
  );
}

/**
 * @param {Match} match
 * @param {KeyboardEvent} event
 */
function shortcut(match, event) {
  const isElsewhere = event.target instanceof Element && event.target.closest("dialog, input[type=text], textarea");
  const key = event.key.toLowerCase();
  if (isElsewhere || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) match.redo();
  else match.undo();
}
