// The view for the wall. It has no controls, and shows names and true answers only when the teacher says so.

/** @import { Pass } from "../api.js" */
import { h } from "../../ui/dom.js";
import { t, wordOf } from "../../words/index.js";
import { openScreen, update } from "../screen.js";
import { formulas, jointTable, votes } from "./findings.js";
import { invitation } from "./invitation.js";
import { Room } from "./room.js";

/** @param {Pass} pass */
export function projector(pass) {
  /** @type {Element} */
  let main = h("main");
  const draw = () =>
    update(main, room.isKnown ? wall(room) : room.problem && h("p", { class: "problem" }, room.problem));
  const room = new Room(pass, draw);
  addEventListener("storage", room.redraw);
  return async () => {
    main = openScreen("projector", t("class-projector"));
    draw();
  };
}

/** @param {Room} room */
function wall(room) {
  const { orders, lesson, pupils, problem } = room;
  const { names, truth, poll, open, paused } = orders;
  const facts = (room.setting?.facts ?? []).map((fact) => h("li", {}, fact));
  const roll = names ? pupils.map(({ name }) => name).join(" · ") : t("class-pupil-count", { count: pupils.length });
  const state = problem ? t("class-wall-stale") : paused && t("class-paused");
  return [
    h(
      "div",
      { class: "heading" },
      h("h1", {}, room.setting?.title ?? wordOf(lesson.game, "name")),
      h("ul", { class: "facts" }, facts),
      h("p", { role: "status", class: "caution" }, state),
    ),
    h(
      "div",
      { class: "middle" },
      poll ? votes(room, { names, votes: poll.shown }) : jointTable(room, { names, truth }),
    ),
    h(
      "div",
      { class: "side" },
      h("div", {}, open && invitation(room)),
      formulas(room, { names, truth }),
      h("p", { class: "roll" }, roll),
    ),
  ];
}
