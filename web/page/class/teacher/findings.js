// What the class has found between them: the joint table, the formulas and the votes.

/** @import { Room } from "./room.js" */
import { verdictOn } from "../../lesson/formula.js";
import { legend } from "../../ui/blocks.js";
import { h } from "../../ui/dom.js";
import { t } from "../../words/index.js";
import { caseNamed, nameOfCase } from "../lesson.js";
import { SIDES, answerInWords } from "../words.js";

/** A strip grows by rows, from the first two. */
const STRIP_ROW = 8;
const LONG_STRIP = 48;
const MOST_OTHERS = 6;
const MOST_FORMULAS = 6;
const MOST_VOTES = 8;
const MOST_NAMES = 3;
/** A formula that has not changed for so long is no longer being typed. */
const TYPING_PAUSE = 1500;
const LONGEST_TRIAL = 3000;

/** Formulas are tried one at a time, so that slow ones leave the browser's connections to the teacher. */
let trials = Promise.resolve();

/**
 * @typedef {{names: boolean, truth: boolean}} Shown
 * @typedef {[answer: string, names: string[]][]} Opinions The most held first.
 */

/**
 * @param {[answer: string, name: string][]} given
 * @returns {Opinions}
 */
function opinionsOf(given) {
  /** @type {Map<string, string[]>} */
  const opinions = new Map();
  for (const [answer, name] of given) opinions.set(answer, [...(opinions.get(answer) ?? []), name]);
  const inOrder = (/** @type {string} */ x, /** @type {string} */ y) => x.localeCompare(y, "en", { numeric: true });
  return [...opinions].sort(([x, some], [y, others]) => others.length - some.length || inOrder(x, y));
}

/** With a little figure, since "×2" or a bare "2" would be read as part of the answer. @param {string[]} names */
const headCount = (names) => h("i", { class: "head-count" }, names.length);

/** @param {string[]} names */
const who = (names) => h("small", { class: "who" }, names.slice(0, MOST_NAMES).join(", "), names[MOST_NAMES] && "…");

/**
 * @param {{name: string, label?: string, truth?: string | null, isHeld?: boolean}} about
 * @param {Opinions} opinions
 * @param {Shown} shown
 */
function cell({ name, label, truth, isHeld }, opinions, shown) {
  const right = shown.truth ? truth : null;
  const [leading] = opinions[0] ?? [right];
  const isWrong = (/** @type {string} */ answer) => Boolean(right) && answer !== right;
  const parts = opinions.map(([answer, names]) =>
    h(
      "span",
      { class: "opinion", "data-wrong": isWrong(answer), "data-side": SIDES.includes(answer) && answer },
      !SIDES.includes(answer) && h("b", {}, answer),
      headCount(names),
    ),
  );
  const isMissed = right && opinions.every(([answer]) => isWrong(answer));
  const said = opinions.map(([answer, names]) =>
    t("class-opinion", { answer: answerInWords(answer), count: names.length }),
  );
  const attributes = {
    class: "cell",
    role: "img",
    "aria-label": [name, ...said, ...(right ? [t("class-true", { answer: answerInWords(right) })] : [])].join("; "),
    "data-case": name,
    "data-state": ["empty", "agreed", "disputed"][Math.min(opinions.length, 2)],
    "data-side": SIDES.includes(leading ?? "") && (right ?? leading),
    "data-wrong": opinions.some(([answer]) => isWrong(answer)),
    "data-held": isHeld,
    "data-long": opinions.some(([answer]) => answer.includes(" ")),
  };
  return h(
    "div",
    attributes,
    label && h("span", { class: "label" }, label),
    h("span", { class: "opinions" }, parts.slice(0, 2), parts.length > 2 && "…"),
    isMissed && !SIDES.includes(right) && h("b", { class: "truth" }, right),
    shown.names && opinions.length > 0 && who(opinions.flatMap(([, names]) => names)),
  );
}

/**
 * A strip for cases with one number, and a grid for those with two.
 * @param {Room} room
 * @param {Shown} shown
 */
export function jointTable(room, shown) {
  const { table, pupils } = room;
  if (!table) return h("p", { class: "aside" }, t(table === null ? "class-no-table" : "working"));
  /** @type {Map<string, [string, string][]>} */
  const given = new Map();
  for (const pupil of pupils)
    for (const [name, answer] of room.resultsOf(pupil))
      given.set(name, [...(given.get(name) ?? []), [answer, pupil.name]]);
  const held = new Set(pupils.map((pupil) => pupil.case));
  const cases = table.cases.map(({ at, value }) => ({ at, name: nameOfCase(at), truth: value }));
  /** @param {{name: string, label?: string, truth?: string | null}} about */
  const draw = (about) =>
    cell({ ...about, isHeld: held.has(about.name) }, opinionsOf(given.get(about.name) ?? []), shown);
  const [across, up] = Object.keys(cases[0]?.at ?? {});
  /** @param {string} letter */
  const axis = (letter) => [...new Set(cases.map(({ at }) => at[letter]))].sort((x, y) => Number(x) - Number(y));

  function strip() {
    const last = cases.map(({ name }) => given.has(name) || held.has(name)).lastIndexOf(true);
    const columns = last < LONG_STRIP ? STRIP_ROW : 2 * STRIP_ROW;
    const some = cases.slice(0, Math.max(2, Math.ceil((last + 1) / columns)) * columns);
    const cells = some.map((each) => draw({ ...each, label: each.at[across] }));
    return sized("strip", columns, Math.ceil(some.length / columns), cells);
  }

  function grid() {
    const [columns, rows] = [axis(across), axis(up).reverse()];
    const named = new Map(cases.map((each) => [each.name, each]));
    const mark = (/** @type {string} */ text) => h("span", { class: "axis", "aria-hidden": true }, text);
    const lines = rows.flatMap((y) => [
      mark(y),
      ...columns
        .map((x) => named.get(nameOfCase({ ...cases[0].at, [across]: x, [up]: y })))
        .map((each) => (each ? draw(each) : h("span"))),
    ]);
    return sized("grid", columns.length + 1, rows.length + 1, [...lines, mark(""), ...columns.map(mark)]);
  }

  const fixed = nameOfCase(Object.fromEntries(Object.entries(cases[0]?.at ?? {}).slice(2)));
  const known = new Set(cases.map(({ name }) => name));
  const outside = [...given]
    .filter(([name]) => !known.has(name))
    .sort(([, some], [, more]) => more.length - some.length);
  const others = outside
    .slice(0, MOST_OTHERS)
    .map(([name]) => draw({ name, label: Object.values(caseNamed(name)).join(", ") }));
  /** @type {[string, string][]} */
  const sides = room.lesson.game.tally.isOfWinners ? SIDES.map((side) => [`side-${side}`, answerInWords(side)]) : [];
  return h(
    "div",
    { class: "joint" },
    h("h2", {}, table.heading, " ", h("small", {}, up ? `${across} →  ${up} ↑  ${fixed}` : `${across} →`)),
    up ? grid() : strip(),
    h("div", { class: "others" }, others),
    legend(...sides, ["differ", t("class-differ")]),
  );
}

/**
 * @param {string} kind
 * @param {number} columns
 * @param {number} rows
 * @param {Element[]} cells
 */
function sized(kind, columns, rows, cells) {
  // The page's policy would not let a new style be copied to the old element, so another size has another id.
  const element = h("div", { id: `joint-${kind}-${columns}-${rows}`, class: `cases ${kind}` }, cells);
  element.style.setProperty("--columns", String(columns));
  element.style.setProperty("--rows", String(rows));
  return h("div", { class: "room" }, element);
}

/**
 * The pupil's formula once it is no longer being typed, with its verdict. Words that are no formula have none.
 * @param {Room} room
 * @param {import("./room.js").Pupil} pupil
 */
export function formulaOf(room, pupil) {
  const { game, setup, page } = room.lesson;
  const { guess = "", target } = room.pageOf(pupil);
  const version = JSON.stringify([guess, target]);
  async function find() {
    if (!guess.trim()) return null;
    await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE));
    const latest = room.pupil(pupil.id);
    if (!latest || room.lesson.page !== page || room.pageOf(latest).guess !== guess) return null;
    const trial = trials.then(() => verdictOn(game, { ...setup, guess, target }, AbortSignal.timeout(LONGEST_TRIAL)));
    trials = trial.then(
      () => {},
      () => {},
    );
    return trial;
  }
  // A game may need to have been told its rules before it can say what a formula is about.
  return room.setting ? room.memory.recall(`formula ${pupil.id} ${page}`, version, find) : null;
}

/**
 * @param {Room} room
 * @param {Shown} shown
 */
export function formulas(room, shown) {
  const found = room.pupils.flatMap((pupil) => {
    const formula = formulaOf(room, pupil);
    if (!formula) return [];
    return [{ ...formula, name: pupil.name, key: formula.about + formula.text.replace(/[\s*·×]/g, "") }];
  });
  const holds = (/** @type {string} */ key) => Number(found.some((each) => each.key === key && each.kind === "holds"));
  const ranked = opinionsOf(found.map(({ key, name }) => [key, name])).sort(([x], [y]) => holds(y) - holds(x));
  const lines = ranked.map(([key, names]) => {
    const { text, about, kind, where } = found.find((each) => each.key === key) ?? found[0];
    const failure = shown.truth && where ? t("class-fails-at", { where }) : t("class-fails");
    return h(
      "li",
      { "data-kind": kind },
      about && h("span", {}, about),
      h("code", {}, text),
      h("span", {}, kind === "holds" ? t("class-holds") : failure),
      headCount(names),
      shown.names && who(names),
    );
  });
  const more = lines.length - MOST_FORMULAS;
  const rest = more > 0 && h("li", {}, t("class-more", { count: more }));
  const list = h("ul", {}, lines.slice(0, MOST_FORMULAS), rest);
  return h("div", { class: "formulas" }, lines.length > 0 && [h("h2", {}, t("class-formulas")), list]);
}

/**
 * @param {Room} room
 * @param {{names: boolean, votes: boolean}} shown
 */
export function votes({ orders: { poll }, pupils }, shown) {
  if (!poll) return null;
  const cast = opinionsOf(pupils.flatMap(({ vote, name }) => (vote === null ? [] : [[vote, name]])));
  /** @type {Opinions} */
  const opinions =
    poll.choices.length > 0 ? poll.choices.map((choice) => [choice, new Map(cast).get(choice) ?? []]) : cast;
  const count = cast.reduce((sum, [, names]) => sum + names.length, 0);
  const bars = opinions
    .slice(0, MOST_VOTES)
    .map(([answer, names]) =>
      h(
        "li",
        {},
        h("b", {}, answerInWords(answer)),
        h("progress", { max: Math.max(1, cast[0]?.[1].length ?? 0), value: names.length, "aria-hidden": true }),
        h("span", {}, names.length),
        shown.names && who(names),
      ),
    );
  const more = opinions.length > MOST_VOTES && h("p", {}, t("class-more", { count: opinions.length - MOST_VOTES }));
  return h(
    "div",
    { class: "votes" },
    h("h2", {}, poll.question),
    h("p", {}, t("class-votes-cast", { count, of: pupils.length })),
    shown.votes && [h("ul", {}, bars), more],
  );
}
