// The theorem, the finished map of wins and losses, and a game in which the winner never slips.

/** @import { Block, Params, Player, Question } from "../../types.js" */
import { longForm } from "../../lesson/long-form.js";
import { orReason } from "../../lesson/parts.js";
import { moverOf } from "../../play/players.js";
import { answerTo, isRefusal, lesson, query } from "../../query.js";
import { card, legend, prose } from "../../ui/blocks.js";
import { h } from "../../ui/dom.js";
import { image } from "../../ui/drawing.js";
import { t } from "../../words/index.js";
import { sizeOf } from "./investigate.js";
import { NAMES, mapOf, patternOf, scopeOf, shape, start, variant, written } from "./setup.js";

/** @param {Params} params */
async function map(params) {
  /** @type {string} */
  const svg = await answerTo({ ...mapOf(params, sizeOf(params.size)), question: "draw" });
  return [
    card(
      { title: t("heaps-map-whole"), intro: scopeOf(params), kind: "heap-picture" },
      image(svg, t("heaps-map-whole")),
    ),
  ];
}

/** @param {Params} params */
async function perfectGame(params) {
  /** @type {[string[][], Player]} */
  const [line, winner] = await Promise.all([answerTo({ ...start(params), question: "line" }), answerTo(start(params))]);
  const positions = line.map((numbers, index) =>
    h("li", { class: index === 0 ? "opening" : moverOf(index - 1) }, written(numbers)),
  );
  return [
    card(
      { title: t("heaps-perfect"), intro: `${t("heaps-lasts", { count: line.length - 1 })} ${t(`wins-${winner}`)}` },
      h("ol", { class: "heap-line" }, positions),
      legend(["first", t("heaps-left-first")], ["second", t("heaps-left-second")]),
    ),
  ];
}

/**
 * The whole attempt at a proof, with the automaton if the law has no formula.
 * @param {Params} params
 * @param {AbortSignal} signal
 */
async function attempt(params, signal) {
  /** @type {{answer: string, formula?: string, explanation: Block[]}} */
  const { answer, formula, explanation } = await query({ ...variant(params), question: "prove" }, signal);
  /** @type {string | false} */
  const svg =
    answer === "proved" &&
    !formula &&
    (await answerTo({ ...variant(params), question: "draw", automaton: true }, signal).catch((error) => {
      // It may have too many states to draw.
      if (isRefusal(error, "bad-input", "over-limit")) return false;
      throw error;
    }));
  // The first block restates the rule.
  return h("div", { class: "stack" }, svg && image(svg, t("heaps-automaton")), prose(explanation.slice(1)));
}

/**
 * @param {Params} params
 * @param {AbortSignal} lifetime
 */
async function theorem(params, lifetime) {
  const { pattern, strategy, standing } = await patternOf(params);
  const kind = "prose full theorem";
  if (standing === "known") return [];
  if (standing === "open") {
    const box = longForm({ fields: null, action: t("heaps-prove"), lifetime }, (signal) => attempt(params, signal));
    return [card({ title: t("heaps-no-theorem"), intro: t("heaps-no-theorem-intro"), kind }, box)];
  }
  const intro = `${t("heaps-theorem-intro")} ${isSum(params) ? scopeOf(params) : ""}`.trim();
  const winning = strategy && [h("h3", {}, t("heaps-strategy")), ...prose(strategy)];
  return [card({ title: t("heaps-theorem"), intro, kind }, prose(pattern), winning)];
}

/** @param {Params} params */
const isSum = (params) => NAMES.filter((name) => params[name]).length > shape().width;

/**
 * @param {Params} params
 * @param {AbortSignal} signal
 */
export const why = async (params, signal) =>
  (await Promise.all([theorem(params, signal), map(params), perfectGame(params)].map(orReason))).flat();

/**
 * @param {Question} question
 * @param {AbortSignal} [signal]
 * @returns {Promise<Block[]>}
 */
export const reason = async (question, signal) => (await lesson(question, "reason", signal)).reason;

/**
 * The proof for this rule. Several games side by side need the general theorems too, unless it ends with them.
 * @param {Params} params
 */
export async function proof(params) {
  /** @type {Block[][]} */
  const [[, ...own], general] = await Promise.all([
    answerTo({ ...variant(params), question: "explain" }),
    isSum(params) ? answerTo({ game: "heaps", question: "explain" }) : [],
  ]);
  return own.at(-1)?.text === general.at(-1)?.text ? own : [...own, ...general];
}
