// What surrounds every view, and the drawing of a whole place.

import { GAMES } from "../games/index.js";
import { param, place, replace, resume } from "../link/state.js";
import { abandonQuestions, reasonFor, stopQuestions } from "../query.js";
import { working } from "../ui/blocks.js";
import { button, link, select } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { disc, drawing } from "../ui/drawing.js";
import { ifSlow } from "../ui/patience.js";
import { CODES, language, ownName, t, wordOf } from "../words/index.js";
import { gamePage } from "./game-page.js";
import { home } from "./home.js";
import { openNotebookDialog } from "./notebook-dialog.js";
import { brought, droppedList, handedIn } from "./notices.js";
import { openShare } from "./share.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const theme = () => param("theme") ?? (systemIsDark.matches ? "dark" : "light");
export const applyTheme = () => set(document.documentElement, { "data-theme": theme() });
systemIsDark.addEventListener("change", applyTheme);

let lifetime = new AbortController();
let drawnPath = "";

/** @param {boolean} isDamaged */
export async function render(isDamaged) {
  lifetime.abort();
  lifetime = new AbortController();
  const { signal } = lifetime;
  abandonQuestions();
  const game = GAMES.find(({ name }) => name === place().game);
  applyTheme();
  document.querySelectorAll("dialog, body > .waiting").forEach((element) => element.remove());
  // The old view must not write into the new place while the new one is fetched.
  const focusedId = document.activeElement?.id;
  document.querySelector("main")?.setAttribute("inert", "");

  const sign = () => {
    const bar = h("div", { role: "status", class: "waiting" }, working(stopQuestions));
    return signal.aborted ? bar : document.body.appendChild(bar);
  };
  const content = game ? await ifSlow(gamePage(game, signal).catch(failure), sign) : home();
  if (signal.aborted) return;
  document.documentElement.lang = language();
  document.title = game
    ? `${param("title") ?? wordOf(game, "name")} · ${t(`view-${place().view}`)} · oyun`
    : `oyun · ${t("home-title")}`;
  const alert = h("div", { role: "alert", class: "notice" });
  fill(document.body, header(), h("main", { class: game?.name ?? "home" }, alert, brought(), handedIn(), content));
  const dropped = droppedList(game);
  fill(alert, isDamaged && h("p", {}, t(game ? "damaged" : "damaged-home")), dropped);
  restoreFocus(focusedId);
  dispatchEvent(new Event("drawn"));
}

/** @param {unknown} error */
function failure(error) {
  const again = button(t("retry"), () => replace(place()), { kind: "primary" });
  return [
    h(
      "section",
      { class: "card" },
      h("h1", { tabindex: -1 }, t("failed")),
      h("p", { class: "intro" }, reasonFor(error)),
      again,
    ),
  ];
}

/** @param {string | undefined} id */
function restoreFocus(id) {
  const path = `${place().game}/${place().view}`;
  const target = (id && document.getElementById(id)) || (drawnPath && document.querySelector("h1"));
  if (target) target.focus({ preventScroll: true });
  if (path !== drawnPath) scrollTo(0, 0);
  drawnPath = path;
}

/** @param {import("../types.js").Params} changes */
const change = (changes) => replace({ ...place(), params: { ...place().params, ...changes } });

/** One other language is a button; more are a list. */
function languageChooser() {
  const [other, ...more] = CODES.filter((code) => code !== language());
  if (more.length === 0) {
    const look = { kind: "quiet", id: "language" };
    return set(
      button(ownName(other), () => change({ lang: other }), look),
      { lang: other },
    );
  }
  return select(
    CODES.map((code) => [code, ownName(code)]),
    language(),
    { id: "language", "aria-label": t("language"), onchange: (event) => change({ lang: event.target.value }) },
  );
}

export const settings = () => [
  languageChooser(),
  button(
    t(theme() === "dark" ? "theme-light" : "theme-dark"),
    () => change({ theme: theme() === "dark" ? "light" : "dark" }),
    { icon: "theme", kind: "quiet icon-only", id: "theme" },
  ),
];

function header() {
  const logo = drawing({ box: [0, 0, 32, 32], kind: "logo" }, disc(15, 18, 10), disc(23, 9, 6.5));
  const games = GAMES.map((game) =>
    link(() => resume(game.name), { "aria-current": game.name === place().game || undefined }, wordOf(game, "short")),
  );
  return h(
    "header",
    { class: "top" },
    link(() => resume(null), { class: "brand", "aria-label": t("home-link") }, logo, "oyun"),
    place().game && h("nav", { "aria-label": t("games") }, games),
    h(
      "div",
      { class: "tools" },
      settings(),
      button(t("notebook"), openNotebookDialog, { icon: "notebook", kind: "quiet", id: "notebook" }),
      button(t("share"), openShare, { icon: "share", kind: "quiet", id: "share" }),
    ),
  );
}
