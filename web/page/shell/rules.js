// The dialog that sets up a new game.

/** @import { Game, Option, Params, Position } from "../types.js" */
import { allows } from "../link/reveal.js";
import { go, param, place } from "../link/state.js";
import { namesControl } from "../names/index.js";
import { newGame, randomRules } from "../play/starts.js";
import { Refusal, isRefusal, reasonFor } from "../query.js";
import { openDialog, row, working } from "../ui/blocks.js";
import { button, field, form, select, submitButton, textInput, toggle } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { ifSlow } from "../ui/patience.js";
import { t } from "../words/index.js";
import { anySizePlace, checked } from "./setup.js";

/**
 * @param {Game} game
 * @param {Position} position
 */
export function openRules(game, { asked }) {
  const { options } = game;
  const problem = h("div", { role: "alert", class: "problem" });
  const listOption = options.find(({ kind }) => kind === "names");
  const listed = listOption && param(listOption.name);
  const list = listOption && namesControl({ label: t(listOption.label), value: listed, onChange: () => void read() });
  const lines = options.filter((option) => option !== listOption).map((option) => line(option, asked[option.name]));
  const labels = Object.fromEntries(lines.map(({ option }) => [option.name, t(option.label)]));
  let asking = new AbortController();
  let isEdited = false;
  let isWarned = false;

  /** What is in the lines that apply. The others are greyed out. */
  function read() {
    /** @type {Params} */
    const all = Object.fromEntries(lines.map(({ option, value }) => [option.name, value() || undefined]));
    const typed = { ...all };
    const people = list?.count() ?? 0;
    for (const { option, input } of lines) {
      const isCounted = people > 0 && option.name === listOption?.counts;
      input.disabled = isCounted || (option.when !== undefined && !option.when(all));
      if (isCounted) input.value = String(people);
      if (input.disabled) typed[option.name] = undefined;
    }
    return typed;
  }

  function edited() {
    asking.abort();
    isEdited = true;
    isWarned = false;
    fill(problem);
    for (const { input } of lines) set(input, { "aria-invalid": null });
    read();
  }

  /**
   * @param {string} text
   * @param {Element | null | false} [offer]
   */
  function complain(text, offer) {
    fill(problem, h("p", {}, text), offer).scrollIntoView({ block: "nearest" });
  }

  function mayClose() {
    if (isWarned || !list?.isEdited()) return true;
    isWarned = true;
    complain(t("list-unused"));
    return false;
  }

  /** @param {(typed: Params, signal: AbortSignal) => Promise<Params>} complete */
  async function begin(complete) {
    asking.abort();
    const { signal } = (asking = new AbortController());
    fill(problem);
    try {
      await list?.settled();
      const names = listOption && { [listOption.name]: list?.value() || undefined };
      const work = complete({ ...read(), ...names }, signal);
      const setup = await ifSlow(work, () => problem.appendChild(working(() => asking.abort())));
      dialog.close();
      go({ ...newGame(game.name, { ...setup, big: undefined }), view: place().view });
    } catch (error) {
      if (signal.aborted) return;
      const there = isRefusal(error, "too-large") && allows("all") && (await anySizePlace(game, read(), signal));
      complain(reasonFor(error, labels), there && button(t("rules-any-size"), () => go(there), { kind: "small" }));
      for (const { option, input } of lines)
        set(input, { "aria-invalid": error instanceof Refusal && error.field === option.name });
    }
  }

  /**
   * @param {Params} typed
   * @param {AbortSignal} signal
   */
  function surprise(typed, signal) {
    if (!listOption || !typed[listOption.name]) return randomRules(game, typed, signal);
    throw new Refusal({ code: "bad-input", field: null, message: t("list-in-the-way") });
  }

  const elements = options.map((option) => lines.find((each) => each.option === option)?.element ?? list?.element);
  const sheet = form(
    () => begin((typed, signal) => checked(game, typed, signal)),
    "stack",
    h("div", { class: "options", oninput: edited }, elements),
    row(
      submitButton(t("rules-start")),
      button(t("surprise"), () => begin(surprise), { icon: "dice" }),
    ),
    problem,
  );
  const dialog = openDialog(
    { title: t("rules-title"), isEdited: () => isEdited || Boolean(list?.isEdited()), mayClose },
    sheet,
  );
  set(dialog, { onclose: () => asking.abort() });
  read();
}

/**
 * @param {Option} option
 * @param {unknown} usual What holds if it is left empty.
 */
function line(option, usual) {
  const { name, label, kind, on = "1", choices = [], about, isWide } = option;
  const value = param(name);
  if (kind === "switch") {
    const element = toggle(t(label), value === on, () => {}, { name, value: on });
    const input = /** @type {HTMLInputElement} */ (element.firstElementChild);
    return { option, element, input, value: () => (input.checked ? on : "") };
  }
  const placeholder = !value && typeof usual === "string" && usual;
  const input =
    kind === "choice"
      ? select(
          choices.map(([choice, word]) => [choice, t(word)]),
          value,
          { name },
        )
      : textInput({ name, value, placeholder, inputmode: kind === "number" && "numeric" });
  const element = field(t(label), input, kind === "choice" || isWide ? "wide" : "");
  if (about) element.append(h("small", { class: "aside" }, t(about)));
  return { option, element, input, value: () => input.value.trim() };
}
