// A class as a spreadsheet: a row for each result, formula, reason and vote of each pupil.

/** @import { Room } from "./room.js" */
import { only } from "../../link/format.js";
import { pageIn } from "../../link/notebook.js";
import { isRefusal } from "../../query.js";
import { h } from "../../ui/dom.js";
import { t } from "../../words/index.js";
import { LASTING, lessonIn, nameOfCase, resultsIn } from "../lesson.js";
import { answerInWords, titleOfPage } from "../words.js";

/**
 * A spreadsheet would run some texts as formulas, and turn others into numbers or dates.
 * @param {string} text
 */
const asText = (text) => (/^\s*[=+\-@＝＋－＠]|^[\t\r]|^\s*\d[\d\s.,:/e%-]*$/i.test(text) ? `'${text}` : text);

/** @param {string} cell */
const quoted = (cell) => (/^[\p{L}\d]*$/u.test(cell) ? cell : `"${cell.replaceAll('"', '""')}"`);

/**
 * Rules that the library refuses have no table, and their page is exported without one.
 * @param {unknown} error
 */
function orNothing(error) {
  if (!isRefusal(error, "bad-input", "over-limit")) throw error;
  return null;
}

/** @param {Room} room */
export async function exportClass({ pupils, orders, pass }) {
  /** @type {Map<string, Map<string, string | null>>} */
  const truths = new Map();
  const rows = [[t("class-pupil"), t("class-page"), t("class-item"), t("class-answer"), t("class-true-answer")]];
  for (const { name, pages, vote } of pupils) {
    /** @type {string[][]} */
    const own = [];
    for (const link of pages.values()) {
      const [{ game, setup, page }, place] = [lessonIn(link), pageIn(link)];
      const [title, key] = [asText(titleOfPage(place)), page + JSON.stringify(only(setup, game.fields.display ?? {}))];
      if (!truths.has(key)) {
        const table = await game.tally.table(setup, LASTING).catch(orNothing);
        truths.set(key, new Map(table?.cases.map(({ at, value }) => [nameOfCase(at), value])));
      }
      for (const [at, answer] of (await resultsIn(game, place.params).catch(orNothing)) ?? [])
        own.push([title, at, answerInWords(answer), answerInWords(truths.get(key)?.get(at) ?? "")]);
      const { guess, reason } = place.params;
      if (guess) own.push([title, t("class-formula"), asText(guess), ""]);
      if (reason) own.push([title, t("class-reason"), asText(reason), ""]);
    }
    if (vote !== null && orders.poll) {
      const title = titleOfPage(pageIn(orders.link));
      own.push([asText(title), asText(orders.poll.question), answerInWords(vote), ""]);
    }
    rows.push(...(own.length > 0 ? own : [["", "", "", ""]]).map((cells) => [asText(name), ...cells]));
  }
  const text = rows.map((cells) => `${cells.map(quoted).join(t("class-cell-separator"))}\r\n`).join("");
  // Excel reads a file as UTF-8 only after a byte-order mark.
  const href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv" }));
  h("a", { href, download: `${orders.title || pass.code}.csv` }).click();
}
