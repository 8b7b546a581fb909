// The finished board is the multiples of one number, and the players share the new ones in turn.

/** @import { Params } from "../../types.js" */
import { moverOf } from "../../play/players.js";
import { lesson } from "../../query.js";
import { card, legend } from "../../ui/blocks.js";
import { h, s } from "../../ui/dom.js";
import { disc, drawing, isNarrow, label, path } from "../../ui/drawing.js";
import { t } from "../../words/index.js";
import { blackboard, numbersOf, playedOut, rising } from "./setup.js";

const [STRIDE, LINE] = [56, 84];

/** @param {Params} params */
export async function why(params) {
  const numbers = numbersOf(params);
  const [{ written, gcd, final }, said] = await Promise.all([
    playedOut(numbers, params),
    lesson(blackboard(numbers, params), "why"),
  ]);
  return [
    card(
      said.multiples,
      written
        ? [
            numberLine(rising([...numbers, ...written]), numbers, gcd),
            legend(["given", t("difference-given")], ["written", t("difference-written")]),
          ]
        : h("p", { class: "answer" }, final),
    ),
    card(
      said.parity,
      h("p", { class: "equation" }, said.equation),
      written?.length ? [couples(written), legend(["first", t("player-first")], ["second", t("player-second")])] : null,
      h("p", {}, `${said.last} `, h("strong", {}, said.verdict)),
    ),
  ];
}

/** @param {string[]} written */
function couples(written) {
  const tokens = written.map((number, index) => h("span", { class: `token ${moverOf(index)}` }, number));
  const pairs = tokens.flatMap((token, index) =>
    index % 2 ? [] : [h("span", { class: tokens[index + 1] ? "couple" : "couple odd" }, token, tokens[index + 1])],
  );
  return h("div", { class: "couples" }, pairs);
}

/**
 * Equal hops along a line that wraps like text.
 * @param {string[]} all
 * @param {string[]} given
 * @param {string} gcd
 */
function numberLine(all, given, gcd) {
  const lines = Math.ceil(all.length / (isNarrow() ? 6 : 10));
  const perLine = Math.ceil(all.length / lines);
  const stops = all.map((number, index) => {
    const [x, y] = [((index % perLine) + 1) * STRIDE, Math.floor(index / perLine) * LINE];
    const isGiven = given.includes(number);
    return [
      path(`M${x - STRIDE + (index % perLine ? 20 : 0)} ${y}H${x}`, "axis"),
      path(`M${x - STRIDE + 4} ${y - 21}q${STRIDE / 2 - 4} -22 ${STRIDE - 8} 0`, "zigzag"),
      label(x - STRIDE / 2, y - 43, `+${gcd}`, 13, "muted"),
      isGiven
        ? s("rect", { x: x - 19, y: y - 19, width: 38, height: 38, rx: 6, class: "given" })
        : disc(x, y, 20, "written"),
      label(x, y, number, number.length > 3 ? 13 : 16, isGiven ? "on-amber" : "on-written"),
    ];
  });
  const box = [-22, -56, Math.max(5, perLine) * STRIDE + 46, lines * LINE];
  return drawing({ box, label: all.join(", ") }, label(-12, 0, 0, 16, "muted"), stops);
}
