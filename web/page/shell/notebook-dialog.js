// The dialog in which the whole notebook is handed in, saved or opened, and a teacher finds what was handed in to her.

/** @import { Parcel } from "../link/parcel.js" */
import { gameLinks, pageList } from "../lesson/pages.js";
import { openingPlace, ownParcel, ownPlace, receive, takeIn } from "../link/handed.js";
import { handedIds, handedOn, ownNotebook } from "../link/notebook.js";
import { LONGEST_NAME, Unreadable, isWhole, packed, readFile, textOf, tidyName } from "../link/parcel.js";
import { device } from "../link/shelf.js";
import { go, param, replace } from "../link/state.js";
import { openDialog, row } from "../ui/blocks.js";
import { button, copyButton, deleteButton, field, link, textInput } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { language, t } from "../words/index.js";
import { isLocal } from "./share.js";

export function openNotebookDialog() {
  const pages = ownNotebook().pages();
  const received = h("section", { class: "stack" });
  listReceived(received);
  openDialog(
    { title: t("notebook-title") },
    h(
      "section",
      { class: "stack" },
      pages.length > 0 ? pageList(pages) : h("p", {}, t("notebook-empty")),
      h("p", { class: "aside" }, t(device.isLasting ? "notebook-about" : "notebook-unsaved")),
    ),
    invented(),
    handingIn(pages.length),
    keeping(() => listReceived(received)),
    received,
  );
}

function invented() {
  const games = ownNotebook().games();
  const lines = gameLinks(games).map((name, index) => {
    function remove() {
      ownNotebook().discardGame(games[index]);
      line.remove();
    }
    const words = h("small", { class: "aside" }, games[index].params.words);
    /** @type {HTMLElement} */
    const line = h("li", {}, h("div", {}, name, words), deleteButton(remove));
    return line;
  });
  const list = h("ul", { class: "invented" }, lines);
  return games.length > 0 && h("section", { class: "stack" }, h("h3", {}, t("notebook-games")), list);
}

/**
 * @param {Parcel} parcel
 * @param {string} title
 */
function save(parcel, title) {
  const href = URL.createObjectURL(new Blob([textOf(parcel)], { type: "application/json" }));
  h("a", { href, download: `${title}.oyun.json` }).click();
}

/** @param {number} count Of pages. */
function handingIn(count) {
  const own = ownNotebook();
  const name = textInput({ value: own.note("name"), maxlength: LONGEST_NAME, autocapitalize: "words" });
  const address = textInput({ readonly: true, onfocus: () => address.select() });
  const ways = h("div", { class: "stack", hidden: true });
  const needed = h("p", { class: "aside" }, t("hand-in-name-needed"));
  const author = () => tidyName(name.value);

  async function refresh() {
    const wanted = author();
    address.value = "";
    needed.hidden = Boolean(wanted);
    ways.hidden = !wanted;
    const fragment = wanted && (await packed(ownParcel(wanted)));
    if (fragment && wanted === author()) address.value = location.href.split(/[?#]/)[0] + fragment;
  }

  set(name, { oninput: () => (own.setNote("name", author()), refresh()) });
  // Another tab may write in the notebook while this is open.
  addEventListener("storage", function follow() {
    if (name.isConnected) refresh();
    else removeEventListener("storage", follow);
  });
  fill(
    ways,
    field(t("hand-in-link"), address),
    row(
      copyButton(t("hand-in-copy"), () => address.value, "primary"),
      button(t("hand-in-file"), () => save(ownParcel(author()), author())),
    ),
    isLocal() && h("p", { class: "caution" }, t("hand-in-local")),
  );
  refresh();
  return h(
    "section",
    { class: "stack" },
    h("h3", {}, t("hand-in-title")),
    h("p", {}, t("hand-in-about", { count })),
    field(t("hand-in-name"), name),
    needed,
    ways,
  );
}

/** @param {() => void} onReceived */
function keeping(onReceived) {
  const problem = h("div", { role: "alert", class: "problem" });
  /** @type {HTMLInputElement} */
  const chooser = h("input", { type: "file", multiple: true, hidden: true, onchange: open });

  async function open() {
    const files = [...(chooser.files ?? [])];
    const read = await Promise.all(
      files.map((file) => readFile(file).catch((/** @type {Unreadable} */ error) => error)),
    );
    chooser.value = "";
    if (read.length === 1 && !(read[0] instanceof Unreadable)) return go(...takeIn(read[0]));
    // Several files are a class's, so none is mixed with the reader's own work.
    const faults = read.map((parcel, index) => {
      const file = files[index].name;
      if (parcel instanceof Unreadable) return h("p", {}, `${file}: ${t(parcel.word)}`);
      receive({ ...parcel, name: parcel.name || tidyName(file) });
      return !isWhole(parcel) && h("p", {}, `${file}: ${t("parcel-partial")}`);
    });
    fill(problem, faults);
    onReceived();
  }

  return h(
    "section",
    { class: "stack" },
    h("h3", {}, t("keep-title")),
    row(
      button(t("keep-save"), () => save(ownParcel(), t("keep-file-name"))),
      button(t("keep-open"), () => chooser.click()),
    ),
    chooser,
    problem,
  );
}

/** @param {HTMLElement} section */
function listReceived(section) {
  const all = handedIds(device).map((id) => ({ id, notebook: handedOn(id, device) }));
  const order = new Intl.Collator(language(), { numeric: true });
  /** @param {(typeof all)[0]} entry */
  const keyOf = ({ notebook }) => `${notebook.note("name")} ${notebook.note("arrived")}`;
  const lines = all
    .sort((one, other) => order.compare(keyOf(one), keyOf(other)))
    .map(({ id, notebook }) => {
      const arrived = new Date(Number(notebook.note("arrived")));
      const when = arrived.toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
      function remove() {
        notebook.erase();
        if (id === param("notebook")) replace(ownPlace());
        else listReceived(section);
      }
      const facts = t(notebook.note("changed") ? "received-changed" : "received-facts", { when });
      const name = link(() => openingPlace(id), {}, notebook.note("name") || t("handed-nameless"));
      return h("li", {}, h("div", {}, name, h("small", { class: "aside" }, facts)), deleteButton(remove));
    });
  section.hidden = lines.length === 0;
  fill(section, h("h3", {}, t("received-title")), h("ul", { class: "received" }, lines));
}
