// The circle or row as it is played: who is in, who is chosen, and where the count has got to.

/** @import { Leaving, Position } from "../../types.js" */
import { items } from "../../link/format.js";
import { param } from "../../link/state.js";
import { fill, s, set, upTo } from "../../ui/dom.js";
import { at, disc, label } from "../../ui/drawing.js";
import { rove } from "../../ui/keys.js";
import { t } from "../../words/index.js";
import { ringLayout } from "./ring.js";
import { rowLayout } from "./row.js";
import { who } from "./setup.js";

/**
 * Where people stand.
 * @typedef {object} Layout
 * @property {number[]} box
 * @property {Element[]} scenery
 * @property {(place: number, text: number) => SVGElement} person
 * @property {SVGElement[]} tags Their names.
 * @property {(seat: number) => {x: number, y: number, size: number}} badge
 * @property {(seat: number, text: string) => void} aim Shows who speaks, and what they say.
 */

/**
 * @param {number} count
 * @param {(seat: string) => void} onPick
 */
export function liveCircle(count, onPick) {
  const isRow = Boolean(param("row"));
  const layout = (isRow ? rowLayout : ringLayout)(count, items(param("names")));
  const { tags } = layout;
  const people = upTo(count).map((seat) =>
    set(layout.person(seat, seat), {
      id: `seat-${seat}`,
      role: "button",
      "data-piece": seat,
      onclick: () => onPick(String(seat)),
    }),
  );
  const badges = s("g");
  const element = s(
    "svg",
    {
      viewBox: layout.box.join(" "),
      class: isRow ? "drawing ring in-a-row" : "drawing ring",
      role: "group",
      "aria-label": t(isRow ? "josephus-board-row" : "josephus-board"),
    },
    s("g", { "aria-hidden": true }, layout.scenery, tags),
    people,
    set(badges, { "aria-hidden": true }),
  );
  rove(element, { wraps: !isRow });

  /**
   * @param {string | undefined} seat
   * @param {string} sign
   */
  function badge(seat, sign) {
    if (!seat) return null;
    const { x, y, size } = layout.badge(Number(seat));
    return at(x, y, disc(0, 0, size, "badge"), label(0, 0, sign, size * 1.3, "sign"));
  }

  return {
    element,
    people,

    /** @param {Position<Leaving, string[]>} position */
    show({ history, answer }) {
      const gone = new Set(history.map(({ seat }) => Number(seat)));
      people.forEach((figure, index) => {
        const seat = String(index + 1);
        const role = seat === param("seat") ? "you" : seat === param("friend") ? "friend" : null;
        const isOut = gone.has(index + 1);
        const words = [who(seat), role && t(`josephus-${role}`), isOut && t("josephus-out")].filter(Boolean).join(", ");
        set(figure, {
          "data-state": isOut ? "out" : (role ?? "in"),
          "aria-label": words,
          "aria-pressed": Boolean(role),
        });
        figure.classList.remove("pointed");
        figure.classList.toggle("survivor", answer === "over" && !isOut);
        tags[index]?.classList.toggle("gone", isOut);
      });
      fill(badges, badge(param("seat"), "★"), badge(param("friend"), "♥"));
    },

    /**
     * @param {string} seat
     * @param {string} text
     */
    aim: (seat, text) => layout.aim(Number(seat), text),
  };
}
