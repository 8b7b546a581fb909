// What the two-player games share.

/** @import { Game, Option, Params, Player, Position } from "../types.js" */
/** @import { Match } from "./match.js" */
import { param, place } from "../link/state.js";
import { answerTo } from "../query.js";
import { row } from "../ui/blocks.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, wordOf } from "../words/index.js";
import { randomSeed } from "./starts.js";

/** @type {Option[]} */
export const DUEL_OPTIONS = [
  {
    name: "level",
    label: "level",
    kind: "choice",
    choices: [
      ["perfect", "level-perfect"],
      ["good", "level-good"],
      ["easy", "level-easy"],
    ],
  },
  { name: "misere", label: "misere-option", kind: "switch" },
];

/**
 * @param {number} index Of a move, from 0.
 * @returns {Player}
 */
export const moverOf = (index) => (index % 2 === 0 ? "first" : "second");

/** @param {Player} player */
export function nameOf(player) {
  const computer = param("computer") ?? "none";
  return t(computer === "none" ? `player-${player}` : computer === player ? "player-computer" : "player-you");
}

/** @param {Params} params */
export const levelFacts = ({ level }) => (level === "easy" || level === "good" ? [t(`level-${level}-fact`)] : []);

/** @param {Position} position */
export const isUndecided = (position) =>
  !param("computer") && position.history.length === 0 && position.answer === "playing";

/**
 * Whose turn it is and what to do, or who has won.
 * @param {Position} position
 * @param {string} instruction
 */
export function duelPrompt(position, instruction) {
  const { winner, player = "first", computer_move: computerMove } = position;
  const computer = param("computer") ?? "none";
  if (winner) return t(computer === "none" ? `wins-${winner}` : computer === winner ? "wins-computer" : "wins-you");
  if (isUndecided(position)) return t("side-question");
  if (computerMove) return t("turn-computer");
  return `${t(computer === "none" ? `turn-${player}` : "turn-you")} ${instruction}`;
}

/**
 * Help with "First or second?": where to look, which side to take, and why.
 * @param {Game} game
 * @param {number} grade
 * @param {() => Promise<Position>} askAsFirst For the hint that the first player would get.
 * @param {AbortSignal} signal
 * @returns {Promise<Pick<Position, "hint_blocks" | "hint_move">>}
 */
export async function sideHint(game, grade, askAsFirst, signal) {
  if (grade === 1) return { hint_blocks: [{ kind: "paragraph", text: wordOf(game, "side-hint") }] };
  /** @type {Player} */
  const winner = await answerTo(game.start(place().params), signal);
  const side = t(`side-hint-${winner}`);
  if (grade === 2) return { hint_blocks: [{ kind: "paragraph", text: side }] };
  const reason = (await askAsFirst()).hint_blocks ?? [];
  return { hint_blocks: [{ kind: "paragraph", text: `${side} ${t("side-hint-suppose")}` }, ...reason] };
}

/**
 * The answers to "First or second?".
 * @param {Match} match
 * @param {() => void} then
 */
export function sideChooser(match, then) {
  /** @param {string} computer */
  const choose = (computer) =>
    match.choose({ computer, seed: computer === "none" ? undefined : randomSeed() }).then(then);
  return h(
    "div",
    { class: "sides" },
    row(
      button(t("side-first"), () => choose("second"), { kind: "primary" }),
      button(t("side-second"), () => choose("first"), { kind: "primary" }),
      button(t("side-both"), () => choose("none")),
    ),
  );
}
