// A game in progress is its start and its moves: undo, redo, hints and the computer all replay that list.

/** @import { Block, Game, Move, Params, Position, Question } from "../types.js" */
import { fieldsOf } from "../link/fields.js";
import { items } from "../link/format.js";
import { allows } from "../link/reveal.js";
import { param, patch, place } from "../link/state.js";
import { answerTo, query } from "../query.js";
import { isStill, pause } from "../ui/motion.js";
import { t } from "../words/index.js";
import { Jobs } from "./jobs.js";
import { isUndecided, moverOf, sideHint } from "./players.js";

export const HINT_GRADES = 3;
const THINKING_TIME = 1100;
const UNDECIDED = { computer: undefined, seed: undefined };

/**
 * @template {Move} M
 * @template B
 * @param {Game} game
 * @param {Params} params
 * @param {Question} [further]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Position<M, B>>}
 */
export function positionAt(game, params, further = {}, signal) {
  const { moves, computer, level, seed } = params;
  const progress = game.progress?.(params) ?? { moves: moves ? items(moves) : undefined, computer, level, seed };
  return query({ ...game.start(params), question: "play", ...progress, ...further }, signal);
}

/**
 * @template {Move} [M=Move]
 * @template [B=unknown]
 */
export class Match {
  /** @type {(before?: Position<M, B>) => void} */
  onChange = () => {};
  /** @type {(text: string | Block[], kind: "hint" | "warning" | "plain", move?: string | null) => void} */
  onNote = () => {};
  hintsGiven = 0;
  /** The game as it was before Restart or "Undo to my mistake", until the next move. @type {Params | null} */
  #beforeLeap = null;
  /** The moves that were asked for and are not yet made. @type {Set<string>} */
  #pending = new Set();

  /**
   * @param {Game} game
   * @param {Position<M, B>} position
   * @param {AbortSignal} signal
   */
  constructor(game, position, signal) {
    this.game = game;
    this.position = position;
    this.signal = signal;
    this.jobs = new Jobs(signal);
  }

  get moves() {
    return this.position.history.map(({ move, spelling }) => spelling ?? move);
  }

  get hasOwnMove() {
    return this.moves.some((_, index) => !this.#isComputers(index));
  }

  get canUndo() {
    return this.hasOwnMove || this.#beforeLeap !== null;
  }

  get canRedo() {
    return Boolean(param("redo"));
  }

  get canRestart() {
    return Object.entries({ ...this.#written([]), ...UNDECIDED }).some(([name]) => param(name));
  }

  begin() {
    this.onChange();
    this.#letComputerMove();
    this.#warnOfDeadEnd();
  }

  /**
   * A move is dropped if it is already on its way, or if by its turn it would be the other player's.
   * @param {string | ((position: Position<M, B>) => string | undefined)} move With no comma in it. A function is
   *   called in its turn, and is never dropped as a repeat.
   * @returns {Promise<boolean>} False if it was refused.
   */
  async play(move) {
    const seen = this.position;
    if (seen.computer_move) return false;
    if (typeof move === "string") {
      if (this.#pending.has(move)) return true;
      this.#pending.add(move);
    }
    const isMade = await this.jobs.inTurn(async (signal) => {
      if (this.game.players === 2 && this.position !== seen) return true;
      const made = typeof move === "string" ? move : move(this.position);
      return made !== undefined && this.#commit(this.#after([...this.moves, made], []), signal);
    });
    if (typeof move === "string") this.#pending.delete(move);
    return isMade;
  }

  /** Takes back the last human move and the computer's reply with it, or else a leap that has just been made. */
  undo() {
    return this.jobs.inTurn(async (signal) => {
      if (this.#beforeLeap) return this.#commit(this.#beforeLeap, signal);
      const last = this.moves.length - 1;
      return this.hasOwnMove && this.#commit(this.#rewound(this.#isComputers(last) ? last - 1 : last), signal);
    });
  }

  redo() {
    return this.jobs.inTurn(async (signal) => {
      const undone = items(param("redo"));
      const again = undone.splice(0, this.#isComputers(this.moves.length + 1) ? 2 : 1);
      return again.length > 0 && this.#commit(this.#after([...this.moves, ...again], undone), signal);
    });
  }

  /** Goes back to before every choice but the seat. */
  restart() {
    const changes = () => (this.game.players === 2 ? { ...this.#after([], []), ...UNDECIDED } : this.#rewound(0));
    return this.jobs.inTurn(async (signal) => this.canRestart && this.#leap(changes(), [], signal));
  }

  /**
   * Changes something other than the moves, such as a seat or who begins.
   * @param {Params} changes
   */
  choose(changes) {
    return this.jobs.inTurn((signal) => this.#commit({ ...this.#written(this.moves), ...changes }, signal));
  }

  undoToMistake() {
    return this.jobs.aside(async (signal) => {
      const seen = this.position;
      const way = await this.#wayBack(signal);
      if (!way) return this.onNote(t("mistake-none"), "plain");
      this.jobs.inTurn(async (turn) => seen === this.position && this.#leap(way.changes, way.blocks, turn));
    });
  }

  hint() {
    return this.jobs.aside(async (signal) => {
      const grade = Math.min(this.hintsGiven + 1, HINT_GRADES);
      const ask = () => positionAt(this.game, place().params, { hint: String(grade) }, signal);
      const isChoosing = this.game.players === 2 && isUndecided(this.position);
      const { hint_blocks: blocks, hint_move: move } = await (isChoosing
        ? sideHint(this.game, grade, ask, signal)
        : ask());
      this.hintsGiven = grade;
      if (blocks) this.onNote(blocks, "hint", move);
    });
  }

  /** @param {number} index */
  #isComputers(index) {
    return param("computer") === (index % 2 === 0 ? "first" : "second");
  }

  /** @param {string[]} moves */
  #written(moves) {
    return this.game.written?.(moves) ?? { moves: moves.join(",") };
  }

  /**
   * @param {string[]} moves
   * @param {string[]} undone
   */
  #after(moves, undone) {
    return { ...this.#written(moves), redo: undone.join(",") };
  }

  /** @param {number} kept */
  #rewound(kept) {
    return this.#after(this.moves.slice(0, kept), [...this.moves.slice(kept), ...items(param("redo"))]);
  }

  /**
   * Goes back by many moves at once, in such a way that Undo and the browser's Back both return.
   * @param {Params} changes
   * @param {Block[]} reason
   * @param {AbortSignal} signal
   */
  async #leap(changes, reason, signal) {
    const names = Object.keys(fieldsOf(this.game.name).progress);
    const isMade = await this.#commit(changes, signal, Object.fromEntries(names.map((name) => [name, param(name)])));
    if (isMade) this.onNote([...reason, { kind: "paragraph", text: t("leap-undo") }], "plain");
    return isMade;
  }

  /**
   * @param {Params} changes
   * @param {AbortSignal} signal
   * @param {Params | null} [beforeLeap]
   */
  async #commit(changes, signal, beforeLeap = null) {
    /** @type {Position<M, B>} */
    const next = await positionAt(this.game, { ...place().params, ...changes }, {}, signal);
    if (next.illegal) {
      this.onNote(next.illegal.reason, "warning");
      return false;
    }
    const before = this.position;
    this.position = next;
    this.hintsGiven = 0;
    this.#beforeLeap = beforeLeap;
    this.jobs.dropAsides();
    // The link holds each move as the library writes it, not as it was typed.
    patch({ ...changes, ...("moves" in changes && this.#written(this.moves)) }, { isStep: Boolean(beforeLeap) });
    if (next.answer === "over" && this.game.record) patch(this.game.record(place().params, next));
    this.onChange(before);
    this.#letComputerMove();
    this.#warnOfDeadEnd();
    this.#explainLoss();
    return true;
  }

  async #letComputerMove() {
    const { position } = this;
    const move = position.computer_move;
    if (!move) return;
    await pause(isStill() ? THINKING_TIME / 4 : THINKING_TIME);
    this.jobs.inTurn(
      async (signal) =>
        position === this.position && this.#commit(this.#after([...this.moves, move], []), signal, this.#beforeLeap),
    );
  }

  #warnOfDeadEnd() {
    if (!param("warn") || !this.game.hasDeadEnds?.(place().params) || this.position.answer !== "playing") return;
    this.jobs.aside(async (signal) => {
      if ((await this.#firstMistake(signal)) !== null) this.onNote(t("dead-end"), "warning");
    });
  }

  #explainLoss() {
    const { params } = place();
    if (!this.position.winner || this.position.winner !== params.computer || !allows("hints")) return;
    this.jobs.aside(async (signal) => {
      if ((await this.#firstMistake(signal)) === null && (await this.#isOnWrongSide(signal)))
        this.onNote(t("side-lost"), "plain");
    });
  }

  /** @param {AbortSignal} signal */
  async #isOnWrongSide(signal) {
    const { params } = place();
    const isDuel = params.computer === "first" || params.computer === "second";
    return isDuel && params.computer === (await answerTo(this.game.start(params), signal));
  }

  /**
   * The game as it was just before the first mistake, and what that was.
   * @param {AbortSignal} signal
   */
  async #wayBack(signal) {
    const { game } = this;
    const { params } = place();
    /** @param {string} text */
    const said = (text) => [{ kind: "paragraph", text }];
    const turn = await this.#firstMistake(signal);
    if (turn !== null) {
      const found = t(params.computer === "none" ? `mistake-found-${moverOf(turn - 1)}` : "mistake-found", { turn });
      const blocks = said(game.mistake ? t("mistake-seat") : found);
      return { changes: this.#rewound(turn - 1), blocks };
    }
    if (!(await this.#isOnWrongSide(signal))) return null;
    const blocks = [...said(t("mistake-side")), ...((await game.wrongSide?.(params, signal)) ?? [])];
    return { changes: { ...this.#after([], []), ...UNDECIDED }, blocks };
  }

  /** @param {AbortSignal} signal */
  async #firstMistake(signal) {
    const { params } = place();
    if (this.game.mistake) return this.game.mistake(params, signal);
    if (this.moves.length === 0) return null;
    const question = { ...this.game.start(params), question: "check", moves: this.moves, computer: params.computer };
    /** @type {{answer: string, turn: string}} */
    const verdict = await query(question, signal);
    return verdict.answer === "mistake" ? Number(verdict.turn) : null;
  }
}
