// What a class's joint table needs to know.

/** @import { Reply, Tally } from "../../types.js" */
import { items } from "../../link/format.js";
import { answerTo, isRefusal } from "../../query.js";
import { t } from "../../words/index.js";
import { blackboard, rising } from "./setup.js";

const SIZES = "1..12";
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** The length of each board that has been asked about, which no rule changes. @type {Map<string, string | null>} */
const lengths = new Map();

/** @type {Tally} */
export const tally = {
  prediction: "class-predict-winner",

  async table(_, signal) {
    /** @type {Reply<string>[]} */
    const rows = await answerTo({ game: "difference", question: "length", a: SIZES, b: SIZES }, signal);
    const pairs = rows.filter(({ error, asked }) => !error && Number(asked.a) < Number(asked.b));
    for (const { asked, answer } of pairs) lengths.set(`${asked.a}-${asked.b}`, answer);
    const cases = pairs.map(({ asked: { a, b }, answer }) => ({ at: { a, b }, value: answer }));
    return { heading: t("class-game-length"), cases };
  },

  /** A page lists only the boards that were finished, so their lengths are asked for. */
  async read({ boards }, signal) {
    const cases = [];
    for (const numbers of items(boards).map((board) => rising(board.split("-")))) {
      const key = numbers.join("-");
      const ask = () => answerTo({ ...blackboard(numbers, {}), question: "length" }, signal);
      if (!lengths.has(key))
        lengths.set(key, await ask().catch((error) => (isRefusal(error, "bad-input") ? null : Promise.reject(error))));
      const [at, value] = [
        Object.fromEntries(numbers.map((number, index) => [LETTERS[index], number])),
        lengths.get(key),
      ];
      if (value && numbers.length <= LETTERS.length) cases.push({ at, value });
    }
    return cases;
  },
};
