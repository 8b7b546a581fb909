/** @import { Params } from "../../types.js" */
/** @import { WinMap } from "../../lesson/win-grid.js" */
import { millimetres, openQuestion } from "../../lesson/paper.js";
import { paperGrid } from "../../lesson/paper-grid.js";
import { lesson } from "../../query.js";
import { h, upTo } from "../../ui/dom.js";
import { disc, drawing } from "../../ui/drawing.js";
import { t } from "../../words/index.js";
import { sizeOf, winMap } from "./investigate.js";
import { NAMES, isStrip, patternOf, scoped, shape, start, written } from "./setup.js";

/** Counters are this many millimetres apart, and so many fit across the page. */
const PITCH = 7.5;
const ACROSS = 24;
const MOST_LINES = 4;

/**
 * The start as counters to cross out, if it is made of small heaps.
 * @param {number[]} heaps
 */
function mat(heaps) {
  if (shape().width > 1 || shape().last < Infinity || heaps.length > MOST_LINES || heaps.some((heap) => heap > ACROSS))
    return [];
  const [width, height] = [Math.max(1, ...heaps) * PITCH, heaps.length * PITCH];
  const counters = heaps.flatMap((heap, line) =>
    upTo(heap).map((place) => disc((place - 0.5) * PITCH, (line + 0.5) * PITCH, 3.05)),
  );
  const element = drawing(
    { box: [0, 0, width, height], label: written(heaps.map(String)), kind: "heap-mat" },
    counters,
  );
  Object.assign(element.style, { width: millimetres(width), height: millimetres(height) });
  return [element];
}

/**
 * The larger of two maps that fit the page, if the smaller would not show the start.
 * @param {number[]} numbers
 */
function sizeFor(numbers) {
  const [smaller, larger] = isStrip() ? ["medium", "large"] : ["small", "medium"];
  return Math.max(...numbers) < sizeOf(smaller) ? smaller : larger;
}

/**
 * @param {Params} params
 * @param {boolean} isKey
 */
export async function handout(params, isKey) {
  const numbers = NAMES.flatMap((name) => params[name] ?? []);
  /** @type {[{key: string}, Awaited<ReturnType<typeof patternOf>> | null, WinMap]} */
  const [{ key }, law, map] = await Promise.all([
    lesson(start(params), "key"),
    isKey ? patternOf(params) : null,
    winMap(params, sizeOf(params.size ?? sizeFor(numbers.map(Number)))),
  ]);
  const [heading, ...lines] = openQuestion(t("heaps-task-play", { position: written(numbers) }), key, isKey);
  return [
    heading,
    ...(isKey ? [] : mat(numbers.map(Number))),
    ...lines,
    h("h3", {}, scoped(t(isStrip() ? "heaps-task-strip" : "heaps-task-grid"), params)),
    paperGrid(map, isKey, ["a", "b"]),
    ...openQuestion(t("heaps-task-pattern"), law?.pattern ?? [], isKey),
    ...(law?.strategy ? openQuestion(t("heaps-strategy"), law.strategy, isKey) : []),
  ];
}
