// The teacher's controls for the whole class: where it is, the deal, pairs and predictions.

/** @import { ViewName } from "../../types.js" */
/** @import { Room } from "./room.js" */
/** @import { Order } from "./view.js" */
import { NEEDED, allows } from "../../link/reveal.js";
import { card, row } from "../../ui/blocks.js";
import { button, enable, field, form, submitButton, textInput, toggle } from "../../ui/controls.js";
import { h, set } from "../../ui/dom.js";
import { t, wordOf } from "../../words/index.js";
import { addressOf, linkFor, nameOfCase, placeOf } from "../lesson.js";
import { SIDES } from "../words.js";
import { levelChooser } from "./bar.js";
import { votes } from "./findings.js";

/** @type {ViewName[]} */
const VIEWS = ["play", "investigate", "why"];

/**
 * @param {Room} room
 * @param {Order} order
 */
export function lessonCard(room, order) {
  const { lesson } = room;
  /**
   * @param {ViewName} view
   * @param {string} reveal
   */
  const send = (view, reveal) => order("PATCH", { link: linkFor({ ...placeOf(room.lesson), view }, reveal) });
  const views = VIEWS.map((view) => {
    // A view brings the level that it needs.
    const bring = () => send(view, allows(NEEDED[view], room.lesson.reveal) ? room.lesson.reveal : NEEDED[view]);
    const look = { id: `send-${view}`, kind: view === lesson.view ? "primary" : "" };
    return set(button(t(`view-${view}`), bring, look), { "aria-pressed": view === lesson.view });
  });
  const facts = (room.setting?.facts ?? []).map((fact) => h("li", {}, fact));
  const change = h(
    "a",
    { class: "button small", href: addressOf("", placeOf({ ...lesson, reveal: "all" })) },
    t("class-change"),
  );
  return card(
    { title: room.setting?.title ?? wordOf(lesson.game, "name") },
    h("div", { class: "setting" }, h("ul", { class: "facts" }, facts), change),
    h("fieldset", {}, h("legend", {}, t("class-send-to")), row(views)),
    levelChooser(lesson.reveal, (level) => send(room.lesson.view, level)),
  );
}

/**
 * @template T
 * @param {T[]} list
 */
const shuffled = (list) =>
  list
    .map((item) => ({ item, place: Math.random() }))
    .sort((one, other) => one.place - other.place)
    .map(({ item }) => item);

/**
 * @param {Room} room
 * @param {Order} order
 */
export function dealCard(room, order) {
  function deal() {
    // Until each page has told the deal of its results, the order keeps what is already done for last.
    const done = new Set(room.pupils.flatMap((pupil) => [...room.resultsOf(pupil).keys()]));
    const cases = (room.table?.cases ?? []).map(({ at }) => nameOfCase(at));
    cases.sort((one, other) => Number(done.has(one)) - Number(done.has(other)));
    return order("PUT /deal", room.orders.deal ? null : { page: room.lesson.page, cases });
  }
  /** Those who are here and have no partner, or one who is not. */
  const alone = () =>
    room.pupils.filter((pupil) => {
      const partner = room.pupil(pupil.partner);
      return room.isHere(pupil) && !(partner && room.isHere(partner));
    });
  function pair() {
    const ids = shuffled(alone()).map(({ id }) => id);
    const pairs = ids.flatMap((one, index) => (index % 2 === 0 ? [{ one, other: ids[index + 1] ?? one }] : []));
    return order("POST /pairs", pairs);
  }
  const part = () =>
    order(
      "POST /pairs",
      room.pupils.map(({ id }) => ({ one: id, other: id })),
    );
  const { deal: dealt } = room.orders;
  const dealing = button(t(dealt ? "class-deal-stop" : "class-deal"), deal, {
    id: "deal",
    kind: dealt ? "amber" : "primary",
  });
  return card(
    { title: t("class-cases"), intro: t("class-deal-about") },
    row(enable(dealing, Boolean(dealt || room.table?.cases.length))),
    h("p", { class: "intro" }, t(room.lesson.game.players === 2 ? "class-pairs-play" : "class-pairs-share")),
    row(
      enable(button(t("class-pair"), pair, { id: "pair" }), alone().length > 1),
      enable(
        button(t("class-part"), part, { id: "part" }),
        room.pupils.some(({ partner }) => partner),
      ),
    ),
  );
}

/**
 * @param {Room} room
 * @param {Order} order
 */
export function pollCard(room, order) {
  const { poll } = room.orders;
  const about = { title: t("class-prediction") };
  if (poll) {
    return card(
      about,
      votes(room, { names: true, votes: true }),
      toggle(t("class-show-votes"), poll.shown, (isOn) => order("PATCH", { votes: isOn }), { id: "show-votes" }),
      button(t("class-poll-end"), () => order("PUT /poll", null), { id: "end-poll" }),
    );
  }
  const { game } = room.lesson;
  const question = textInput({ required: true, maxlength: 200, value: t(game.tally.prediction) });
  /** @param {string[]} choices */
  const ask = (choices) =>
    question.reportValidity() && order("PUT /poll", { question: question.value.trim(), choices });
  const usual = game.players === 2 ? SIDES : [];
  const asking = form(
    () => ask(usual),
    "stack",
    field(t("class-question"), question),
    row(
      submitButton(t(game.players === 2 ? "class-ask-side" : "class-ask-number")),
      game.players === 2 && button(t("class-ask-number"), () => ask([])),
    ),
  );
  return card(about, set(asking, { id: `ask-${game.name}` }));
}
