// The Play view of two partners, each on their own device. The class holds the moves, and each page replays them.

/** @import { Game, Setting } from "../../types.js" */
/** @import { Attendance } from "./attendance.js" */
import { patch, place } from "../../link/state.js";
import { Match, positionAt } from "../../play/match.js";
import { reasonFor } from "../../query.js";
import { prose, row } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { fill, h, set } from "../../ui/dom.js";
import { t } from "../../words/index.js";
import { call, isDelay } from "../api.js";

const RETRY_AFTER = 1500;

class Duel extends Match {
  isOwnTurn = () => false;

  /** @type {Match["play"]} */
  async play(move) {
    return this.isOwnTurn() && super.play(move);
  }
}

/**
 * @param {Attendance} pupil
 * @param {Game} game
 * @param {AbortSignal} signal
 * @param {Setting} setting
 */
export async function duelView(pupil, game, signal, { how }) {
  // The class's moves overrule those in the link.
  const fresh = { computer: "none", seed: undefined, moves: undefined, redo: undefined };
  const match = new Duel(game, await positionAt(game, { ...place().params, ...fresh }), signal);
  if (signal.aborted) return h("div");
  patch(fresh);
  const board = game.board(match);
  const { start } = pupil;
  const { id: partner = 0 } = pupil.told.partner ?? {};
  /** A game at another start is over, so this one is the next. */
  function shared() {
    const { duel } = pupil.told;
    return duel.start === start ? duel : { round: duel.round + 1, moves: [] };
  }
  let { round } = shared();
  const side = () => (pupil.told.id < partner === (round % 2 === 1) ? "first" : "second");
  match.isOwnTurn = () => match.position.player === side();

  const status = h("div", { role: "status", class: "status" });
  const note = h("div", { "aria-live": "polite", class: "note" });
  /** @param {unknown} error */
  const warn = (error) => fill(note, h("p", { class: "warning" }, reasonFor(error)));
  const again = () => call(pupil.seat, "POST /duel", { start, round: round + 1 }).catch(warn);
  const afterwards = h("div", { class: "afterwards" }, row(button(t("again"), again, { icon: "restart" })));
  const stage = h("div", { class: "stage backdrop" }, board.stage);
  const view = h(
    "div",
    { class: "play duel" },
    h("div", { class: "table", "data-single-tap": true }, status, stage, board.controls, afterwards),
    h("div", { class: "panel" }, note, h("section", { class: "how" }, h("h2", {}, t("rules-how")), prose(how))),
  );

  /** @param {string[]} moves */
  async function replay(moves) {
    // Only a page that has been tampered with sends a move that is not legal. A new game is the way out.
    if (!(await match.choose({ moves: moves.join(",") })) && moves.length > 0) afterwards.hidden = false;
  }

  /** The last move that was sent, or the moves that were last taken over. */
  let settled = "";
  async function agree() {
    if (signal.aborted) return;
    const [theirs, own] = [shared(), match.moves];
    const isAhead = theirs.round === round && own.slice(0, -1).join() === theirs.moves.join() && own.length > 0;
    const step = JSON.stringify([theirs.round, theirs.moves, own]);
    if (step === settled || (theirs.round === round && own.join() === theirs.moves.join())) return;
    settled = step;
    round = theirs.round;
    if (!isAhead) return replay(theirs.moves);
    await call(pupil.seat, "POST /duel", { start, round, turn: own.length - 1, made: own.at(-1) }).catch((error) => {
      warn(error);
      settled = "";
      if (isDelay(error)) setTimeout(agree, RETRY_AFTER);
      else replay(shared().moves);
    });
  }

  match.onChange = (before) => {
    const { position } = match;
    const { history, answer, winner } = position;
    const name = pupil.told.partner?.name ?? "";
    const isWaiting = answer === "playing" && !match.isOwnTurn();
    set(view, { "data-state": isWaiting ? "waiting" : answer, "data-turn": history.length });
    board.show(position, before);
    const ending = winner && (winner === side() ? t("wins-you") : t("class-duel-wins", { name }));
    const prompt = ending || (isWaiting ? t("class-duel-waiting", { name }) : board.prompt(position));
    const last = history.slice(-1).map((move) => board.describe(move));
    fill(
      status,
      h("p", { class: "last" }, [t(`class-duel-${side()}`, { name }), ...last].join(" ")),
      h("p", { class: "prompt" }, prompt),
    );
    fill(note);
    afterwards.hidden = answer !== "over";
    agree();
  };
  match.onNote = (text) => fill(note, h("div", { class: "warning" }, typeof text === "string" ? text : prose(text)));
  match.jobs.onFailure = (error) => {
    warn(error);
    settled = "";
  };
  pupil.addEventListener("change", agree, { signal });
  match.begin();
  return view;
}
