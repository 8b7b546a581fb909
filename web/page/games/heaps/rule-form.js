// The part of the designer that gives the rule: by choices, or as a formula.

/** @import { Params, Word } from "../../types.js" */
/** @import { Kind } from "./recipe.js" */
import { button, field, radios, select, textInput } from "../../ui/controls.js";
import { h, set, upTo } from "../../ui/dom.js";
import { t } from "../../words/index.js";
import { KINDS, SHARES, recipeOf, ruleOf } from "./recipe.js";

const FEWEST_TICKS = 10;
const USUAL_TARGET = "21";
const ALL_KINDS = /** @type {Kind[]} */ (Object.keys({ ...KINDS, ...SHARES }));

/** Each teaches one more word of the rule language. @type {[name: Word, about: Word, rule: string][]} */
const EXAMPLES = [
  ["designer-example-squares", "designer-teach-choice", "n-k^2"],
  ["designer-example-divisors", "designer-teach-where", "n-k where k<n and n%k=0"],
  ["designer-example-range", "designer-teach-for", "n-k for k in 1..n//3+1"],
  ["designer-example-primes", "designer-teach-isprime", "n-k where k=1 or isprime(k)"],
  ["designer-example-split", "designer-teach-split", "k & n-k where 2k<n"],
  ["designer-example-two", "designer-teach-two", "a-k,b | a,b-k | a-1,b-1"],
];

/**
 * @param {Params} params The game that it opens on.
 * @param {(change: "chosen" | "typed" | "example" | "take" | "add") => void} onChange
 */
export function ruleForm(params, onChange) {
  const recipe = recipeOf(params);
  const ticked = recipe?.amounts ?? [];
  const ticks = [...new Set([...upTo(FEWEST_TICKS), ...ticked])]
    .sort((x, y) => x - y)
    .map((amount) => h("input", { type: "checkbox", value: amount, checked: ticked.includes(amount) }));
  const kind = select(
    [["", t("designer-kind-none")], ...ALL_KINDS.map((name) => [name, t(`designer-kind-${name}`)])],
    recipe?.kind,
  );
  const target = textInput({ inputmode: "numeric", maxlength: 3, value: recipe?.target ?? USUAL_TARGET });
  const targetField = field(t("designer-target"), target, "short");
  const rule = textInput({ class: "code", value: !recipe && params.rule, maxlength: 500, placeholder: EXAMPLES[0][2] });
  const legend = h("legend");
  let isRace = recipe?.target !== undefined;
  /** A code has no control here, and stands until another rule is given. */
  let octal = params.octal;

  function showWay() {
    targetField.hidden = !isRace;
    legend.textContent = t(isRace ? "designer-tick-add" : "designer-tick-take");
    for (const option of kind.options) option.disabled = isRace && option.value in SHARES;
    if (kind.selectedOptions[0].disabled) kind.value = "";
  }

  /**
   * The three ways to say what may be taken are rivals: the one that was used last stands.
   * @param {"ticks" | "kind" | "rule" | null} used
   * @param {Parameters<typeof onChange>[0]} change
   */
  function use(used, change) {
    if (used === "kind" || used === "rule") for (const tick of ticks) tick.checked = false;
    if (used === "ticks" || used === "rule") kind.value = "";
    if (used !== "rule") rule.value = "";
    octal = undefined;
    showWay();
    onChange(change);
  }

  for (const tick of ticks) set(tick, { onchange: () => use("ticks", "chosen") });
  set(kind, { onchange: () => use("kind", "chosen") });
  set(target, { oninput: () => use(null, "typed") });
  set(rule, { oninput: () => use("rule", "typed") });
  const ways = radios(
    { legend: t("designer-way"), name: "way", kind: "segments", chosen: isRace ? "add" : "take" },
    [
      ["take", t("designer-way-take")],
      ["add", t("designer-way-add")],
    ],
    (way) => ((isRace = way === "add"), use(null, isRace ? "add" : "take")),
  );
  const examples = EXAMPLES.map(([name, about, text]) => {
    const tryIt = button(t(name), () => ((rule.value = text), use("rule", "example")), { kind: "small" });
    return h("li", {}, tryIt, h("code", {}, text), h("p", { class: "aside" }, t(about)));
  });
  showWay();

  return {
    fields: [
      ways,
      targetField,
      h(
        "fieldset",
        { class: "ticks" },
        legend,
        ticks.map((tick) => h("label", {}, tick, h("span", {}, tick.value))),
      ),
      field(t("designer-kind"), kind, "wide"),
      field(t("designer-type"), rule, "wide"),
    ],
    help: h(
      "details",
      {},
      h("summary", {}, t("designer-help")),
      h("p", { class: "aside" }, t("heaps-rule-about")),
      h("ul", { class: "examples" }, examples),
    ),
    /** Whether the game is a race whose target is not a whole number. */
    lacksTarget: () => isRace && !rule.value.trim() && !/^[1-9]\d*$/.test(target.value.trim()),
    /** @returns {Params} */
    value() {
      if (octal || rule.value.trim()) return { octal, rule: rule.value.trim() || undefined };
      return ruleOf({
        amounts: ticks.filter((tick) => tick.checked).map((tick) => Number(tick.value)),
        kind: ALL_KINDS.find((name) => name === kind.value),
        target: isRace ? target.value.trim() : undefined,
      });
    },
  };
}
