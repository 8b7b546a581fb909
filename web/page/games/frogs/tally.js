// What a class's joint table needs to know.

/** @import { Reply, Tally } from "../../types.js" */
import { answerTo, lesson } from "../../query.js";
import { t } from "../../words/index.js";
import { isSearched } from "./formula.js";
import { casesOf } from "./results.js";
import { pond, rulesOf } from "./setup.js";

/** @type {Tally} */
export const tally = {
  prediction: "class-predict-moves",

  async table(params, signal) {
    const heading = t("class-fewest-moves");
    if (params.board) {
      /** @type {{ponds: {a: string, b: string, fewest: string | null}[]}} */
      const { ponds } = await lesson(pond(params), "table", signal);
      return { heading, cases: ponds.map(({ a, b, fewest }) => ({ at: { a, b }, value: fewest })) };
    }
    const sizes = isSearched(params) ? "1..4" : "1..5";
    /** @type {Reply<string | null>[]} */
    const rows = await answerTo({ game: "frogs", ...rulesOf(params), a: sizes, b: sizes }, signal);
    const answered = rows.filter(({ error }) => !error);
    return { heading, cases: answered.map(({ asked: { a, b }, answer }) => ({ at: { a, b }, value: answer })) };
  },

  read: casesOf,
  start: ({ board }, at) => (board ? {} : at),
};
