/** @import { Board, Position } from "../../types.js" */
/** @import { Match } from "../../play/match.js" */
/** @import { Part, Run } from "./pieces.js" */
/** @import { Taking } from "./setup.js" */
import { duelPrompt, isUndecided } from "../../play/players.js";
import { button, enable, field, form, submitButton, textInput } from "../../ui/controls.js";
import { fill, h, set } from "../../ui/dom.js";
import { rove } from "../../ui/keys.js";
import { t } from "../../words/index.js";
import { chooser } from "./classics.js";
import { counters, fitsABoard, fitsARow, pins, queen, tiles } from "./pieces.js";
import { arrow, partsOf, shape } from "./setup.js";

const MOST_BUTTONS = 24;

/**
 * @param {Match<Taking, string[]>} match
 * @returns {Board<Taking, string[]>}
 */
export function board(match) {
  const { width, look: asked } = shape();
  const look = asked === "board" && !fitsABoard(match.position.start) ? "numbers" : asked;
  const stage = h("div", { class: "heap-table", role: "group", "aria-label": t("heaps-board") });
  const listed = h("div", { class: "takings", role: "group", "aria-label": t("heaps-moves") });
  const actions = h("div", { class: "takings" });
  const others = chooser();
  const refreshKeys = [rove(stage), rove(listed)];
  const knock = button(t("heaps-knock"), knockDown, { kind: "primary" });
  /** @type {Run | null} */
  let chosen = null;

  /** @param {string} move */
  const play = (move) => (isUndecided(match.position) ? match.onNote(t("side-needed"), "plain") : match.play(move));

  function knockDown() {
    if (!chosen) return;
    const left = [chosen.from - 1, Number(chosen.part.numbers[0]) - chosen.to].filter(Boolean);
    chosen.part.leave(left.length > 0 ? left : [0]);
  }

  /** @param {Run | null} run */
  function choose(run) {
    chosen = run;
    enable(knock, run !== null);
  }

  /** @param {Position<Taking, string[]>} position */
  const partsIn = ({ board: numbers, legal }) =>
    partsOf(numbers, width).map((part, index) => ({
      numbers: part,
      place: index + 1,
      isAlone: numbers.length === width,
      moves: legal.filter((move) => Number(move.part) === index + 1),
      leave: (/** @type {(string | number)[]} */ result) => void play(`${index + 1}:${result.join("/")}`),
    }));

  /** @param {Part} part */
  function picture(part) {
    if (look === "board") return queen(part, match.position.start);
    if (look === "pins") return pins(part, choose);
    return look === "numbers" ? tiles(part) : counters(part);
  }

  /**
   * Whether a move can be made on the board itself.
   * @param {Taking} move
   * @param {Part[]} parts
   */
  function isOnBoard(move, parts) {
    if (look !== "pins") return stage.querySelector(`[data-piece="${move.move}"]`) !== null;
    const left = move.after.reduce((sum, heap) => sum + Number(heap), 0);
    return fitsARow(parts[Number(move.part) - 1]) && left < Number(move.before[0]);
  }

  /** @param {Taking} example */
  function typedMove(example) {
    const typed = textInput({ class: "code", required: true, placeholder: example.move });
    const label = t(example.move.includes(":") ? "heaps-typed-sum" : "heaps-typed", { example: example.move });
    const spelt = () =>
      typed.value
        .trim()
        .replace(/\s*:\s*/, ":")
        .replace(/[\s,;&]+/g, "/");
    return form(() => play(spelt()), "row ends", field(label, typed), submitButton(t("heaps-play")));
  }

  /** @param {Taking} move */
  const describe = (move) =>
    move.move.includes(":")
      ? t(move.before.length === 1 ? "heaps-in-heap" : "heaps-in-game", { place: move.part, move: arrow(move) })
      : arrow(move);

  /** @param {Taking} move */
  const moveButton = (move) =>
    set(
      button(describe(move), () => play(move.move)),
      { "data-piece": move.move },
    );

  return {
    stage,
    controls: h("div", {}, listed, actions, others),
    show(position) {
      const parts = partsIn(position);
      const caption = look === "board" && h("p", { class: "aside" }, t("heaps-squares"));
      fill(stage, parts.map(picture), caption);
      stage.style.setProperty("--longest", String(Math.max(1, ...position.board.map(Number))));
      set(stage, { "data-player": position.player });
      choose(null);
      const isPlaying = position.answer === "playing" && !isUndecided(position);
      const rest = isPlaying ? position.legal.filter((move) => !isOnBoard(move, parts)) : [];
      fill(listed, rest.length <= MOST_BUTTONS && rest.map(moveButton));
      for (const control of listed.children) enable(control, !position.computer_move);
      fill(actions, isPlaying && look === "pins" && knock, rest.length > MOST_BUTTONS && typedMove(rest[0]));
      others.hidden = isPlaying && position.history.length > 0;
      for (const refresh of refreshKeys) refresh();
    },
    prompt(position) {
      const hasPieces = stage.querySelector("[data-piece]") !== null;
      const way = !hasPieces ? "list" : look === "pins" || look === "board" ? look : "counters";
      return duelPrompt(position, t(`heaps-tap-${way}`));
    },
    describe,
    point(spelling) {
      const move = match.position.legal.find((legal) => legal.move === spelling);
      const pointed = [`[data-piece="${spelling}"]`];
      if (move && look === "pins") {
        const [first, last] = move.after.length > 1 ? move.after.map(Number) : [0, Number(move.after[0])];
        for (let pin = first + 1; pin <= Number(move.before[0]) - last; pin++)
          pointed.push(`[data-piece="${move.part}.${pin}"]`);
      }
      for (const piece of [stage, listed].flatMap((group) => [...group.querySelectorAll(pointed.join())])) {
        piece.classList.add("pointed");
        if (look === "pins") piece.scrollIntoView({ block: "nearest", inline: "center" });
      }
    },
  };
}
