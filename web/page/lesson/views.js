// The Investigate and Why views: a game's own exhibits, then what every game has.

/** @import { Block, Game } from "../types.js" */
import { place } from "../link/state.js";
import { answerTo } from "../query.js";
import { card, prose } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { t } from "../words/index.js";
import { anySizeBox, reasonIn } from "./any-size.js";
import { formulaBox } from "./formula.js";
import { keepBoxesInStep, liveExhibits } from "./in-step.js";
import { notebookCard, reasonCard } from "./notebook.js";
import { inPlay } from "./in-play.js";
import { orReason } from "./parts.js";

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export async function investigateView(game, signal) {
  const exhibits = await liveExhibits(game, signal);
  const view = h(
    "div",
    { class: "cards investigate" },
    exhibits,
    formulaBox(game, signal),
    reasonCard(),
    notebookCard(game, signal),
  );
  keepBoxesInStep(view, signal);
  return view;
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 * @param {import("../types.js").Position} position
 */
export async function whyView(game, signal, position) {
  const { params } = place();
  /** @type {Promise<Block[]>} */
  const general = game.proof?.(params) ?? answerTo({ game: game.name, question: "explain" });
  const [played, exhibits, reason, proof] = await Promise.all(
    [
      inPlay(game, params, position),
      game.why(params, signal),
      reasonIn(game, game.start(params)).then(prose),
      general.then(prose),
    ].map(orReason),
  );
  return h(
    "div",
    { class: "cards why" },
    played,
    exhibits,
    reason.length > 0 && card({ title: t("why-reason"), kind: "prose reason" }, reason),
    anySizeBox(game, signal),
    proof.length > 0 &&
      card(
        { title: t("why-proof"), intro: t("why-proof-intro"), kind: "prose proof" },
        h("details", {}, h("summary", {}, t("why-read")), proof),
      ),
  );
}
