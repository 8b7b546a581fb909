// The grid of wins and losses that pupils colour.

/** @import { Case, Params } from "../../types.js" */
import { coloured, colouring } from "../../lesson/win-grid.js";
import { goWith } from "../../link/state.js";
import { card, row } from "../../ui/blocks.js";
import { field, select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { GOLDEN_RATIO, disc, drawing, path } from "../../ui/drawing.js";
import { t } from "../../words/index.js";
import { winMap } from "./setup.js";

/**
 * The cells that the pupil has coloured, the smallest first.
 * @param {Params} params
 * @returns {Case[]}
 */
export const marked = ({ grid }) =>
  coloured(grid).map(({ column, line, value }) => ({ at: { a: String(column + 1), b: String(line + 1) }, value }));

/** @param {number} size */
function goldenLines(size) {
  const [end, short] = [size + 0.5, (size + 0.5) / GOLDEN_RATIO];
  const rays = `M${short} ${end}L0 0L${end} ${short}`;
  return drawing({ box: [0.5, 0.5, size, size], kind: "overlay golden" }, path(rays, "casing"), path(rays));
}

/** @param {string[]} forced */
function rings(forced) {
  return drawing(
    { box: [0.5, 0.5, forced.length, forced.length], kind: "overlay forced" },
    forced.flatMap((line, row) =>
      [...line].flatMap((mark, column) =>
        mark === "f" ? ["casing", ""].map((kind) => disc(column + 1, row + 1, 0.33, kind)) : [],
      ),
    ),
  );
}

/** @param {Params} params */
export async function investigate(params) {
  const map = await winMap(params);
  const { size, forced } = map;
  const title = t("euclid-grid");
  const overlay = forced ? rings(forced) : goldenLines(size);
  const insight = { name: "golden", label: map.overlay, moral: h("p", {}, map.moral), overlay };
  const sizes = select(
    ["8", "12", "16", "20"].map((side) => [side, `${side} × ${side}`]),
    String(size),
    { id: "grid-size", onchange: (event) => goWith({ size: event.target.value }) },
  );
  return [
    card(
      { title, intro: t("euclid-grid-intro") },
      colouring(map, { field: "grid", title, brush: "w", nameOf: (a, b) => `${a} × ${b}`, insight }),
      row(field(t("euclid-size"), sizes)),
    ),
  ];
}
