/** @import { Board, Cut, Position } from "../../types.js" */
/** @import { Match } from "../../play/match.js" */
import { duelPrompt, isUndecided, moverOf, nameOf } from "../../play/players.js";
import { legend } from "../../ui/blocks.js";
import { field, form, submitButton, textInput } from "../../ui/controls.js";
import { fill, h, s, set } from "../../ui/dom.js";
import { drawing, isNarrow, label } from "../../ui/drawing.js";
import { rove } from "../../ui/keys.js";
import { animate, isStill } from "../../ui/motion.js";
import { t } from "../../words/index.js";
import { sides } from "./setup.js";
import { MOST_SQUARES, PHONE_VIEW, VIEW, fitted, split, tile, tiling } from "./tiling.js";

const MOST_BUTTONS = 8;

/**
 * @param {Match<Cut, string[]>} match
 * @returns {Board<Cut, string[]>}
 */
export function board(match) {
  const view = isNarrow() ? PHONE_VIEW : VIEW;
  const table = drawing({ box: view, label: t("euclid-name") });
  const key = h("div");
  const controls = h("div", { class: "cuts", role: "group", "aria-label": t("euclid-how-many") });
  const refreshKeys = rove(controls);
  /** @type {Element[]} */
  let squares = [];
  const cuts = () => [...match.position.legal].sort((x, y) => Number(x.times) - Number(y.times));

  /** @param {number} times */
  const preview = (times) => squares.forEach((square, index) => square.classList.toggle("doomed", index < times));

  /** @param {string} move */
  const play = (move) => (isUndecided(match.position) ? match.onNote(t("side-needed"), "plain") : match.play(move));

  /** @param {Cut} cut */
  const handlers = ({ move, times }) => ({
    onclick: () => play(move),
    onpointerenter: () => preview(Number(times)),
    onpointerleave: () => preview(0),
  });

  /** @param {Position<Cut, string[]>} position */
  function drawRectangle({ board: pair, start, history, answer }) {
    const isOver = answer === "over";
    const shown = isOver ? start : pair;
    const box = fitted(shown, view);
    const all = cuts();
    const deepest = all.length <= MOST_SQUARES ? all.at(-1) : undefined;
    const parts = deepest ? split(box, pair, deepest) : null;
    squares = (parts?.squares ?? []).map((square, index) => {
      const size = Math.min(26, square.width * 0.6);
      return s(
        "g",
        { class: `cuttable ${moverOf(history.length)}`, ...handlers(all[index]) },
        s("rect", square),
        size >= 10 && label(square.x + square.width / 2, square.y + square.height / 2, index + 1, size),
      );
    });
    const height = label(0, 0, shown[1], 30, "length");
    set(height, {
      transform: `translate(${box.x - 28} ${box.y + box.height / 2})${shown[1].length > 2 ? " rotate(-90)" : ""}`,
    });
    const shape = s("g", {}, isOver ? tiling(box, start, history) : s("rect", { ...box, class: "cloth" }), squares);
    const lengths = s("g", {}, label(box.x + box.width / 2, box.y - 24, shown[0], 30, "length"), height);
    fill(
      set(table, { "aria-label": t(isOver ? "euclid-tiled" : "euclid-board", { sides: sides(shown) }) }),
      shape,
      lengths,
    );
    return { box, shape, lengths };
  }

  /**
   * The squares fall away, and what is left grows to fill the table.
   * @param {ReturnType<typeof drawRectangle>} drawn
   * @param {string[]} pair Before the cut.
   * @param {Position<Cut, string[]>} position
   */
  function showCut({ box, shape, lengths }, pair, { history, answer }) {
    const { rest, squares: gone, side, isAcross } = split(fitted(pair, view), pair, history[history.length - 1]);
    const offcut = s(
      "g",
      { class: "offcut" },
      gone.map((square) => tile(square, moverOf(history.length - 1), side)),
    );
    const away = isAcross ? "translate(70px, 24px) rotate(7deg)" : "translate(24px, 70px) rotate(-5deg)";
    table.append(offcut);
    animate(offcut, [{ opacity: 1 }, { opacity: 1, offset: 0.5 }, { opacity: 0, transform: away }], {
      duration: 600,
      fill: "both",
    }).then(() => offcut.remove());
    const scale = rest.width / box.width;
    const small = { transform: `translate(${rest.x - box.x * scale}px, ${rest.y - box.y * scale}px) scale(${scale})` };
    animate(shape, answer === "over" ? [{ opacity: 0 }, { opacity: 1 }] : [small, { transform: "none" }], {
      duration: 450,
      delay: 450,
    });
    animate(lengths, [{ opacity: 0 }, { opacity: 1 }], { duration: 250, delay: 750 });
  }

  /** @param {Cut} cut */
  function cutButton(cut) {
    const attributes = {
      type: "button",
      class: "button cut",
      "data-piece": cut.times,
      onfocus: (/** @type {{target: Element}} */ { target }) =>
        target.matches(":focus-visible") && preview(Number(cut.times)),
      onblur: () => preview(0),
    };
    return h(
      "button",
      { ...attributes, ...handlers(cut) },
      t("euclid-cut", { count: cut.times }),
      h("small", {}, `→ ${sides(cut.board)}`),
    );
  }

  /** @param {string[]} pair */
  function cutForm(pair) {
    const [short, long] = [...pair].sort((x, y) => Number(x) - Number(y));
    const times = textInput({
      inputmode: "numeric",
      required: true,
      pattern: "[0-9]+",
      "data-piece": "times",
      onkeydown: (event) => event.stopPropagation(),
    });
    return form(
      () => play(`${long}-${times.value}*${short}`),
      "row ends",
      field(t("euclid-how-many"), times),
      submitButton(t("euclid-cut-them")),
    );
  }

  return {
    stage: h("div", { class: "workbench" }, table, key),
    controls,
    show(position, before) {
      const drawn = drawRectangle(position);
      if (before && position.history.length === before.history.length + 1 && !isStill())
        showCut(drawn, before.board, position);
      fill(key, legend(["first", nameOf("first")], ["second", nameOf("second")]));
      fill(controls, position.legal.length > MOST_BUTTONS ? cutForm(position.board) : cuts().map(cutButton));
      for (const control of controls.querySelectorAll("button"))
        set(control, { "aria-disabled": Boolean(position.computer_move) });
      controls.hidden = isUndecided(position) || position.answer === "over";
      refreshKeys();
    },
    prompt: (position) => duelPrompt(position, t("euclid-tap")),
    describe: ({ times, board: pair }) => t("euclid-move", { count: times, sides: sides(pair) }),
    point(move) {
      const times = cuts().find((cut) => cut.move === move)?.times;
      preview(Number(times ?? 0));
      controls.querySelector(`[data-piece="${times}"]`)?.classList.add("pointed");
    },
  };
}
