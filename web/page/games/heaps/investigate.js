// The strip or grid of wins and losses that pupils colour.

/** @import { Case, Params, Player, Reply } from "../../types.js" */
/** @import { WinMap } from "../../lesson/win-grid.js" */
import { orReason } from "../../lesson/parts.js";
import { coloured, colouring } from "../../lesson/win-grid.js";
import { goWith } from "../../link/state.js";
import { answerTo } from "../../query.js";
import { card, prose, row } from "../../ui/blocks.js";
import { field, select } from "../../ui/controls.js";
import { fill, h, upTo } from "../../ui/dom.js";
import { t } from "../../words/index.js";
import { LARGEST } from "./fields.js";
import { isStrip, mapOf, patternOf, scoped, shape, written } from "./setup.js";

/** @type {Record<string, {strip: number, grid: number}>} */
const SIZES = { small: { strip: 20, grid: 8 }, medium: { strip: 30, grid: 11 }, large: { strip: 60, grid: 16 } };

/** A game that runs up to a target is worked out from there, so its strip is all of it. */
const isWhole = (of = shape()) => isStrip(of) && of.last <= LARGEST;

/** @param {string} [name] */
export const sizeOf = (name = "medium", of = shape()) =>
  isWhole(of) ? of.last + 1 : SIZES[name][isStrip(of) ? "strip" : "grid"];

/**
 * What the pupil has coloured, the smallest first.
 * @param {Params} params
 * @returns {Case[]}
 */
export const cases = ({ marks }, of = shape()) =>
  coloured(marks)
    .filter(({ column }) => column <= of.last)
    .map(({ column, line, value }) => ({ at: { a: String(column), ...(!isStrip(of) && { b: String(line) }) }, value }));

/**
 * @param {Params} params
 * @param {number} size
 * @returns {Promise<WinMap>}
 */
export async function winMap(params, size) {
  /** @type {Reply<Player>[]} */
  const truth = await answerTo(mapOf(params, size));
  const lines = isStrip() ? 1 : size;
  const marks = truth.map(({ answer }) => (answer === "first" ? "w" : answer ? "l" : "-"));
  const winners = upTo(lines).map((line) => marks.filter((_, index) => index % lines === line - 1).join(""));
  return { winners, first: 0 };
}

/** @param {Params} params */
export async function investigate(params) {
  const map = await winMap(params, sizeOf(params.size));
  const title = t("heaps-map");
  const moral = h("div", { class: "prose stack" });
  /** Finding the pattern may take a proof, so it waits until it is wanted. */
  async function onShow() {
    if (moral.hasChildNodes()) return;
    fill(moral, h("p", { class: "aside" }, t("working")));
    fill(moral, await orReason(patternOf(params).then(({ pattern }) => prose(pattern))));
  }
  const insight = { name: "pattern", label: t("heaps-pattern-show"), moral, onShow };
  /** @type {(a: number, b: number) => string} */
  const nameOf = (a, b) => written((isStrip() ? [a] : [a, b]).map(String));
  const sizes = select(
    Object.keys(SIZES).map((name) => [name, `0 – ${sizeOf(name) - 1}`]),
    params.size ?? "medium",
    { id: "map-size", onchange: (event) => goWith({ size: event.target.value }) },
  );
  return [
    card(
      { title, intro: scoped(t(isStrip() ? "heaps-strip-intro" : "heaps-grid-intro"), params) },
      colouring(map, { field: "marks", title, brush: "l", nameOf, insight }),
      !isWhole() && row(field(t("heaps-size"), sizes)),
    ),
  ];
}
