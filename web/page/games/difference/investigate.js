// Finished boards side by side, each on a hundred chart.

/** @import { Case, Params } from "../../types.js" */
/** @import { PlayedOut } from "./setup.js" */
import { misfit, items } from "../../link/format.js";
import { param, patch, place } from "../../link/state.js";
import { Refusal, reasonFor } from "../../query.js";
import { card, legend } from "../../ui/blocks.js";
import { button, field, form, submitButton, textInput } from "../../ui/controls.js";
import { fill, h, s, upTo } from "../../ui/dom.js";
import { at, disc, drawing, label } from "../../ui/drawing.js";
import { t } from "../../words/index.js";
import { numbersOf, playedOut, rising } from "./setup.js";

const LARGEST_CHARTED = 200;

/** The boards that have been shown, by their rules and numbers. @type {Map<string, PlayedOut>} */
const shown = new Map();

/**
 * @param {string} board
 * @param {Params} params
 */
const keyOf = (board, { misere }) => `${board} ${misere}`;

/**
 * The finished boards of two numbers, the smallest first.
 * @param {Params} params
 * @param {"length" | "winner"} value
 * @returns {Case[]}
 */
export function finished(params, value) {
  return items(params.boards)
    .flatMap((board) => {
      const [[a, b, more], game] = [board.split("-"), shown.get(keyOf(board, params))];
      return game && !more ? [{ at: { a, b }, value: game[value] }] : [];
    })
    .sort((one, other) => Number(one.at.b) - Number(other.at.b));
}

/**
 * @param {string | undefined} boards
 * @param {string[]} numbers
 */
export function withBoard(boards, numbers) {
  return [...new Set([...items(boards), rising(numbers).join("-")])].join(",");
}

/**
 * @param {string[]} given
 * @param {PlayedOut} game
 */
function hundredChart(given, { written, final }) {
  const all = rising([...given, ...(written ?? [])]);
  const largest = Number(all.at(-1));
  if (!written || largest > LARGEST_CHARTED) return h("p", { class: "answer" }, final);
  const rows = Math.max(10, Math.ceil(largest / 10));
  const cells = upTo(rows * 10).map((number) => {
    const [isGiven, isWritten] = [given, written].map((numbers) => numbers.includes(String(number)));
    const shape = isGiven
      ? s("rect", { x: -14, y: -14, width: 28, height: 28, rx: 4, class: "given" })
      : isWritten && disc(0, 0, 14, "written");
    return at(
      ((number - 1) % 10) * 30,
      Math.floor((number - 1) / 10) * 30,
      shape,
      label(0, 0, number, 13, isGiven ? "on-amber" : isWritten ? "on-written" : "muted"),
    );
  });
  return drawing({ box: [-16, -16, 302, rows * 30 + 2], label: all.join(", ") }, cells);
}

/** @param {Params} params */
export async function investigate(params) {
  const charts = h("div", { class: "charts" });
  const problem = h("p", { role: "alert", class: "problem" });
  const input = textInput({ required: true, placeholder: "12, 45", oninput: () => fill(problem) });

  /** Each board is asked about once, however often the charts are drawn. @type {Map<string, Promise<PlayedOut>>} */
  const asked = new Map();

  /** @param {string} board */
  function gameOf(board) {
    const game = asked.get(board) ?? playedOut(board.split("-"), params);
    asked.set(board, game);
    game.catch(() => asked.delete(board));
    return game;
  }

  /** @param {string} board */
  async function chart(board) {
    const numbers = board.split("-");
    const title = numbers.join(", ");
    function remove() {
      patch({
        boards: items(param("boards"))
          .filter((other) => other !== board)
          .join(","),
      });
      input.focus();
      draw();
    }
    const body = await gameOf(board).then(
      (game) => {
        shown.set(keyOf(board, params), game);
        return [hundredChart(numbers, game), h("p", {}, game.result)];
      },
      (error) => h("p", { class: "problem" }, reasonFor(error)),
    );
    return h(
      "div",
      { class: "hundred" },
      h(
        "div",
        { class: "hundred-head" },
        h("h3", {}, title),
        button(t("difference-remove", { title }), remove, { icon: "close", kind: "quiet icon-only" }),
      ),
      body,
    );
  }

  async function draw() {
    const boards = param("boards");
    const drawn = await Promise.all(items(boards).map(chart));
    if (boards === param("boards"))
      fill(charts, drawn.length ? drawn : h("p", { class: "empty" }, t("difference-none")));
  }

  async function add() {
    const numbers = numbersOf({ more: input.value });
    const boards = withBoard(param("boards"), numbers);
    try {
      if (misfit("difference", { boards }))
        throw new Refusal({ code: "bad-input", field: null, message: t("difference-limits") });
      // The formula box lists its cases as soon as the notebook changes.
      const board = rising(numbers).join("-");
      shown.set(keyOf(board, params), await gameOf(board));
      if (place().game !== "difference") return;
      patch({ boards });
      input.value = "";
      fill(problem);
      await draw();
    } catch (error) {
      fill(problem, reasonFor(error));
    }
  }

  await draw();
  return [
    card(
      { title: t("difference-charts"), intro: t("difference-charts-intro"), kind: "full" },
      charts,
      legend(["given", t("difference-given")], ["written", t("difference-written")]),
      form(add, "row ends", field(t("difference-another"), input), submitButton(t("difference-finish"))),
      problem,
    ),
  ];
}
