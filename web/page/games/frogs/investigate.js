// The pupil's results by size, and beside them on request the best possible, all under the rules in force.

/** @import { Params } from "../../types.js" */
import { isShown, param, patch } from "../../link/state.js";
import { newGame } from "../../play/starts.js";
import { lesson } from "../../query.js";
import { card, scroller, table } from "../../ui/blocks.js";
import { digitsInput, link, revealToggle } from "../../ui/controls.js";
import { fill, h, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../words/index.js";
import { readResults, withResult } from "./results.js";
import { pond } from "./setup.js";

const TYPING_PAUSE = 700;

/**
 * What is known of a pond. A finished game has from `least` to `most` moves, in steps of `stride`.
 * @typedef {object} Pond
 * @property {string} a
 * @property {string} b
 * @property {string | null} fewest Null if it is too large to search.
 * @property {string | null} slides Null if shortest games may differ in this.
 * @property {string | null} jumps
 * @property {string} least
 * @property {string | null} most
 * @property {string} stride
 */

/**
 * @param {Pond} known
 * @param {number} moves
 */
const isPossible = ({ least, most, stride }, moves) =>
  moves >= Number(least) && moves <= Number(most ?? Infinity) && (moves - Number(least)) % Number(stride) === 0;

/** @param {Params} params */
export async function investigate(params) {
  /** @type {{ponds: Pond[], impossible: string}} */
  const { ponds, impossible } = await lesson(pond(params), "table");
  const listed = ponds.map(({ a, b }) => `${a}x${b}`);
  const further = [...readResults(params.results).keys()].filter((size) => !params.board && !listed.includes(size));
  /** @type {Pond[]} */
  const others = await Promise.all(
    further.map((size) => size.split("x")).map(([a, b]) => lesson(pond({ ...params, a, b }), "size")),
  );
  const hasKinds = ponds.every(({ slides }) => slides !== null);
  const sheet = scroller(t("frogs-table"));
  const problem = h("p", { class: "problem", role: "status" });
  const remark = h("tr", { class: "remark" }, h("td", { colspan: 5 }, problem));
  let pending = 0;

  /**
   * Says under a row what is wrong with it, but not of the 1 that is about to become 15.
   * @param {HTMLInputElement} input
   */
  function explain(input) {
    clearTimeout(pending);
    fill(problem);
    pending = window.setTimeout(() => {
      input.closest("tr")?.after(remark);
      fill(problem, input.validationMessage);
    }, TYPING_PAUSE);
  }

  /** @param {Pond} known */
  function line(known) {
    const { a, b, fewest, slides, jumps } = known;
    const size = `${a}x${b}`;
    const own = () => readResults(param("results")).get(size) ?? "";
    const compared = h("span", { class: "best" });
    const star = h("span", { role: "img", "aria-label": t("frogs-matched"), class: "star" }, "★");
    const compare = () => fill(compared, fewest ?? "–", own() === fewest && star);
    let before = own();
    /** @type {HTMLInputElement} */
    const input = digitsInput(
      { value: own(), maxlength: 5, "aria-label": t("frogs-cell", { a, b }), onfocus: () => (before = own()) },
      (moves) => {
        // A slip of the finger must not cost the result that was there.
        patch({ results: withResult(param("results"), size, moves || (input.value.trim() && before)) });
        compare();
        explain(input);
      },
      { least: 1, check: (moves) => (isPossible(known, moves) ? null : impossible), problem: h("p") },
    );
    if (own() && !isPossible(known, Number(own()))) {
      set(input, { "aria-invalid": true });
      input.setCustomValidity(impossible);
      explain(input);
    }
    const { gaps, board, forward_only: forwardOnly, jump } = params;
    const start = () => newGame("frogs", { ...(board ? { board } : { a, b, gaps }), forward_only: forwardOnly, jump });
    const play = link(start, { class: "size", "aria-label": t("frogs-try", { a, b }) }, icon("play"), `${a} + ${b}`);
    return [play, input, isShown("best") ? compare() : "?", ...(hasKinds && isShown("kinds") ? [slides, jumps] : [])];
  }

  function draw() {
    const kinds = hasKinds && isShown("kinds") ? [t("frogs-slides"), t("frogs-jumps")] : [];
    fill(problem);
    fill(sheet, table([t("frogs-size"), t("frogs-yours"), t("frogs-best"), ...kinds], [...ponds, ...others].map(line)));
  }

  draw();
  const switches = h(
    "div",
    {},
    revealToggle(t("frogs-show-best"), "best", draw),
    hasKinds && revealToggle(t("frogs-show-kinds"), "kinds", draw),
  );
  return [card({ title: t("frogs-table"), intro: t("frogs-table-intro") }, sheet, switches)];
}
