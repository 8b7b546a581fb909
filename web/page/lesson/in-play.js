// The card with which Why begins once moves have been made: the mistakes so far, and the board as it stands.

/** @import { Block, Game, Params, Position } from "../types.js" */
import { positionAt } from "../play/match.js";
import { moverOf, nameOf } from "../play/players.js";
import { query } from "../query.js";
import { card, prose } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { t } from "../words/index.js";
import { reasonIn } from "./any-size.js";

/**
 * Every move that threw away a win. The library names the first, so it is asked again from after each.
 * @param {NonNullable<Game["from"]>} from
 * @param {Params} params
 * @param {Position<import("../types.js").Move & {board?: string[]}, string[]>} position
 */
async function mistakes(from, params, { start, history }) {
  const boards = [start, ...history.map(({ board }) => board ?? [])];
  const found = [];
  for (let made = 0; made < history.length;) {
    const moves = history.slice(made).map(({ move }) => move);
    /** @type {{answer: string, turn: string}} */
    const verdict = await query({ ...from(params, boards[made]), question: "check", moves });
    if (verdict.answer !== "mistake") break;
    made += Number(verdict.turn);
    const [before, after] = [boards[made - 1], boards[made]].map((board) => board.join(", "));
    found.push(h("li", {}, t("in-play-mistake", { turn: made, who: nameOf(moverOf(made - 1)), before, after })));
  }
  return found.length > 0 ? h("ul", { class: "mistakes" }, found) : h("p", {}, t("in-play-no-mistake"));
}

/**
 * @param {Game} game
 * @param {Params} params
 * @param {Position<any, any>} position
 */
export async function inPlay(game, params, position) {
  const { history, answer, player = "first", board } = position;
  if (!params.moves || (answer === "over" && !game.from)) return [];
  const about = {
    title: t("in-play-title"),
    intro: t("in-play-intro", { count: history.length }),
    kind: "prose full in-play",
  };
  if (!game.from) {
    const { hint_blocks: blocks } = await positionAt(game, params, { hint: "3" });
    return [card(about, prose(blocks ?? []))];
  }
  /** @type {Block[]} */
  const reason = answer === "over" ? [] : await reasonIn(game, game.from(params, board));
  const turn = reason.length > 0 && h("p", {}, t(`in-play-${player}`));
  return [card(about, await mistakes(game.from, params, position), turn, prose(reason))];
}
