// Words for the answers that a class passes round as short texts.

import { GAMES } from "../games/index.js";
import { rulesOf } from "../lesson/pages.js";
import { t, wordOf } from "../words/index.js";

export const SIDES = ["first", "second"];

/** @param {string} answer A side, or numbers. */
export const answerInWords = (answer) => (answer === "first" || answer === "second" ? t(`player-${answer}`) : answer);

/** @param {import("../types.js").Place} page */
export function titleOfPage(page) {
  const game = GAMES.find(({ name }) => name === page.game);
  return game ? `${wordOf(game, "short")} · ${rulesOf(game, page)}` : "";
}
