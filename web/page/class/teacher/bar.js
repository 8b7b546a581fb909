// What the teacher's key adds to the ordinary page: starting a class, reopening one, and bringing one here.

/** @import { Child } from "../../ui/dom.js" */
import { LEVELS } from "../../link/format.js";
import { tab } from "../../link/shelf.js";
import { place } from "../../link/state.js";
import { openDialog } from "../../ui/blocks.js";
import { button, field, form, radios, submitButton, textInput } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { language, t, wordOf } from "../../words/index.js";
import { call } from "../api.js";
import { addressOf, lessonIn, linkFor } from "../lesson.js";
import { reporting } from "../screen.js";

/** The class whose view this tab last showed. */
export const TAUGHT = "class-taught";

/** @param {string} code */
const viewOf = (code) => addressOf(`?teach=${code}`);

/**
 * @param {string} chosen
 * @param {(level: string) => unknown} onChange
 */
export function levelChooser(chosen, onChange) {
  /** @type {[string, Child][]} */
  const choices = LEVELS.map((level) => [
    level,
    [h("strong", {}, t(`reveal-${level}`)), h("small", {}, t(`reveal-${level}-about`))],
  ]);
  return radios({ legend: t("share-level"), name: "reveal", kind: "choices", chosen }, choices, onChange);
}

/** @param {string} secret */
export function offerTeaching(secret) {
  addEventListener("drawn", () => {
    const classes = button(t("class-title"), () => openClasses(secret), {
      id: "classes",
      icon: "class",
      kind: "quiet",
    });
    document.querySelector(".top .tools")?.append(classes);
    const code = tab.get(TAUGHT);
    if (code) document.querySelector("main")?.before(teachingBar({ code, secret }));
  });
}

/** @param {import("../api.js").Pass} pass */
function teachingBar(pass) {
  const problem = h("p", { role: "alert", class: "problem" });
  async function bring() {
    const { lesson } = await call(pass, "GET");
    await call(pass, "PATCH", { link: linkFor(place(), lessonIn(lesson.link).reveal) });
    location.assign(viewOf(pass.code));
  }
  return h(
    "aside",
    { class: "class-bar", "aria-label": t("class-title") },
    h(
      "div",
      { class: "standing" },
      h("a", { class: "button small", href: viewOf(pass.code) }, t("class-return", { code: pass.code })),
      place().game && button(t("class-bring"), () => reporting(problem)(bring()), { kind: "small primary" }),
    ),
    problem,
  );
}

/** @param {string} secret */
function openClasses(secret) {
  const pass = { code: "", secret };
  const problem = h("p", { role: "alert", class: "problem" });
  const title = textInput({ maxlength: 60, placeholder: t("class-title-example") });
  const earlier = h("div", { class: "stack" });
  let reveal = "investigate";
  let isStarting = false;
  async function start() {
    if (isStarting) return;
    isStarting = true;
    const started = call(pass, "POST", { link: linkFor(place(), reveal), title: title.value.trim() });
    await reporting(problem)(started.then(({ code }) => (dialog.close(), location.assign(viewOf(code)))));
    isStarting = false;
  }
  const starting = form(
    start,
    "stack",
    field(t("class-title-label"), title),
    levelChooser(reveal, (level) => (reveal = level)),
    submitButton(t("class-start")),
  );
  const dialog = openDialog(
    { title: t("class-live"), isEdited: () => title.value !== "" },
    h("p", {}, t(place().game ? "class-start-about" : "class-pick-a-game")),
    place().game && starting,
    problem,
    earlier,
  );

  /** @param {{code: string, title: string, link: string, started: number, pupils: number}[]} classes */
  function list(classes) {
    const lines = classes
      .sort((one, other) => other.started - one.started)
      .map(({ code, title, link, started, pupils }) => {
        const date = new Date(started).toLocaleDateString(language(), { dateStyle: "medium" });
        const about = [wordOf(lessonIn(link).game, "short"), t("class-pupil-count", { count: pupils }), date];
        return h("li", {}, h("a", { href: viewOf(code) }, title || code), h("small", {}, about.join(" · ")));
      });
    fill(earlier, lines.length > 0 && [h("h3", {}, t("class-earlier")), h("ul", { class: "classes" }, lines)]);
  }
  reporting(problem)(call(pass, "GET").then(list));
}
