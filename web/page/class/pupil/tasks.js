// What the teacher has asked of a pupil: a prediction, and a case of the class's table.

/** @import { Memory } from "../screen.js" */
/** @import { Attendance } from "./attendance.js" */
import { misfit } from "../../link/format.js";
import { ownNotebook } from "../../link/notebook.js";
import { Refusal } from "../../query.js";
import { row } from "../../ui/blocks.js";
import { button, field, form, submitButton, textInput } from "../../ui/controls.js";
import { h, set } from "../../ui/dom.js";
import { language, t } from "../../words/index.js";
import { call } from "../api.js";
import { LASTING, caseNamed, nameOfCase, placeOf, resultsIn } from "../lesson.js";
import { reporting } from "../screen.js";
import { SIDES, answerInWords } from "../words.js";

/**
 * A button for each choice, or else a box for numbers.
 * @param {{id: string, label: string, action: string, choices: string[], given?: string | null}} question
 * @param {(answer: string) => unknown} give
 */
function answering({ id, label, action, choices, given }, give) {
  if (choices.length > 0) {
    const buttons = choices.map((choice, index) => {
      const look = { id: `${id}-${index}`, kind: choice === given ? "primary" : "" };
      return set(
        button(answerInWords(choice), () => give(choice), look),
        { "aria-pressed": choice === given },
      );
    });
    return h("div", { class: "row", role: "group", "aria-label": label }, buttons);
  }
  const input = textInput({ inputmode: "decimal", required: true, maxlength: 12, value: given });
  return set(
    form(() => give(input.value.trim()), "row ends", field(label, input, "grow"), submitButton(action)),
    { id },
  );
}

/**
 * @param {Attendance} pupil
 * @param {Element} problem
 */
export function pollTask({ told: { poll, vote }, seat }, problem) {
  if (!poll) return null;
  const { id, question, choices, shown } = poll;
  /** @param {string} answer */
  const give = (answer) => reporting(problem)(call(seat, "PUT /vote", { poll: id, answer }));
  const asked = { id: `vote-${id}`, label: t("class-vote-label"), action: t("class-vote"), choices, given: vote };
  const said = vote ? t("class-voted", { answer: answerInWords(vote) }) : shown && t("class-vote-over");
  return h(
    "section",
    { class: "task" },
    h("h2", {}, question),
    !shown && answering(asked, give),
    said && h("p", { class: "aside" }, said),
  );
}

/**
 * @param {Attendance} pupil
 * @param {Memory} memory
 * @param {Element} problem
 */
export function caseTask(pupil, memory, problem) {
  const { told, lesson } = pupil;
  const [name, { game, setup }, page] = [told.case, lesson, placeOf(lesson)];
  if (!name) return pupil.finished === told.deal && h("p", { class: "task" }, t("class-no-case-left"));
  const work = () => ({ ...setup, ...ownNotebook().read(page) });
  const results = memory.recall(`results ${lesson.page}`, JSON.stringify(work()), () => resultsIn(game, work()));
  const given = results?.get(name);
  const { write } = game.tally;
  const table = write && memory.recall(`table ${told.link}`, language(), () => game.tally.table(setup, LASTING));

  /** @param {string} typed */
  async function record(typed) {
    const count = table?.cases.find(({ at }) => nameOfCase(at) === name)?.value?.split(" ").length ?? 1;
    const parts = SIDES.includes(typed) ? [typed] : typed.split(/[\s,.;-]+/).filter(Boolean);
    const changes = write?.(work(), caseNamed(name ?? ""), parts);
    const isSound = SIDES.includes(typed) || (parts.length === count && parts.every((part) => /^\d+$/.test(part)));
    if (!isSound || !changes || misfit(game.name, changes))
      throw new Refusal({ code: "bad-input", field: null, message: t("class-result-misfit", { count }) });
    ownNotebook().edit(page, changes);
  }
  const asked = table && {
    id: `result-${told.deal}-${name.replaceAll(" ", "")}`,
    label: table.heading,
    action: t("class-record"),
    choices: game.tally.isOfWinners ? SIDES : [],
    given,
  };
  const next = button(t(given ? "class-next-case" : "class-skip-case"), () => reporting(problem)(pupil.nextCase()), {
    id: "next-case",
    kind: given ? "small primary" : "small",
  });
  const status = given ? t("class-recorded", { value: answerInWords(given) }) : !write && t("class-play-it-out");
  return h(
    "section",
    { class: "task", "data-single-tap": true },
    row(h("h2", {}, t("class-your-case", { case: name })), next),
    h("div", {}, asked && answering(asked, (typed) => reporting(problem)(record(typed)))),
    h(
      "p",
      { class: "aside", role: "status" },
      [told.partner && t("class-with", { name: told.partner.name }), status].filter(Boolean).join(" "),
    ),
  );
}
