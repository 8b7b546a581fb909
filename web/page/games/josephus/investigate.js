// The table of survivors that pupils fill in, and its graph.

/** @import { Params } from "../../types.js" */
/** @import { Size } from "./table.js" */
import { score } from "../../lesson/parts.js";
import { fieldsOf } from "../../link/fields.js";
import { only } from "../../link/format.js";
import { allows } from "../../link/reveal.js";
import { isShown, param, patch, setShown } from "../../link/state.js";
import { newGame } from "../../play/starts.js";
import { card, legend, row } from "../../ui/blocks.js";
import { digitsInput, form, link, revealToggle, submitButton } from "../../ui/controls.js";
import { fill, h, set } from "../../ui/dom.js";
import { t } from "../../words/index.js";
import { MOST_PEOPLE } from "./fields.js";
import { sawtooth } from "./sawtooth.js";
import { entryIn, tableOf, withEntry } from "./table.js";

const [FEW, MORE] = [16, 32];

/** @param {Size} size */
const written = ({ n, seats }) => entryIn(param("table"), Number(n)).slice(0, seats.length).filter(Boolean).map(Number);

/**
 * The seats may be written in any order. Nothing for an empty cell.
 * @param {Size} size
 */
function mark(size) {
  const own = written(size).sort((a, b) => a - b);
  return own.length ? own.join() === size.seats.join() : null;
}

/** @param {Params} params */
export async function investigate(params) {
  const { title, task, heading, sizes: truth } = await tableOf(params);
  if (truth.length === 0) return [card({ title, intro: task })];
  const sizes = () => truth.slice(0, isShown("more") ? MORE : FEW);
  const sheet = h("div");
  const verdict = h("p", { role: "status", class: "verdict" });
  const problem = h("p", { role: "alert", class: "problem" });
  const graph = h("div");
  const whole = revealToggle(t("josephus-graph-whole"), "sawtooth", drawGraph);

  /** @param {Size} size */
  function cell(size) {
    const n = Number(size.n);
    const isRight = isShown("check") ? mark(size) : null;
    const inputs = size.seats.map((_, index) => {
      const name = t("josephus-cell", { heading, n }) + (size.seats.length > 1 ? ` (${index + 1})` : "");
      const marked = isRight === null ? name : `${name}, ${t(isRight ? "check-right" : "check-wrong")}`;
      const attributes = {
        value: entryIn(param("table"), n)[index],
        id: index ? `size-${n}-${index}` : `size-${n}`,
        "aria-label": marked,
        "aria-invalid": isRight === false,
        "data-name": name,
      };
      /** @param {string} digits */
      function onChange(digits) {
        patch({ table: withEntry(param("table"), n, index, digits) });
        setShown("check", false);
        set(box, { "data-right": null });
        for (const input of inputs) set(input, { "aria-label": input.dataset.name, "aria-invalid": false });
        fill(verdict);
        drawGraph();
      }
      return digitsInput(attributes, onChange, { least: 1, most: n, problem });
    });
    const other = () => newGame("josephus", { ...only(params, fieldsOf("josephus").setup), n: size.n });
    // A class list has one size only, and playing another would drop it.
    const number =
      params.names || n > MOST_PEOPLE
        ? h("b", {}, n)
        : link(other, { "aria-label": t("josephus-try", { n }), tabindex: -1 }, n);
    /** @type {HTMLElement} */
    const box = h("div", { class: "entry", "data-right": isRight === null ? null : String(isRight) }, number, inputs);
    return box;
  }

  function drawTable() {
    const focused = sheet.contains(document.activeElement) ? document.activeElement?.id : null;
    /** @param {Size} size */
    const line = ({ n }) => (isShown("split") ? Number(n).toString(2).length : 0);
    const lines = [...new Set(sizes().map(line))].map((each) => sizes().filter((size) => line(size) === each));
    fill(
      sheet,
      lines.map((some) => h("div", { class: "entries" }, some.map(cell))),
    );
    fill(verdict, isShown("check") && score(sizes().map(mark)));
    fill(problem);
    if (focused) document.getElementById(focused)?.focus();
    drawGraph();
  }

  function drawGraph() {
    const isEarned = allows("hints") || (sizes().every(mark) && isShown("check"));
    const isWhole = isEarned && isShown("sawtooth");
    const own = sizes().flatMap((size) => written(size).map((seat) => [Number(size.n), seat]));
    const all = isWhole ? truth.flatMap(({ n, seats }) => seats.map((seat) => [Number(n), Number(seat)])) : [];
    whole.hidden = !isEarned;
    /** @type {[string, string][]} */
    const key = [
      ["second round", t("josephus-graph-yours")],
      ["first", t("josephus-graph-true")],
    ];
    const largest = Number((isWhole ? truth : sizes()).at(-1)?.n);
    fill(graph, sawtooth(largest, heading, own, all), legend(...key.slice(0, isWhole ? 2 : 1)));
  }

  function check() {
    // What could not be a seat stays on show, with its reason, until it is mended.
    if (sheet.querySelector("input:invalid")) return;
    setShown("check", true);
    drawTable();
  }

  drawTable();
  const switches = h(
    "div",
    {},
    revealToggle(t("josephus-split"), "split", drawTable),
    truth.length > FEW &&
      revealToggle(t("josephus-more", { n: truth.slice(0, MORE).at(-1)?.n ?? "" }), "more", drawTable),
  );
  return [
    card(
      { title, intro: params.names ? task : `${task} ${t("josephus-table-tap")}` },
      form(check, "stack", sheet, row(submitButton(t("check")), verdict), problem, switches),
    ),
    card({ title: t("josephus-graph"), intro: t("josephus-graph-intro"), kind: "graph" }, graph, whole),
  ];
}
