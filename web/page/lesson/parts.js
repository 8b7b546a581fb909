// Pieces that several games' tables and views use.

import { place, replace } from "../link/state.js";
import { isPassing, reasonFor } from "../query.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../words/index.js";

export { picture } from "./paper.js";

/**
 * A part that is refused says why, and leaves the rest of the view standing.
 * @param {Promise<Element[]>} parts
 */
export const orReason = (parts) =>
  parts.catch((error) => {
    const again = isPassing(error) && button(t("retry"), () => replace(place()), { kind: "small" });
    return [h("div", { class: "problem" }, h("p", {}, reasonFor(error)), again)];
  });

/**
 * How a checked table fared. Each mark is true, false, or null for an empty cell.
 * @param {(boolean | null)[]} marks
 */
export function score(marks) {
  if (marks.length === 0) return t("check-nothing");
  const [right, wrong, empty] = [true, false, null].map((kind) => marks.filter((mark) => mark === kind).length);
  return right === marks.length ? t("check-perfect") : t("check-score", { right, wrong, empty });
}
