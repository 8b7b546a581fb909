// The box that answers for numbers of any size, and gives the reason in those numbers.

/** @import { Block, Game, Question, Reply } from "../types.js" */
import { isShown, param, patch, place, setShown } from "../link/state.js";
import { answerTo, query, reasonFor } from "../query.js";
import { card, prose } from "../ui/blocks.js";
import { copyButton, field, textInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../words/index.js";
import { longForm } from "./long-form.js";

/** A pasted number may have a million digits; the link keeps only what is of a link's length. */
const LONGEST_KEPT = 1000;

/**
 * The reason for the answer to a start, in its numbers.
 * @param {Game} game
 * @param {Question} start
 * @param {AbortSignal} [signal]
 * @returns {Promise<Block[]>}
 */
export const reasonIn = (game, start, signal) =>
  game.reason?.(start, signal) ?? answerTo({ ...start, question: "explain" }, signal);

/**
 * The library's sentence, which is wrapped for a terminal and may shorten a long number, and the number whole.
 * @param {Question} question
 * @param {AbortSignal} signal
 * @returns {Promise<{blocks: Block[], value?: string}>}
 */
async function plainAnswer(question, signal) {
  /** @type {Reply<unknown>} */
  const { answer, text = "" } = await query({ ...question, text: true }, signal);
  const blocks = text
    .trim()
    .split(/\n{2,}/)
    .map((lines) => ({ kind: "paragraph", text: lines.replace(/\s*\n\s*/g, " ") }));
  const value = [answer].flat().join(" ");
  return { blocks, value: /^[\d ]+$/.test(value) ? value : undefined };
}

/**
 * @param {Game} game
 * @param {AbortSignal} lifetime
 */
export function anySizeBox(game, lifetime) {
  const spec = game.anySize(place().params);
  if (!spec) return null;
  const { rules, fields: wanted, question: compose, answer = plainAnswer } = spec;
  const kept = param("big")?.split(";") ?? [];
  function oninput() {
    const big = inputs.map(({ value }) => value).join(";");
    patch({ big: big.length <= LONGEST_KEPT ? big : undefined });
  }
  /** @type {HTMLInputElement[]} */
  const inputs = wanted.map(([, , example, isOptional], index) =>
    textInput({
      class: "code",
      required: !isOptional,
      value: (isOptional ? kept[index] : kept[index] || null) ?? example,
      oninput,
    }),
  );
  const fields = wanted.map(([, label], index) => field(t(label), inputs[index], "grow"));
  const labels = Object.fromEntries(
    [...game.options, ...wanted.map(([name, label]) => ({ name, label }))].map(({ name, label }) => [name, t(label)]),
  );

  const box = longForm({ fields, action: t("any-size-ask"), lifetime, labels }, async (signal, showSoFar) => {
    const typed = Object.fromEntries(wanted.map(([name], index) => [name, inputs[index].value.trim() || undefined]));
    const question = { game: game.name, ...(compose?.(typed) ?? { ...rules, ...typed }) };
    const { blocks, value } = await answer(question, signal);
    const said = h(
      "div",
      { class: "answer", tabindex: 0, role: "group", "aria-label": t("any-size-result") },
      prose(blocks),
    );
    const copy = copyButton(t("any-size-copy"), () => value ?? blocks.map(({ text }) => text).join("\n"), "small");
    showSoFar(said, copy);
    const reason = await reasonIn(game, question, signal).then(prose, (error) => [
      h("p", { class: "aside" }, reasonFor(error, labels)),
    ]);
    return [said, copy, h("div", { class: "prose stack" }, h("h3", {}, t("any-size-reason")), reason)];
  });
  const element = card({ title: t("any-size-title"), intro: t("any-size-intro"), kind: "any-size" }, box);
  if (isShown("big")) {
    // The rules dialog has sent numbers here.
    setShown("big", false);
    const arrive = () => {
      element.scrollIntoView();
      box.requestSubmit();
    };
    addEventListener("drawn", arrive, { once: true, signal: lifetime });
  }
  return element;
}
