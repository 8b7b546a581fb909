// Joining a class, with its code and a name.

/** @import { Pass } from "../api.js" */
/** @import { Seat } from "./seat.js" */
import { tab } from "../../link/shelf.js";
import { reasonFor } from "../../query.js";
import { row } from "../../ui/blocks.js";
import { button, field, form, submitButton, textInput } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { t } from "../../words/index.js";
import { call, follow, isShutOut } from "../api.js";
import { addressOf } from "../lesson.js";
import { openScreen, reporting } from "../screen.js";
import { Outbox } from "./outbox.js";
import { notebookName, storeSeat, storedSeat } from "./seat.js";

/** @param {string} typed */
const tidied = (typed) => typed.replace(/[^a-z\d]/gi, "").toUpperCase();

/** @param {string} [value] */
const codeInput = (value) => textInput({ value, required: true, class: "code", autocapitalize: "characters" });

/** For the home page, while some class can be joined. */
export function joinBox() {
  const code = codeInput();
  const join = () => location.assign(addressOf(`?join=${tidied(code.value)}`));
  return form(join, "row ends join-box", field(t("class-code-label"), code, "grow"), submitButton(t("class-join")));
}

/**
 * @param {string} given The code in the address.
 * @param {(seat: Seat) => void} enter
 */
export function joinScreen(given, enter) {
  const [code, name] = [
    codeInput(tidied(given)),
    textInput({ required: true, maxlength: 60, autocapitalize: "words" }),
  ];
  const problem = h("p", { role: "alert", class: "problem" });
  const claimKey = `class-claim:${code.value}`;
  /** The seat that this device already has in this class. */
  let held = storedSeat()?.code === code.value ? storedSeat() : null;
  /** The number by which the teacher knows this device, while it waits. @type {number | null} */
  let waiting = null;
  let isBusy = false;

  /** @param {Seat} seat */
  function sit(seat) {
    const before = storedSeat();
    if (before && notebookName(before) !== notebookName(seat)) new Outbox(before).close();
    storeSeat(seat);
    tab.remove(claimKey);
    tab.remove(`obeyed:${notebookName(seat)}`);
    enter(seat);
  }

  /** @param {Pass} pass */
  function comeIn(pass) {
    isBusy = true;
    const stop = follow(pass, {
      onNews(told) {
        fill(problem);
        waiting = told.waiting ? told.id : null;
        if (waiting) return draw();
        stop();
        sit({ ...pass, told });
      },
      onLost(error) {
        fill(problem, isShutOut(error) ? t("class-not-let-in") : reasonFor(error));
        if (!isShutOut(error)) return;
        tab.remove(claimKey);
        [held, waiting, isBusy] = [null, null, false];
        draw();
      },
    });
  }

  async function join() {
    if (isBusy) return;
    const pass = { code: tidied(code.value) || "-", secret: "" };
    isBusy = true;
    isBusy = await reporting(problem)(
      call(pass, "POST /pupils", { name: name.value }).then(({ token }) => {
        tab.set(claimKey, JSON.stringify({ ...pass, secret: token }));
        comeIn({ ...pass, secret: token });
      }),
    );
  }

  function content() {
    if (waiting)
      return [
        h("p", {}, t("class-waiting")),
        h("p", { class: "device", role: "status" }, t("class-device", { number: waiting })),
      ];
    const seat = held;
    if (seat) {
      return row(
        button(t("class-continue", { name: seat.told.name }), () => isBusy || comeIn(seat), { kind: "primary" }),
        button(t("class-someone-else"), () => ((held = null), draw())),
      );
    }
    const fields = [field(t("class-code-label"), code), field(t("class-name-label"), name)];
    return form(
      join,
      "stack",
      fields,
      h("p", { class: "aside" }, t("class-join-about")),
      submitButton(t("class-join")),
    );
  }

  async function draw() {
    const title = t("class-join-title");
    fill(openScreen("joining", title), h("section", { class: "card" }, h("h1", {}, title), content(), problem));
    (code.value ? name : code).focus();
  }

  const claim = tab.get(claimKey);
  if (claim) comeIn(JSON.parse(claim));
  return draw;
}
