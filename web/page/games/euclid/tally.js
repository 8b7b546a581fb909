// What a class's joint table needs to know.

/** @import { Tally } from "../../types.js" */
import { withColour } from "../../lesson/win-grid.js";
import { t } from "../../words/index.js";
import { marked } from "./investigate.js";
import { winMap } from "./setup.js";

/** @type {Tally} */
export const tally = {
  prediction: "class-predict-winner",
  isOfWinners: true,

  async table(params, signal) {
    const { winners } = await winMap(params, signal);
    return { heading: t("class-who-wins"), cases: marked({ grid: winners.join(",") }) };
  },

  read: marked,

  write: ({ grid }, { a, b }, [winner]) => ({
    grid: withColour(grid, [{ column: Number(a) - 1, line: Number(b) - 1 }], winner === "first" ? "w" : "l"),
  }),
};
