// The teacher's own view of a class.

/** @import { Pass } from "../api.js" */
import { tab } from "../../link/shelf.js";
import { card, row } from "../../ui/blocks.js";
import { button, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../words/index.js";
import { call } from "../api.js";
import { addressOf } from "../lesson.js";
import { askFirst, openScreen, reporting, update } from "../screen.js";
import { TAUGHT } from "./bar.js";
import { dealCard, lessonCard, pollCard } from "./controls.js";
import { exportClass } from "./export.js";
import { formulas, jointTable } from "./findings.js";
import { invitation } from "./invitation.js";
import { pupilsCard, waitingDevices } from "./pupils.js";
import { Room } from "./room.js";

/** @typedef {(line: string, body?: unknown) => Promise<boolean>} Order Sends a request, and says why if it is refused. */

/** @param {Pass} pass */
export function teacherView(pass) {
  const content = h("div");
  const problem = h("p", { role: "alert", class: "problem floating" });
  /** @type {Order} */
  const order = (line, body) => reporting(problem)(call(pass, line, body)).finally(room.redraw);
  function draw() {
    if (room.isKnown) tab.set(TAUGHT, pass.code);
    else tab.remove(TAUGHT);
    const trouble = h("p", { role: "alert", class: "problem" }, room.problem);
    update(content, trouble, room.isKnown && desk(room, order, reporting(problem)));
  }
  const room = new Room(pass, draw);
  return async () => {
    content.replaceChildren();
    openScreen("teaching", t("class-live")).append(content, problem);
    draw();
  };
}

/**
 * @param {Room} room
 * @param {Order} order
 * @param {(action: Promise<unknown>) => unknown} attempt
 */
function desk(room, order, attempt) {
  const { orders, pass } = room;
  /**
   * @param {"open" | "names" | "truth" | "paused"} name
   * @param {string} label
   */
  function setting(name, label) {
    /** It must not spring back while the request is on its way. @param {boolean} isOn */
    async function change(isOn) {
      const changed = Object.assign(room.orders, { [name]: isOn });
      if (!(await order("PATCH", { [name]: isOn }))) changed[name] = !isOn;
    }
    return toggle(label, orders[name], change, { id: name });
  }
  // The new tab starts with a copy of this one's storage, and so has the key without showing it.
  const project = () => window.open(addressOf(`?projector=${pass.code}`));
  const warning = () => ({
    title: t("class-delete"),
    warning: t("class-delete-warning", { count: room.pupils.length }),
  });
  const erase = () =>
    askFirst(warning(), async () => {
      await call(pass, "DELETE");
      tab.remove(TAUGHT);
      location.replace(addressOf(""));
    });
  const everything = { names: true, truth: true };
  return [
    h(
      "div",
      { class: "masthead" },
      h("h1", {}, orders.title || t("class-live")),
      row(setting("paused", t("class-pause")), button(t("class-project"), project, { id: "project", kind: "primary" })),
    ),
    waitingDevices(room, order),
    h(
      "div",
      { class: "desk" },
      h(
        "div",
        { class: "stack" },
        lessonCard(room, order),
        pupilsCard(room),
        h("section", { class: "card" }, jointTable(room, everything), formulas(room, everything)),
      ),
      h(
        "div",
        { class: "stack" },
        card(
          { title: t("class-joining") },
          setting("open", t("class-open")),
          orders.open && invitation(room, { canChoose: true }),
        ),
        dealCard(room, order),
        pollCard(room, order),
        card(
          { title: t("class-projector") },
          h("div", {}, setting("names", t("class-show-names")), setting("truth", t("class-show-truth"))),
        ),
        card(
          { title: t("class-keeping"), intro: t("class-keeping-about") },
          row(
            button(t("class-export"), () => attempt(exportClass(room)), { id: "export" }),
            button(t("class-delete"), erase, { id: "delete", kind: "danger" }),
          ),
        ),
      ),
    ),
  ];
}
