// What a class's joint table needs to know.

/** @import { Tally } from "../../types.js" */
import { items } from "../../link/format.js";
import { lesson } from "../../query.js";
import { rules } from "./setup.js";
import { withEntry } from "./table.js";

/** As many as a pupil's own table can show. */
const SIZES = 32;
const MOST_SEATS = 3;

/** @type {Tally} */
export const tally = {
  prediction: "class-predict-seat",

  async table(params, signal) {
    /** @type {import("./table.js").Table} */
    const { heading, sizes } = await lesson(rules(params), "table", signal);
    return { heading, cases: sizes.slice(0, SIZES).map(({ n, seats }) => ({ at: { n }, value: seats.join(" ") })) };
  },

  read: ({ table }) =>
    items(table).flatMap((entry, index) => {
      const seats = entry.split("-").filter(Boolean).map(Number);
      return seats.length > 0 ? [{ at: { n: String(index + 1) }, value: seats.sort((x, y) => x - y).join(" ") }] : [];
    }),

  write({ table }, { n }, seats) {
    if (seats.some((seat) => Number(seat) < 1 || Number(seat) > Number(n))) return null;
    for (let index = 0; index < MOST_SEATS; index++) table = withEntry(table, Number(n), index, seats[index] ?? "");
    return { table };
  },
};
