/** @import { Board, Subtraction } from "../../types.js" */
/** @import { Match } from "../../play/match.js" */
import { duelPrompt, isUndecided, moverOf, nameOf } from "../../play/players.js";
import { legend } from "../../ui/blocks.js";
import { fill, h, set } from "../../ui/dom.js";
import { rove } from "../../ui/keys.js";
import { animate, arc, shake } from "../../ui/motion.js";
import { t } from "../../words/index.js";
import { rising } from "./setup.js";

/** @param {Subtraction} subtraction */
const describe = ({ larger, smaller, move }) => `${larger} − ${smaller} = ${move}`;

/**
 * @param {Match<Subtraction, string[]>} match
 * @returns {Board<Subtraction, string[]>}
 */
export function board(match) {
  const sum = h("p", { class: "sum", "aria-hidden": true });
  const tray = h("div", { class: "tokens", role: "group", "aria-label": t("difference-board") });
  const key = h("div");
  const refreshKeys = rove(tray);
  /** @type {Map<string, HTMLElement>} */
  const tokens = new Map();
  /** @type {string | null} */
  let held = null;

  /** @param {string | null} number */
  function hold(number) {
    held = number;
    tokens.forEach((token, own) => set(token, { "aria-pressed": own === number }));
    const last = match.position.history.at(-1);
    fill(sum, number ? `${number} − ?` : last ? describe(last) : "? − ?");
  }

  /** @param {string} number */
  async function tap(number) {
    if (isUndecided(match.position)) return match.onNote(t("side-needed"), "plain");
    if (match.position.answer !== "playing" || match.position.computer_move) return;
    const other = held;
    hold(other ? null : number);
    if (!other || other === number) return;
    if (!(await match.play(rising([other, number]).reverse().join("-")))) shake(sum);
  }

  /** @param {string[]} numbers */
  function lay(numbers) {
    const wanted = new Set(numbers);
    for (const [number, token] of tokens) {
      if (!wanted.has(number) && tokens.delete(number)) token.remove();
    }
    // Tokens that stay are never moved in the document, so the focus stays too.
    numbers.forEach((number, index) => {
      if (tokens.has(number)) return;
      const token = h("button", { type: "button", "data-piece": number, onclick: () => tap(number) }, number);
      tokens.set(number, token);
      tray.insertBefore(token, tray.children[index] ?? null);
    });
    tray.classList.toggle("crowded", numbers.length > 18);
    refreshKeys();
  }

  return {
    stage: h("div", { class: "slate" }, sum, tray, key),
    show({ board: numbers, history }, before) {
      const places = new Map([...tokens].map(([number, token]) => [number, token.getBoundingClientRect()]));
      const writers = new Map(history.map(({ move }, index) => [move, moverOf(index)]));
      lay(numbers);
      tokens.forEach((token, number) => set(token, { class: `token ${writers.get(number) ?? "given"}` }));
      hold(null);
      fill(key, legend(["given", t("difference-given")], ["first", nameOf("first")], ["second", nameOf("second")]));
      if (!before) return;
      const origin = sum.getBoundingClientRect();
      const now = [...tokens].map(([number, token]) => ({
        token,
        from: places.get(number),
        to: token.getBoundingClientRect(),
      }));
      for (const { token, from, to } of now) {
        if (!from) animate(token, arc(origin.x + origin.width / 2 - to.x, origin.y - to.y, 40), { duration: 500 });
        else if (from.x !== to.x || from.y !== to.y)
          animate(token, arc(from.x - to.x, from.y - to.y, 0), { duration: 350 });
      }
    },
    prompt: (position) =>
      (position.winner ? `${t("difference-full")} ` : "") + duelPrompt(position, t("difference-tap")),
    describe,
    point(move) {
      const subtraction = match.position.legal.find((legal) => legal.move === move);
      if (subtraction)
        for (const number of [subtraction.larger, subtraction.smaller]) tokens.get(number)?.classList.add("pointed");
    },
  };
}
