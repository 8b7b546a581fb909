// The pages of a notebook, as a list of links.

/** @import { Game, Place } from "../types.js" */
import { GAMES } from "../games/index.js";
import { placeIn } from "../link/handed.js";
import { pageName, unusualRules } from "../link/notebook.js";
import { allows } from "../link/reveal.js";
import { param, place } from "../link/state.js";
import { link } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, wordOf } from "../words/index.js";

/**
 * A page's own title, or else its rules in the words of the rules dialog.
 * @param {Game} game
 * @param {Place} page
 */
export function rulesOf(game, { params }) {
  const phrases = Object.entries(unusualRules(game.name, params)).map(([name, value]) => {
    const option = game.options.find((each) => each.name === name);
    if (!option) return value;
    const chosen = option.choices?.find(([choice]) => choice === value);
    return option.kind === "switch" ? t(option.label) : `${t(option.label)}: ${chosen ? t(chosen[1]) : value}`;
  });
  return params.title || phrases.join(" · ") || t("notebook-usual");
}

/**
 * @param {Place[]} pages
 * @param {string} [id] Of the notebook, if it was handed in.
 */
export function pageList(pages, id) {
  const lines = GAMES.flatMap((game) =>
    pages
      .filter((page) => page.game === game.name)
      .map((page) => {
        const title = `${wordOf(game, "short")} · ${rulesOf(game, page)}`;
        if (!id && !allows("investigate")) return h("li", {}, title);
        const isOpen = id === param("notebook") && place().view === page.view && pageName(place()) === pageName(page);
        return h(
          "li",
          {},
          link(() => placeIn(page, id), { "aria-current": isOpen ? "page" : null }, title),
        );
      }),
  );
  return h("ul", { class: "pages" }, lines);
}

/**
 * A link to each game that was invented.
 * @param {Place[]} invented
 * @param {string} [id] Of the notebook, if it was handed in.
 */
export const gameLinks = (invented, id) =>
  invented.map((each) => {
    const game = GAMES.find(({ name }) => name === each.game);
    return game && link(() => placeIn(each, id), {}, rulesOf(game, each));
  });
