// The box that tests a pupil's formula against the true answers.

/** @import { FormulaSpec, Game, Params, Target } from "../types.js" */
import { allows } from "../link/reveal.js";
import { onWork, param, patch, place } from "../link/state.js";
import { Refusal, query } from "../query.js";
import { card } from "../ui/blocks.js";
import { field, select, textInput } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { t, wordOf } from "../words/index.js";
import { conjectureOf } from "./conjecture.js";
import { longForm } from "./long-form.js";
import { tryOut, where, worded } from "./trial.js";

const MOST_CASES_SHOWN = 12;

/**
 * @param {FormulaSpec} spec
 * @param {string | undefined} chosen
 */
const targetIn = (spec, chosen) => ({
  ...spec,
  ...(spec.targets.find(({ name }) => name === chosen) ?? spec.targets[0]),
});

/**
 * The formula's letters say which numbers it is about.
 * @param {FormulaSpec & Target} target
 * @param {string} typed
 */
function readingOf(target, typed) {
  const { isCondition, variables, inN } = target;
  const conjecture = conjectureOf(typed, { isCondition, hasN: Boolean(inN) || variables.length === 1 });
  return {
    conjecture,
    target: { ...target, ...(inN && conjecture.letters.includes("n") && { ...inN, variables: ["n"] }) },
  };
}

/**
 * @param {FormulaSpec & Target} target
 * @param {string} upto
 */
const rangesOf = ({ ranges, variables }, upto) =>
  ranges?.(upto) ?? Object.fromEntries(variables.map((name) => [name, `1..${upto}`]));

/**
 * How the formula on a page fares in the usual range, or null if it says nothing. Its `text` has only what the library
 * read, and so none of the pupil's other words.
 * @param {Game} game
 * @param {Params} params
 * @param {AbortSignal} signal
 */
export async function verdictOn(game, params, signal) {
  const spec = game.formula(params);
  if (!spec) return null;
  const { conjecture, target } = readingOf(targetIn(spec, params.target), params.guess ?? "");
  const { text, isStatement } = conjecture;
  const question = { game: game.name, ...target.question, ...rangesOf(target, target.upto) };
  /** @type {import("./trial.js").Trial} */
  const trial = await query({ ...question, [isStatement ? "claim" : "guess"]: text }, signal);
  if (trial.answer === "ok" && trial.count === (trial.circular ?? "0")) return null;
  const about = spec.targets.length > 1 ? t(target.label) : "";
  return {
    text,
    about,
    kind: trial.answer === "ok" ? "holds" : "fails",
    where: where(trial.counterexample ?? {}, conjecture.letters.includes("n") ? "n" : undefined),
  };
}

/**
 * @param {Game} game
 * @param {AbortSignal} lifetime
 */
export function formulaBox(game, lifetime) {
  const spec = game.formula(place().params);
  if (!spec) return null;
  const { targets } = spec;
  const target = () => targetIn(spec, param("target"));
  const reading = () => readingOf(target(), guess.value);
  const cases = () => reading().target.cases?.(place().params) ?? [];
  const question = () => ({ game: game.name, ...target().question });
  const recorded = h("div", { class: "recorded" });
  /** @type {HTMLInputElement} */
  const guess = textInput({
    class: "code",
    name: "guess",
    required: true,
    maxlength: 500,
    value: param("guess"),
    oninput: () => patch({ guess: guess.value }),
  });
  /** @type {HTMLInputElement} */
  const limit = textInput({ required: true, maxlength: 20, oninput: () => patch({ upto: limit.value }) });
  const chooser = select(
    targets.map(({ name, label }) => [name, t(label)]),
    target().name,
    {
      onchange: (event) => {
        patch({ target: event.target.value });
        showTarget();
      },
    },
  );

  function showTarget() {
    set(guess, { placeholder: t("formula-example", { example: target().example }) });
    limit.value = param("upto") || target().upto;
    showCases();
  }

  function showCases() {
    const all = cases();
    const letter = reading().conjecture.own ?? reading().target.variables[0];
    const shown = all
      .slice(0, MOST_CASES_SHOWN)
      .map(({ at, value }) => h("li", {}, `${where(at, letter)} → ${worded(value)}`));
    const more = all.length > shown.length && h("li", {}, "…");
    fill(recorded, all.length > 0 && [h("p", { class: "aside" }, t("formula-cases")), h("ul", {}, shown, more)]);
  }

  function ranges() {
    const upto = limit.value.trim();
    if (/^(?:0+|-\d+|\d*[.,]\d+)$/.test(upto))
      throw new Refusal({ code: "bad-input", field: "upto", message: t("number-from", { least: 1 }) });
    const { conjecture, target } = reading();
    if (target.inN && new Set(conjecture.letters.map((letter) => letter === "n")).size > 1)
      throw new Refusal({ code: "bad-input", field: null, message: t("formula-mixed-letters") });
    return rangesOf(target, upto);
  }

  /** @param {AbortSignal} signal */
  async function discover(signal) {
    /** @type {{answer: string | null, law?: string}} */
    const { answer, law } = await query({ ...question(), ...ranges(), discover: true }, signal);
    if (!answer) return h("p", { class: "aside" }, t("formula-no-law"));
    const written = law && law !== answer && h("p", { class: "law" }, law);
    return h("div", { class: "success" }, h("p", {}, t("formula-law")), written, h("code", {}, answer));
  }

  showTarget();
  onWork(showCases, lifetime);
  const fields = [
    targets.length > 1 && field(t("formula-target"), chooser, "wide"),
    field(targets.length > 1 ? t("formula-yours") : t(target().label), guess, "grow"),
    field(t("formula-upto"), limit, "short"),
  ];
  const ranged = ["upto", "n", "a", "b"];
  const labels = Object.fromEntries(ranged.map((name) => [name, t("formula-upto")]));
  const box = longForm(
    {
      fields,
      action: t("formula-test"),
      lifetime,
      labels,
      others: allows("all") ? [[t("formula-discover"), discover]] : [],
    },
    async (signal, showSoFar) =>
      tryOut({ ...reading(), question: question(), ranges: ranges(), cases: cases() }, signal, showSoFar),
  );
  const syntax = [t("formula-syntax"), t("formula-statements")].map((text) => h("p", { class: "aside" }, text));
  const help = h("details", {}, h("summary", {}, t("formula-help")), syntax);
  const intro = spec.intro ?? wordOf(game, "formula");
  return card({ title: t("formula-title"), intro, kind: "formula" }, box, recorded, help);
}
