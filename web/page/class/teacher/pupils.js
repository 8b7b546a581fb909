// Who is where and who is stuck; one pupil's notebook; and devices that wait to be let in.

/** @import { Pupil, Room } from "./room.js" */
/** @import { Order } from "./view.js" */
import { receive } from "../../link/handed.js";
import { only } from "../../link/format.js";
import { isBlank, pageIn, workOf } from "../../link/notebook.js";
import { card, openDialog, row, scroller, table } from "../../ui/blocks.js";
import { button, field, form, select, submitButton, textInput } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../words/index.js";
import { call } from "../api.js";
import { addressOf, lessonIn, nameOfCase } from "../lesson.js";
import { askFirst, reporting } from "../screen.js";
import { titleOfPage } from "../words.js";
import { formulaOf } from "./findings.js";

const MINUTE = 60_000;
/** With no move and nothing written for so many minutes, a pupil may be stuck. */
const QUIET_MINUTES = 3;

/**
 * @param {Room} room
 * @param {Pupil} pupil
 */
function standingOf(room, pupil) {
  const presence = room.present.get(pupil.id);
  const quiet = Math.floor((room.now - Math.max(presence?.moved ?? 0, pupil.worked)) / MINUTE);
  if (!presence || !room.isHere(pupil)) return { kind: "absent", text: t("class-absent") };
  if (presence.hand) return { kind: "stuck", text: t("class-asks-for-help") };
  if (presence.away) return { kind: "absent", text: t("class-away") };
  if (quiet >= QUIET_MINUTES && !room.orders.paused)
    return { kind: "stuck", text: t("class-quiet", { minutes: quiet }) };
  return { kind: "busy", text: t("class-working") };
}

/**
 * @param {Room} room
 * @param {Pupil} pupil
 */
function whereIs(room, pupil) {
  const link = room.present.get(pupil.id)?.link;
  if (!link) return "";
  if (!pageIn(link).game) return t("class-at-home");
  const { game, view, setup, page } = lessonIn(link);
  const numbers = Object.entries(only(setup, game.fields.numbers)).filter(([, value]) => /^\d+$/.test(value ?? ""));
  const start = view === "play" && nameOfCase(/** @type {Record<string, string>} */ (Object.fromEntries(numbers)));
  return [page !== room.lesson.page && titleOfPage(pageIn(link)), t(`view-${view}`), start].filter(Boolean).join(" · ");
}

/** @param {Room} room */
export function pupilsCard(room) {
  const { pupils } = room;
  const truths = new Map(room.table?.cases.map(({ at, value }) => [nameOfCase(at), value]));
  const lines = pupils.map((pupil) => {
    const { id, name } = pupil;
    const [{ kind, text }, partner] = [standingOf(room, pupil), room.pupil(pupil.partner)];
    const results = [...room.resultsOf(pupil)];
    const wrong = results.filter(([at, answer]) => (truths.get(at) ?? answer) !== answer).length;
    const { guess, reason } = room.pageOf(pupil);
    return [
      [
        button(name, () => openPupil(room, id), { id: `pupil-${id}`, kind: "small own-name" }),
        partner && h("small", {}, t("class-with", { name: partner.name })),
      ],
      [h("span", { class: `state ${kind}` }, text), h("small", {}, whereIs(room, pupil))],
      [results.length, wrong > 0 && h("small", { class: "wrong" }, t("class-wrong", { count: wrong }))],
      [
        guess && h("code", { "data-kind": formulaOf(room, pupil)?.kind }, guess),
        reason && h("p", { class: "reason-given" }, reason),
      ],
    ];
  });
  const headings = [t("class-pupil"), t("class-where"), t("class-results"), t("class-thinking")];
  const title = t("class-pupil-count", { count: pupils.length });
  const stuck = pupils.filter((pupil) => standingOf(room, pupil).kind === "stuck").map(({ name }) => name);
  return card(
    { title, kind: "pupils" },
    h("p", { role: "status", class: "caution" }, stuck.length > 0 && t("class-stuck", { names: stuck.join(", ") })),
    pupils.length > 0 ? scroller(title, table(headings, lines)) : h("p", { class: "empty" }, t("class-nobody")),
  );
}

/**
 * @param {Room} room
 * @param {number} id
 */
function openPupil(room, id) {
  const pupil = room.pupil(id);
  if (!pupil) return;
  const problem = h("p", { role: "alert", class: "problem" });
  /** @type {Order} */
  const order = (line, body) => reporting(problem)(call(room.pass, line, body));
  const name = textInput({ value: pupil.name, required: true, maxlength: 60 });
  const rename = async () => (await order(`PATCH /pupils/${id}`, { name: name.value })) && dialog.close();
  const others = room.pupils.filter((other) => other.id !== id).map((other) => [String(other.id), other.name]);
  const partners = select([[String(id), t("class-no-partner")], ...others], String(pupil.partner ?? id), {
    onchange: (event) => order("POST /pairs", [{ one: id, other: Number(event.target.value) }]),
  });
  function remove() {
    dialog.close();
    const about = { title: t("class-remove"), warning: t("class-remove-warning", { name: pupil?.name ?? "" }) };
    askFirst(about, () => call(room.pass, `DELETE /pupils/${id}`));
  }
  const links = [...pupil.pages.values()].filter((link) => !isBlank(workOf(pageIn(link))));
  const pages = links.map((link) => {
    const page = pageIn(link);
    const { guess, reason } = page.params;
    // It opens in the game's own views, as work that was handed in, and is kept only as long as this tab.
    const open = () =>
      location.assign(addressOf("", receive({ name: pupil.name, pages: links, at: link }, { isLasting: false })));
    return h(
      "section",
      { class: "stack pupil-page" },
      row(
        h("h3", {}, titleOfPage(page)),
        button(t("class-open-page"), () => (dialog.close(), open()), { kind: "small" }),
      ),
      guess && h("code", {}, guess),
      reason && h("p", { class: "reason-given" }, reason),
    );
  });
  const dialog = openDialog(
    { title: pupil.name },
    pages.length > 0 ? pages : h("p", { class: "empty" }, t("class-no-work")),
    form(rename, "row ends", field(t("class-name"), name, "grow"), submitButton(t("class-rename"))),
    field(t("class-partner"), partners),
    row(button(t("class-remove"), remove, { kind: "danger" })),
    problem,
  );
}

/**
 * @param {Room} room
 * @param {Order} order
 */
export function waitingDevices(room, order) {
  /** @param {number} id */
  const approve = (id) => order(`POST /pupils/${id}/approval`);
  /** @param {Pupil} device */
  function admitNamesake({ id, name }) {
    const taken = room.pupils.map((pupil) => pupil.name.toLowerCase());
    let number = 2;
    while (taken.includes(`${name} ${number}`.toLowerCase())) number++;
    return order(`PATCH /pupils/${id}`, { name: `${name} ${number}` });
  }
  const lines = room.waiting.map((device) => {
    const { id, claims } = device;
    const owner = room.pupil(claims);
    const said = t("class-claim", { name: owner?.name ?? device.name, number: id });
    return h(
      "li",
      { id: `device-${id}` },
      h("span", {}, said, owner && room.isHere(owner) && h("strong", {}, " ", t("class-claim-doubt"))),
      row(
        button(t("class-approve"), () => approve(id), { kind: "small primary" }),
        button(t("class-namesake"), () => admitNamesake(device), { kind: "small" }),
        button(t("class-refuse"), () => order(`DELETE /pupils/${id}`), { kind: "small" }),
      ),
    );
  });
  // When the laptop's address has changed, a whole class comes back at once.
  const undoubted = () =>
    room.waiting.filter(({ claims }, _, all) => {
      const owner = room.pupil(claims);
      return owner && !room.isHere(owner) && all.filter((other) => other.claims === claims).length === 1;
    });
  const count = undoubted().length;
  const all = button(t("class-approve-all", { count }), () => undoubted().forEach(({ id }) => approve(id)), {
    id: "approve-all",
  });
  const notice = h("div", { class: "caution claims" }, h("ul", {}, lines), count > 1 && all);
  return h("div", { "aria-live": "polite" }, lines.length > 0 && notice);
}
