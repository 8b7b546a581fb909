// What a pupil in a class has above every view: who they are, whether their work is sent, and the teacher's tasks.

/** @import { Seat } from "./seat.js" */
import { patch, place } from "../../link/state.js";
import { wrapView } from "../../shell/game-page.js";
import { openDialog, row } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { h, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../words/index.js";
import { addressOf } from "../lesson.js";
import { Memory, update } from "../screen.js";
import { Attendance } from "./attendance.js";
import { duelView } from "./duel.js";
import { rememberAnswers } from "./replies.js";
import { storeSeat } from "./seat.js";
import { caseTask, pollTask } from "./tasks.js";

/** @param {Seat} seat */
export function attend(seat) {
  const pupil = new Attendance(seat);
  const bar = h("aside", { class: "class-bar" });
  const problem = h("p", { role: "alert", class: "problem" });
  const memory = new Memory(draw);
  const [standing, tasks] = [h("div", { class: "standing" }), h("div", { class: "tasks" })];
  bar.append(standing, tasks, problem);

  function draw() {
    const isIn = pupil.state !== "out";
    const isPaused = isIn && pupil.told.paused;
    set(bar, { "aria-label": t("class-title"), "data-state": pupil.state });
    set(document.documentElement, { "data-paused": isPaused });
    if (isPaused) document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    update(standing, standingOf(pupil, draw));
    const { outbox, told } = pupil;
    update(
      tasks,
      h("div", {}, isIn && pupil.state !== "cut" && outbox.problem && h("p", { class: "problem" }, outbox.problem)),
      h("div", { "aria-live": "polite" }, isIn && told.poll && pollTask(pupil, problem)),
      h("div", {}, isIn && !isPaused && told.deal && caseTask(pupil, memory, problem)),
      h("div", { role: "status" }, isPaused && h("p", { class: "paused" }, icon("pause"), t("class-paused"))),
    );
  }

  rememberAnswers(pupil);
  wrapView("play", (usual) => (game, signal, position, setting) => {
    const isSet = pupil.state !== "out" && pupil.isAtStart;
    // A case that is over before it begins has no last move to record it.
    if (isSet && pupil.told.case && position.answer === "over") patch(game.record?.(place().params, position) ?? {});
    const isDuel = isSet && game.players === 2 && pupil.told.partner;
    return isDuel ? duelView(pupil, game, signal, setting) : usual(game, signal, position, setting);
  });
  pupil.addEventListener("change", draw);
  addEventListener("storage", draw);
  addEventListener("drawn", () => {
    document.querySelector("main")?.before(bar);
    draw();
  });
  return pupil;
}

/**
 * @param {Attendance} pupil
 * @param {() => void} redraw
 */
function standingOf(pupil, redraw) {
  const { state, told, outbox } = pupil;
  const isUnsent = outbox.unsent.length > 0;
  const sending = state === "cut" ? "class-offline" : "class-sent";
  const word = state === "out" ? "class-out" : isUnsent ? "class-unsent" : sending;
  function raise() {
    pupil.hand = !pupil.hand;
    pupil.report();
    redraw();
  }
  const hand = button(t("class-hand"), raise, { id: "class-hand", kind: pupil.hand ? "small amber" : "small" });
  const isAstray = !pupil.isAtStart || !place().game;
  return [
    button(told.name, () => openSeat(pupil), { id: "class-seat", kind: "small own-name" }),
    h("span", { class: "sending", "data-unsent": isUnsent }, t(word)),
    state !== "out" && set(hand, { "aria-pressed": pupil.hand }),
    state !== "out" && isAstray && button(t("class-back"), () => pupil.goBack(), { id: "class-back", kind: "small" }),
  ];
}

/** @param {Attendance} pupil */
function openSeat({ told, seat, outbox, state }) {
  function leave() {
    outbox.close();
    storeSeat(null);
    location.replace(addressOf(""));
    location.reload();
  }
  const isUnsent = outbox.unsent.length > 0;
  const again = h("a", { class: "button primary", href: addressOf(`?join=${seat.code}`) }, t("class-join-again"));
  openDialog(
    { title: told.name },
    h("p", {}, state === "out" ? t("class-out-about") : t("class-seat-about", { code: seat.code })),
    h("p", { class: isUnsent ? "caution" : "aside" }, t(isUnsent ? "class-leave-unsent" : "class-leave-about")),
    row(state === "out" && again, button(t("class-leave"), leave)),
  );
}
