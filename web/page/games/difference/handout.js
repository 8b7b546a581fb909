// A board to play on, and a table of other starts.

/** @import { Params } from "../../types.js" */
import { openQuestion, picture } from "../../lesson/paper.js";
import { lesson } from "../../query.js";
import { table } from "../../ui/blocks.js";
import { h } from "../../ui/dom.js";
import { t } from "../../words/index.js";
import { blackboard, numbersOf, playedOut } from "./setup.js";

const STARTS = [
  ["3", "5"],
  ["3", "4"],
  ["6", "15"],
  ["6", "16"],
  ["10", "35"],
  ["9", "24"],
  ["21", "28"],
];

/**
 * @param {Params} params
 * @param {boolean} isKey
 */
export async function handout(params, isKey) {
  const question = blackboard(numbersOf(params), params);
  const [drawn, games, { order, pattern }] = await Promise.all([
    picture(question, isKey),
    Promise.all(STARTS.map((numbers) => playedOut(numbers, params))),
    lesson(question, "sheet"),
  ]);
  const rows = [
    [t("difference-given"), ...STARTS.map((numbers) => numbers.join(", "))],
    [t("difference-smallest"), ...games.map(({ gcd }) => isKey && gcd)],
    [t("difference-moves"), ...games.map(({ length }) => isKey && length)],
    [t("difference-winner"), ...games.map(({ winner }) => isKey && t(`ordinal-${winner}`))],
  ];
  return [
    h("h3", {}, t("difference-task-board")),
    drawn,
    ...(isKey ? [h("p", {}, order)] : []),
    h("h3", {}, t("difference-task-table")),
    table(null, rows),
    ...openQuestion(t("difference-wonder"), pattern, isKey),
  ];
}
