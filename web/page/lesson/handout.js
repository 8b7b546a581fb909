// The sheets to print, and their key on pages of its own.

/** @import { Game, Params, Position, Setting } from "../types.js" */
import { fieldsOf } from "../link/fields.js";
import { misfit, only } from "../link/format.js";
import { allows } from "../link/reveal.js";
import { go, isShown, place } from "../link/state.js";
import { positionAt } from "../play/match.js";
import { newGame } from "../play/starts.js";
import { isRefusal } from "../query.js";
import { card, prose, row } from "../ui/blocks.js";
import { button, revealToggle } from "../ui/controls.js";
import { h, upTo } from "../ui/dom.js";
import { t, wordOf } from "../words/index.js";
import { tooLarge } from "./paper.js";
import { orReason } from "./parts.js";
import { settingOf } from "./setting.js";

/** The room that one more ruled line takes, as a part of the page's height. */
const LINE = 9 / 250;

/**
 * @param {Game} game
 * @param {AbortSignal} _signal
 * @param {Position} _position
 * @param {Setting} setting
 */
export async function handoutView(game, _signal, _position, setting) {
  const { params } = place();
  const parts = printable(game, params, setting).then(withControls, (error) => {
    if (isRefusal(error, "too-large")) return offerSmaller(game, params);
    throw error;
  });
  return h("div", { class: "handout" }, await orReason(parts));
}

/** @param {HTMLElement[][]} sheets The pupil's, and the key's. */
function withControls([blank, key]) {
  const showKey = () => key.forEach((sheet) => sheet.toggleAttribute("hidden", !isShown("key")));
  showKey();
  const print = button(t("handout-print"), () => window.print(), { icon: "print", kind: "primary" });
  return [
    row(print, key.length > 0 && revealToggle(t("handout-key"), "key", showKey)),
    h("div", { class: "sheets" }, blank, key),
  ];
}

/**
 * @param {Game} game
 * @param {Params} params
 * @param {Setting} setting
 */
function printable(game, params, setting) {
  /** @param {boolean} isKey */
  const sheets = async (isKey) => paginated(game, setting, await game.handout(params, isKey), isKey);
  return Promise.all([sheets(false), allows("all") ? sheets(true) : []]);
}

/**
 * Lays tasks on as few sheets as hold them. A task begins at a heading, and is never split. The last is a
 * short question, which never gets a sheet to itself if it can be helped.
 * @param {Game} game
 * @param {Setting} setting
 * @param {Element[]} parts
 * @param {boolean} isKey
 */
function paginated(game, { facts, how, title = wordOf(game, "name") }, parts, isKey) {
  const bench = document.body.appendChild(h("div", { class: `bench ${game.name}` }));
  /** @param {boolean} isFirst */
  const newSheet = (isFirst) =>
    bench.appendChild(
      h(
        "article",
        { class: isKey ? "sheet key" : "sheet" },
        h(
          "div",
          { class: "sheet-head" },
          h("h2", {}, isKey ? t("handout-key-title", { title }) : title),
          !isKey && h("p", { class: "name-line" }, t("handout-name")),
        ),
        isFirst && !isKey && prose(how),
        isFirst && h("p", { class: "aside" }, facts.join(" · ")),
      ),
    );
  /** @param {HTMLElement} sheet */
  const overflows = (sheet) => sheet.scrollHeight > sheet.clientHeight || sheet.scrollWidth > sheet.clientWidth;
  const starts = parts.flatMap((part, index) => (index === 0 || part.matches("h3") ? [index] : []));
  const tasks = starts.map((start, index) => parts.slice(start, starts[index + 1]));
  const sheets = [newSheet(true)];
  try {
    for (const [index, task] of tasks.entries()) {
      const sheet = sheets[sheets.length - 1];
      sheet.append(...task);
      if (!overflows(sheet)) continue;
      const isLast = index === tasks.length - 1;
      if (sheet.classList.toggle("tight", isLast) && !overflows(sheet)) continue;
      if (index === 0) throw tooLarge();
      sheet.classList.remove("tight");
      const next = newSheet(false);
      sheets.push(next);
      const company = isLast && sheet.querySelectorAll("h3").length > 2 ? tasks[index - 1] : [];
      next.append(...company, ...task);
      if (overflows(next)) sheet.append(...company);
      if (overflows(next)) throw tooLarge();
    }
    if (!isKey) sheets.forEach(ruleToTheFoot);
    return sheets;
  } finally {
    bench.remove();
  }
}

/**
 * Room that the pictures cannot use becomes room to write.
 * @param {HTMLElement} sheet
 */
function ruleToTheFoot(sheet) {
  const page = sheet.getBoundingClientRect();
  const spare = page.bottom - (sheet.lastElementChild?.getBoundingClientRect().bottom ?? page.bottom);
  if (!sheet.querySelector(".lines") && spare > 3 * page.height * LINE) sheet.append(h("div", { class: "lines" }));
  const areas = sheet.querySelectorAll(".lines");
  for (const line of upTo(Math.floor(spare / (page.height * LINE)))) areas[line % areas.length]?.append(h("hr"));
}

/**
 * @param {Game} game
 * @param {Params} params
 */
async function offerSmaller(game, params) {
  const { setup, display, numbers } = fieldsOf(game.name);
  const cleared = Object.fromEntries([...Object.keys(numbers), ...(game.tied ?? [])].map((name) => [name, undefined]));
  const about = { title: t("handout-too-large-title"), intro: t("handout-too-large"), kind: "too-large" };
  for (const changes of [...(game.smaller?.(params) ?? []), { ...cleared, ...only(game.fresh, numbers) }]) {
    const smaller = { ...only(params, setup, display), ...changes };
    if (misfit(game.name, smaller)) continue;
    try {
      const setting = await settingOf(game, smaller, await positionAt(game, smaller));
      await printable(game, smaller, setting);
      const use = () => go({ ...newGame(game.name, smaller), view: "handout" });
      return [
        card(about, h("p", {}, setting.facts.join(" · ")), button(t("handout-smaller"), use, { kind: "primary" })),
      ];
    } catch (error) {
      if (!isRefusal(error, "too-large", "bad-input")) throw error;
    }
  }
  return [card(about)];
}
