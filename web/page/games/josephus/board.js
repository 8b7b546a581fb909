// Choosing a seat, and counting round by one, by a turn, by a lap or to the end.

/** @import { Board, Leaving } from "../../types.js" */
/** @import { Match } from "../../play/match.js" */
import { param, patch } from "../../link/state.js";
import { row } from "../../ui/blocks.js";
import { button, radios } from "../../ui/controls.js";
import { fill, h, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { isStill, pause } from "../../ui/motion.js";
import { t } from "../../words/index.js";
import { liveCircle } from "./circle.js";
import { who } from "./setup.js";

/** @typedef {{turns: number, isOneLap?: boolean}} Job How many turns are still to be counted. */

/**
 * @param {Match<Leaving, string[]>} match
 * @returns {Board<Leaving, string[]>}
 */
export function board(match) {
  const count = match.position.start.length;
  const circle = liveCircle(count, pick);
  const spoken = h("p", { class: "unseen", "aria-live": "polite" });
  // Where several are to be left, a second tap is for a friend.
  let seating = Number(param("last") ?? 1) > 1 ? "friend" : "seat";
  /** The counting that is going on by itself; anything else that the reader does ends it. @type {Job | null} */
  let running = null;
  const isRunning = () => running?.turns === Infinity;
  /** Quick taps on "Count one" wait for each other. @type {Promise<unknown>} */
  let counted = Promise.resolve();
  const said = () => Number(param("said") ?? 0);

  /** @param {string} seat */
  function pick(seat) {
    if (match.position.history.length > 0) return match.onNote(t("josephus-seated"), "plain");
    const field = param("seat") ? seating : "seat";
    if (seat === param("seat")) return match.choose({ seat: undefined, friend: undefined });
    return match.choose(seat === param("friend") ? { friend: undefined } : { [field]: seat });
  }

  /**
   * @param {Leaving & {said?: string[]}} turn
   * @param {number} index Among those who speak in it.
   */
  function speak({ counted, said: numbers, step }, index) {
    const number = numbers?.[index] ?? String(BigInt(step) - BigInt(counted.length - 1 - index));
    circle.aim(counted[index], number);
    return t("josephus-says", { who: who(counted[index]), number });
  }

  async function countOne() {
    const [next] = match.position.legal;
    if (!next) return;
    if (said() + 1 >= next.counted.length) return match.play(next.move);
    fill(spoken, speak(next, said()));
    patch({ said: String(said() + 1) });
  }

  /** A tap while a turn is being counted adds one more. */
  function countTurn() {
    if (running && running.turns < Infinity) running.turns += 1;
    else countOn({ turns: 1 });
  }

  /** @param {Job} job */
  async function countOn(job) {
    setRunning(job);
    const [first] = match.position.legal;
    /** @param {Leaving} next */
    const goesOn = (next) => running === job && job.turns > 0 && (!job.isOneLap || next.lap === first.lap);
    const isHurried = () => isStill() || (job.turns > 1 && job.turns < Infinity);
    const beat = Math.max(110, Math.min(380, 4500 / count));
    for (let next = first; next && goesOn(next); [next] = match.position.legal) {
      const { position } = match;
      const isCurrent = () => running === job && position === match.position && !match.signal.aborted;
      const stride = Math.ceil(next.counted.length / 24);
      for (let index = said(); index < next.counted.length && isCurrent() && !isHurried(); index += stride) {
        speak(next, index);
        await pause(Math.max(45, Math.min(beat, (2.5 * beat) / next.counted.length)));
      }
      if (isStill() && job.turns === Infinity && next !== first) await pause(beat / 2);
      if (running !== job || !(await match.play(({ legal }) => legal[0]?.move))) break;
      job.turns -= 1;
    }
    if (running === job) setRunning(null);
  }

  /** @param {Job | null} job */
  function setRunning(job) {
    running = job;
    fill(run, icon(isRunning() ? "pause" : "play"), h("span", {}, t(isRunning() ? "josephus-pause" : "josephus-run")));
  }

  const run = button(t("josephus-run"), () => (isRunning() ? setRunning(null) : countOn({ turns: Infinity })), {
    icon: "play",
    kind: "primary",
  });
  const chooser = radios(
    { legend: t("josephus-seating"), name: "seating", kind: "segments", chosen: seating },
    [
      ["seat", `★ ${t("josephus-me")}`],
      ["friend", `♥ ${t("josephus-my-friend")}`],
    ],
    (value) => (seating = value),
  );
  const one = button(t("josephus-count"), () => {
    setRunning(null);
    counted = counted.then(countOne);
  });
  const steps = row(
    [one, button(t("josephus-turn"), countTurn)].map((each) => set(each, { "data-repeats": true })),
    button(t(param("row") ? "josephus-pass" : "josephus-lap"), () => countOn({ turns: Infinity, isOneLap: true })),
    run,
  );
  const controls = h("div", { class: "counting" }, steps, chooser, spoken);

  return {
    stage: circle.element,
    controls,
    show(position, before) {
      const {
        history,
        legal: [next],
        board: left,
      } = position;
      const last = history.at(-1);
      if (before && history.length !== before.history.length + 1) setRunning(null);
      circle.show(position);
      circle.element.classList.toggle("several-left", !next && left.length > 1);
      if (!next) circle.aim(left[0], left.length > 1 ? "" : left[0]);
      else if (said() > 0) speak(next, Math.min(said(), next.counted.length) - 1);
      else if (last) circle.aim(last.seat, last.step);
      else circle.aim(left[0], "?");
      controls.hidden = !next;
      chooser.hidden = count < 3;
      // It keeps its room, so that the buttons stay where they are.
      chooser.style.visibility = history.length > 0 || !param("seat") ? "hidden" : "";
    },
    prompt({ answer, board: left, history, message }) {
      const seat = param("seat");
      if (answer === "over") {
        const seats = [...left].sort((a, b) => Number(a) - Number(b));
        const last = t(left.length > 1 ? "josephus-last-few" : "josephus-last", { who: seats.map(who).join(", ") });
        if (!seat || !message) return last;
        return param("names") ? `${last} ${message}` : message;
      }
      if (history.length > 0) return t("josephus-left", { count: left.length });
      return seat ? t("josephus-chosen", { who: who(seat) }) : t("josephus-pick");
    },
    describe: ({ seat }) => t("josephus-leaves", { who: who(seat) }),
    point: (seat) => circle.people[Number(seat) - 1]?.classList.add("pointed"),
  };
}
