/** @import { Block, Params } from "../../types.js" */
import { openQuestion, printed } from "../../lesson/paper.js";
import { lesson } from "../../query.js";
import { table } from "../../ui/blocks.js";
import { h } from "../../ui/dom.js";
import { t } from "../../words/index.js";
import { named } from "./setup.js";
import { tableOf } from "./table.js";

const SIZES = 16;

/**
 * @param {Params} params
 * @param {boolean} isKey
 */
export async function handout(params, isKey) {
  /** @type {Promise<{task: string, picture: string, roster: string[], question: string, answer: Block[]}>} */
  const asked = lesson({ ...named(params), blank: !isKey }, "sheet");
  const [sheet, { task, heading, sizes }] = await Promise.all([asked, tableOf(params)]);
  // Cells that hold several seats are twice as wide.
  const across = sizes.some(({ seats }) => seats.length > 1) ? SIZES / 2 : SIZES;
  const tables = [sizes.slice(0, across), sizes.slice(across, SIZES)]
    .filter((some) => some.length)
    .map((some) =>
      table(null, [
        [t("josephus-people"), ...some.map(({ n }) => n)],
        [heading, ...some.map(({ seats }) => isKey && seats.join(", "))],
      ]),
    );
  const roster = sheet.roster.map((name) => h("li", {}, name));
  return [
    h("h3", {}, sheet.task),
    printed(sheet.picture, isKey),
    ...(roster.length ? [h("h3", {}, t("josephus-roster")), h("ol", { class: "roster" }, roster)] : []),
    ...(tables.length ? [h("h3", {}, task), ...tables] : []),
    ...openQuestion(sheet.question, sheet.answer, isKey),
  ];
}
