// The field for a class list. The library reads the list; only the names that are ticked leave here.

/** @import { Reading, Row } from "./grid.js" */
import { items, misfit } from "../link/format.js";
import { Refusal, query, reasonFor } from "../query.js";
import { button, field } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../words/index.js";
import { aboutColumns, aboutRow } from "./doubts.js";
import { canBeSeated, grid } from "./grid.js";
import { keepRoster, rosterOf } from "./rosters.js";

/**
 * @typedef {{content: string, was: Reading | Refusal | null}} Removed
 * @typedef {{column?: string[], blocks?: string}} Choice
 */

const MOST_ROWS = 1000;

/** @param {string} message */
const refusal = (message) => new Refusal({ code: "bad-input", field: "names", message });

/**
 * A link parts names by commas, so a name cannot keep its own.
 * @param {Row} row
 */
const inLink = ({ name }) => name.replace(/\s*,\s*/g, " ").trim();

/**
 * The ticked names as a link holds them.
 * @param {string[]} names
 */
function joined(names) {
  const tooLong = names.find((name) => misfit("josephus", { names: name }));
  if (!names.length) throw refusal(t("names-nobody"));
  if (tooLong) throw refusal(t("names-too-long", { name: [...tooLong].slice(0, 30).join("") }));
  if (misfit("josephus", { names: names.join() })) throw refusal(t("names-too-many", { count: names.length }));
  return names.join();
}

/**
 * A key for each row, by its cells, which outlasts a change of text or columns.
 * @param {Row[]} rows
 */
function keysOf(rows) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  return new Map(
    rows.map((row) => {
      const cells = row.cells.join("\t");
      seen.set(cells, (seen.get(cells) ?? 0) + 1);
      return [row, `${seen.get(cells)} ${cells}`];
    }),
  );
}

/** @param {{label: string, value?: string, onChange: () => void}} about */
export function namesControl({ label, value, onChange }) {
  const roster = rosterOf(items(value));
  const given = roster.map(({ name }) => ({ name, cells: [name] }));
  const text = h("textarea", { rows: 3, spellcheck: "false", oninput: () => read({}) });
  text.value = roster.map(({ name }) => name).join("\n");
  const status = h("p", { role: "status" });
  const remove = button(t("names-remove"), () => swap(null), { kind: "small" });
  const restore = button(t("names-restore"), () => swap(removed), { kind: "small" });
  const head = h("div", { class: "list-head" }, status);
  const doubt = h("div", { class: "list-doubt", "aria-live": "polite" });
  const preview = h("div", { class: "list-preview" });
  const element = h("div", { class: "field wide class-list" }, field(label, text), head, doubt, preview);

  /** @type {Reading | Refusal | null} Names that came in a link are not judged again. */
  let reading = value ? { columns: [], column: [], rows: given } : null;
  let keys = keysOf(given);
  /** The user's own ticks, by key. */
  const ticks = new Map([...keys.values()].map((key, index) => [key, roster[index].isPresent]));
  /** @type {Choice} */
  let choice = {};
  /** Under unknown headings, nothing tells whether the first row is a header. */
  let mayHaveHeader = false;
  /** @type {Promise<void> | null} */
  let pending = null;
  /** @type {Removed | null} */
  let removed = null;
  let isEdited = false;

  const table = () => (reading instanceof Refusal ? null : reading);
  const rows = () => table()?.rows ?? [];
  const areColumnsInDoubt = () => Boolean(table()?.columns.some((column) => column.doubtful));
  /** @param {Row} row */
  const isDoubtful = (row) => row.doubtful || (mayHaveHeader && row === rows().find((other) => !other.left_out));
  /** @param {Row} row */
  function stateOf(row) {
    const own = ticks.get(keys.get(row) ?? "");
    if (own === undefined && isDoubtful(row) && !row.private) return undefined;
    return canBeSeated(row) && (own ?? !row.left_out);
  }
  const inDoubt = () => rows().filter((row) => stateOf(row) === undefined);
  const names = () => rows().filter(stateOf).map(inLink);

  function current() {
    if (reading instanceof Refusal) throw reading;
    return reading ? joined(names()) : "";
  }

  /** @param {Removed | null} other The list to put in place of this one. */
  function swap(other) {
    removed = other ? null : { content: text.value, was: pending ? null : reading };
    [text.value, reading, pending, isEdited] = [other?.content ?? "", other?.was ?? null, null, true];
    if (other && !other.was) read({});
    draw();
    text.focus();
    onChange();
  }

  /** @param {Choice} wanted */
  function read(wanted) {
    isEdited = true;
    // One question at a time, and then only the latest: a long list may arrive as an event for each line.
    /** @type {Promise<void>} */
    const asking = Promise.resolve(pending).then(async () => {
      const reply = pending === asking ? await ask(text.value, wanted) : null;
      if (pending !== asking) return;
      pending = null;
      // Columns that give no names leave the grid as it was, to choose others from.
      const isUnfit = reply instanceof Refusal && (wanted.column || wanted.blocks);
      if (!isUnfit) [reading, choice] = [reply, wanted];
      if (!choice.column) mayHaveHeader = areColumnsInDoubt() && !rows().some((row) => row.left_out === "header");
      draw();
      if (isUnfit) fill(status, h("span", { class: "problem" }, reasonFor(reply)));
      onChange();
    });
    pending = asking;
  }

  /**
   * @param {Row} row
   * @param {boolean} isSeated
   */
  function settle(row, isSeated) {
    ticks.set(keys.get(row) ?? "", isSeated);
    isEdited = true;
    draw();
    onChange();
  }

  /** Draws it all again, and leaves the focus and the scrolling where they were. */
  function draw() {
    keys = keysOf(rows());
    const shown = table();
    const focused = preview.querySelector(":focus")?.getAttribute("data-tick");
    const wasAnswering = Boolean(doubt.querySelector(":focus"));
    const { scrollLeft: left = 0, scrollTop: top = 0 } = preview.querySelector(".list-grid") ?? {};
    /** @param {Choice} change */
    const choose = (change) => read({ ...choice, ...change });
    const isAboutColumns = shown && areColumnsInDoubt();
    const seated = rows().flatMap((row) => (stateOf(row) ? [row.name] : []));
    const aboutRows = inDoubt().length > 0 && aboutRow(inDoubt(), settle, seated);
    fill(doubt, isAboutColumns ? aboutColumns(shown, choose) : aboutRows);
    const taps = { stateOf, onRow: settle, onColumns: (/** @type {string[]} */ column) => choose({ column }) };
    fill(preview, shown && [grid(shown, taps), h("small", {}, t("names-privacy"))]);
    remove.remove();
    restore.remove();
    if (reading || removed) head.append(reading ? remove : restore);
    summarise();
    preview.querySelector(".list-grid")?.scrollTo(left, top);
    const next = wasAnswering ? (doubt.querySelector("button") ?? preview.querySelector("input:enabled")) : null;
    const target = next ?? preview.querySelector(`[data-tick="${focused}"]`);
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  function summarise() {
    const seated = names();
    const count = seated.length;
    const others = rows().length - count - inDoubt().length;
    try {
      const ends = count > 1 && ` ${t("names-ends", { first: seated[0], last: seated[count - 1] })}`;
      const leftOut = others > 0 && ` · ${t("names-left-out", { count: others })}`;
      fill(status, current() && [h("strong", {}, t("names-count", { count })), ends, leftOut]);
    } catch (error) {
      fill(status, !doubt.hasChildNodes() && h("span", { class: "problem" }, reasonFor(error)));
    }
  }

  draw();
  return {
    element,
    /** The names as a link holds them. Throws a `Refusal` if they cannot be used, or are in doubt. */
    value() {
      if (pending) throw refusal(t("names-reading"));
      if (doubt.hasChildNodes()) {
        doubt.querySelector("button")?.focus();
        throw refusal(t("names-answer-first"));
      }
      const present = current();
      const everyone = rows().filter((row) => stateOf(row) || (canBeSeated(row) && !row.left_out && !isDoubtful(row)));
      if (present) keepRoster(everyone.map(inLink));
      return present;
    },
    async settled() {
      while (pending) await pending;
    },
    count: () => names().length,
    isEdited: () => isEdited,
  };
}

/**
 * @param {string} list
 * @param {Choice} choice
 * @returns {Promise<Reading | Refusal | null>}
 */
async function ask(list, choice) {
  if (!list.trim()) return null;
  try {
    /** @type {Reading} */
    const reading = await query({ game: "josephus", question: "names", list, ...choice, as_is: true });
    const count = reading.rows.length;
    return count > MOST_ROWS ? refusal(t("names-too-many-rows", { count })) : reading;
  } catch (error) {
    return refusal(reasonFor(error));
  }
}
