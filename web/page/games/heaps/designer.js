// Inventing a game, with its rule said in words and its first moves shown at once.

/** @import { Params, Position } from "../../types.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Shape, Taking } from "./setup.js" */
import { misfit } from "../../link/format.js";
import { ownNotebook } from "../../link/notebook.js";
import { place } from "../../link/state.js";
import { isPassing, lesson, query, reasonFor } from "../../query.js";
import { openDialog, prose, row, working } from "../../ui/blocks.js";
import { button, field, form, submitButton, textInput, toggle } from "../../ui/controls.js";
import { fill, h, set } from "../../ui/dom.js";
import { pause } from "../../ui/motion.js";
import { ifSlow } from "../../ui/patience.js";
import { t } from "../../words/index.js";
import { LARGEST } from "./fields.js";
import { ruleForm } from "./rule-form.js";
import { NAMES, arrow, start, variant } from "./setup.js";

const MOST_SHOWN = 12;
const TYPING_PAUSE = 200;
const OUTDATED = Symbol("the game has been edited");

/** @param {string[]} numbers */
const named = (numbers) => Object.fromEntries(NAMES.map((name, index) => [name, numbers[index]]));

/** @param {Position<Taking, string[]>} position */
function firstMoves({ legal }) {
  if (legal.length === 0) return h("p", { class: "aside" }, t("designer-no-move"));
  const moves = legal.slice(0, MOST_SHOWN).map((move) => h("li", {}, arrow(move)));
  return [
    h("p", { class: "aside" }, t("designer-allowed")),
    h("ul", { "aria-label": t("designer-allowed") }, moves, legal.length > MOST_SHOWN && h("li", {}, "…")),
  ];
}

/** @param {(setup: Params) => void} begin */
export function openDesigner(begin) {
  const { params } = place();
  const rules = ruleForm(params, onRule);
  const numbers = textInput({ class: "code", value: NAMES.flatMap((name) => params[name] ?? []).join(" ") });
  const title = textInput({ value: params.title, maxlength: 60, autocapitalize: "sentences" });
  const words = h("textarea", { rows: 3, maxlength: 500 }, params.words);
  const preview = h("div", { class: "preview", role: "status" });
  let isMisere = Boolean(params.misere);
  let isEdited = false;
  /** The start is the reader's own until the rule is changed, and again once it is typed. */
  let isStartChosen = true;
  let isStartTyped = false;
  /** How many numbers a position had under the last rule that could be read. @type {string | undefined} */
  let width;
  let asking = new AbortController();
  /** The game as it stands, once it is judged. @type {Promise<Params | null>} */
  let judged;

  /**
   * A start that was meant for another kind of game is replaced by one that the library picks.
   * @param {Params} rule
   * @param {string[]} given
   * @param {AbortSignal} signal
   */
  async function read(rule, given, signal) {
    /** @type {Shape} */
    const shape = await lesson(variant(rule), "rules", signal);
    fill(preview, prose(shape.how));
    if (width && width !== shape.width) isStartChosen = isStartTyped = false;
    width = shape.width;
    const isKept = given.length > 0 && (isStartChosen || shape.look === "nim" || given.length === Number(width));
    /** @type {Position<Taking, string[]>} */
    const position = await query({ ...start({ ...rule, ...named(isKept ? given : []) }), question: "play" }, signal);
    if (!isKept && !isStartTyped) numbers.value = position.start.join(" ");
    const setup = { ...rule, ...named(position.start) };
    /** @type {Shape} */
    const { how } = await lesson(start(setup), "rules", signal);
    fill(preview, prose(how), firstMoves(position));
    return setup;
  }

  /**
   * @param {number} delay
   * @param {AbortController} job
   */
  async function judge(delay, job) {
    await pause(delay);
    if (job.signal.aborted) return null;
    /** @param {...Child} parts */
    const refuse = (...parts) => (fill(preview, h("div", { class: "problem" }, ...parts)), null);
    const given = numbers.value.split(/[\s,;]+/).filter(Boolean);
    const rule = { ...rules.value(), misere: isMisere ? "1" : undefined };
    if (rules.lacksTarget()) return refuse(t("designer-no-target"));
    if (given.length > NAMES.length || misfit("heaps", named(given)))
      return refuse(t("heaps-limits", { most: LARGEST }));
    if (misfit("heaps", rule)) return refuse(t("heaps-rule-limit"));
    try {
      return await ifSlow(read(rule, given, job.signal), () => preview.appendChild(working(() => job.abort())));
    } catch (error) {
      if (job.signal.reason === OUTDATED) return null;
      return refuse(h("p", {}, reasonFor(error)), isPassing(error) && button(t("retry"), refresh, { kind: "small" }));
    }
  }

  function refresh(delay = 0) {
    asking.abort(OUTDATED);
    asking = new AbortController();
    return (judged = judge(delay, asking));
  }

  /** @type {Parameters<typeof ruleForm>[1]} */
  function onRule(change) {
    if (change === "add" || change === "take") numbers.value = change === "add" ? "0" : "";
    if (change !== "chosen" && change !== "typed") isStartTyped = false;
    isStartChosen = isStartTyped;
    isEdited = true;
    refresh(change === "typed" ? TYPING_PAUSE : 0);
    if (change === "example") preview.scrollIntoView({ block: "center" });
  }

  async function launch() {
    preview.scrollIntoView({ block: "nearest" });
    const job = asking;
    // A game that got no answer is asked about again, unless it is being edited or was stopped just now.
    const wasStopped = job.signal.aborted;
    const setup = (await judged) ?? (job === asking && wasStopped === job.signal.aborted && (await refresh()));
    if (!setup || !dialog.open) return;
    const [ownTitle, ownWords] = [title, words].map(({ value }) => value.replace(/\s+/g, " ").trim() || undefined);
    dialog.close();
    const invented = { ...setup, title: ownTitle, words: ownWords };
    ownNotebook().keepGame({ game: "heaps", view: "play", params: invented });
    begin(invented);
  }

  set(numbers, { oninput: () => ((isStartChosen = isStartTyped = true), refresh(TYPING_PAUSE)) });
  const sheet = form(
    launch,
    "designer",
    rules.fields,
    preview,
    rules.help,
    field(t("designer-start"), numbers, "wide"),
    toggle(t("designer-misere"), isMisere, (isOn) => ((isMisere = isOn), refresh())),
    field(t("designer-title"), title, "wide"),
    field(t("designer-words"), words, "wide"),
    row(submitButton(t("rules-start"))),
  );
  set(sheet, { oninput: () => (isEdited = true) });
  const dialog = openDialog({ title: t("designer-heading"), isEdited: () => isEdited }, sheet);
  set(dialog, { onclose: () => asking.abort(OUTDATED) });
  refresh();
}
