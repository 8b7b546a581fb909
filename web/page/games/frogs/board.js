/** @import { Board, Hop } from "../../types.js" */
/** @import { Match } from "../../play/match.js" */
import { fill, h, s, set } from "../../ui/dom.js";
import { at, label } from "../../ui/drawing.js";
import { rove } from "../../ui/keys.js";
import { animate, arc, shake } from "../../ui/motion.js";
import { t } from "../../words/index.js";
import { animal, lilyPad, shore } from "./art.js";
import { scrollable } from "./scrolling.js";
import { cellsOf } from "./setup.js";

const [PITCH, ROW] = [100, 108];
/** Below this many pixels a pad is too small for a finger, and the pond scrolls instead. */
const LEAST_PAD = 29;

/**
 * @param {Match<Hop, string>} match
 * @returns {Board<Hop, string>}
 */
export function board(match) {
  const { rows, columns, cells } = cellsOf(match.position.start);
  /** @param {number | string} cell */
  const spot = (cell) =>
    /** @type {const} */ ([
      ((Number(cell) - 1) % columns) * PITCH + PITCH / 2,
      Math.floor((Number(cell) - 1) / columns) * ROW,
    ]);
  const pads = new Map(
    cells.map(({ number }) => {
      const target = s("rect", { x: -49, y: -76, width: 98, height: rows > 1 ? ROW - 2 : 130, rx: 16, class: "halo" });
      const tag =
        rows > 1 ? label(-38, 23, number, 17, "number") : label(0, 42, number, Math.min(34, 8 + columns * 2), "number");
      return [
        number,
        set(at(...spot(number), target, lilyPad(), tag), {
          role: "button",
          class: "pad",
          "data-piece": number,
          onclick: () => tap(number),
        }),
      ];
    }),
  );
  const animals = s("g", { "aria-hidden": true, class: "animals" });
  const width = columns * PITCH;
  const [top, height] = rows > 1 ? [-100, rows * ROW + 35] : [-195, 265];
  const pond = s(
    "svg",
    { viewBox: `-8 ${top} ${width + 16} ${height}`, class: "drawing", role: "group", "aria-label": t("frogs-board") },
    [...pads.values()],
    animals,
  );
  pond.style.minWidth = `${columns * LEAST_PAD}px`;
  const viewport = h("div", { class: "pond", tabindex: -1 }, pond);
  const { frame, bringIntoView } = scrollable(viewport);
  rove(pond);
  /** @type {Map<number, Element>} */
  let sitters = new Map();
  /** The moves of an animal that has been tapped and has more than one. @type {Hop[]} */
  let choices = [];

  /** @param {Hop[]} hops */
  function offer(hops) {
    choices = hops;
    pads.forEach((pad, cell) =>
      pad.classList.toggle(
        "pointed",
        hops.some(({ to }) => Number(to) === cell),
      ),
    );
  }

  /** @param {number} cell */
  async function tap(cell) {
    const chosen = choices.find(({ to }) => Number(to) === cell);
    const own = match.position.legal.filter(({ from }) => Number(from) === cell);
    offer(own.length > 1 ? own : []);
    if (own.length > 1) return match.onNote(t("frogs-where"), "plain");
    if (!(await match.play((chosen ?? own[0])?.move ?? String(cell)))) shake(sitters.get(cell));
  }

  /**
   * @param {string} from
   * @param {string} to
   * @param {Hop} hop
   */
  function leap(from, to, { kind }) {
    const [[x0, y0], [x1, y1]] = [spot(from), spot(to)];
    const mover = sitters.get(Number(to));
    if (mover?.parentNode) animals.append(mover.parentNode);
    const [lift, duration] = kind === "jump" ? [rows > 1 ? 60 : 100, 520] : [26, 300];
    animate(mover, arc(x0 - x1, y0 - y1, lift, Math.sign(x0 - x1) * 16), { duration, easing: "linear" });
    const dip = [{ transform: "none" }, { transform: "translateY(4px) scale(1.07)" }, { transform: "none" }];
    animate(pads.get(Number(to))?.querySelector(".lily"), dip, { duration: 350, delay: duration });
  }

  return {
    stage: h("div", { class: rows > 1 ? "landscape deep" : "landscape" }, rows === 1 && shore(), frame),
    show({ board: now, history, answer }, before) {
      const present = cellsOf(now).cells;
      sitters = new Map(
        present.filter(({ content }) => content !== "_").map(({ number, content }) => [number, animal(content)]),
      );
      fill(
        animals,
        [...sitters].map(([cell, sitter]) => at(...spot(cell), sitter)),
      );
      for (const { number, content } of present) {
        const what = t(content === "A" ? "frogs-A" : content === "B" ? "frogs-B" : "frogs-empty");
        pads.get(number)?.setAttribute("aria-label", t("frogs-pad", { number, what }));
      }
      offer([]);
      const gained = before ? history.length - before.history.length : 0;
      const hop = (gained === 1 ? history : (before?.history ?? [])).at(-1);
      // Whatever can move next is beside a free pad, and the newest of those is where the last move began.
      const latest = history.length > 0 ? Number(history[history.length - 1].from) : now.indexOf("_") + 1;
      bringIntoView(rows > 1 ? [] : [pads.get(Math.max(1, latest - 2)), pads.get(Math.min(columns, latest + 2))]);
      if (hop && gained === 1) leap(hop.from, hop.to, hop);
      if (hop && gained === -1) leap(hop.to, hop.from, hop);
      if (answer === "over" && gained === 1) {
        [...sitters.values()].forEach((sitter, index) =>
          animate(sitter, arc(0, 0, 34), { duration: 380, delay: 650 + index * 70, fill: "none" }),
        );
      }
    },
    prompt({ answer, history }) {
      if (answer === "playing") return history.length ? t("frogs-sofar", { count: history.length }) : t("frogs-begin");
      return t(answer === "over" ? "frogs-solved" : "frogs-stuck", { count: history.length });
    },
    describe: ({ colour, from, to }) => t("frogs-hop", { what: t(`frogs-${colour}`), from, to }),
    point(move) {
      const hop = match.position.legal.find((legal) => legal.move === move);
      const ends = hop ? [pads.get(Number(hop.from)), pads.get(Number(hop.to))] : [];
      ends[0]?.classList.add("pointed");
      bringIntoView(ends);
    },
  };
}
