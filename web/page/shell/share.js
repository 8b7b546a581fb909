// The dialog in which a teacher makes the class's link.

/** @import { Params, Place } from "../types.js" */
import { hosting, qrCode } from "../ask.js";
import { GAMES } from "../games/index.js";
import { fieldsOf } from "../link/fields.js";
import { LEVELS, items, only, without, writeFields, writeLink, writeShortLink } from "../link/format.js";
import { NEEDED, allows, currentLevel } from "../link/reveal.js";
import { place } from "../link/state.js";
import { openDialog } from "../ui/blocks.js";
import { copyButton, field, radios, select, textInput, toggle } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { image } from "../ui/drawing.js";
import { browserLanguage, language, t } from "../words/index.js";

const LOOPBACK = /^(?:localhost|.*\.localhost|127(?:\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** Whether the page's own address means nothing on another device. */
export const isLocal = () => LOOPBACK.test(location.hostname) || location.protocol === "file:";

export function openShare() {
  const { game: name, view, params } = place();
  const game = GAMES.find((each) => each.name === name);
  const setup = game ? only(params, fieldsOf(game.name).setup) : {};
  const list = game?.options.find((option) => option.kind === "names" && setup[option.name]);
  const choice = { reveal: currentLevel(), warn: Boolean(params.warn), work: false, base: location.href.split("#")[0] };
  const address = textInput({ readonly: true, onfocus: () => address.select() });
  const copy = h("div");
  const workNote = h("p", { class: "aside", hidden: true }, t("share-work-about"));
  const reach = h("div", { class: "stack" });
  const code = h("div", { class: "qr" });
  let hasCode = false;
  let isReachable = !isLocal();

  /**
   * @param {Params} kept
   * @returns {Place}
   */
  function shared(kept) {
    const lesson = { lang: language(), reveal: choice.reveal, warn: choice.warn ? "1" : undefined, theme: undefined };
    return { game: name, view: allows(NEEDED[view], choice.reveal) ? view : "play", params: { ...kept, ...lesson } };
  }

  // Words of one's own are handed in under a name, not shared.
  const withWork = () => ({ ...place().params, reason: undefined, notebook: undefined });

  /** It says no more than it must: the level, the game, and a start that is not the fresh one. */
  function forTyping() {
    const counted = list?.counts ? { [list.name]: undefined, [list.counts]: `${items(setup[list.name]).length}` } : {};
    const isFresh = !game || writeFields(name, setup) === writeFields(name, game.fresh);
    const target = shared(isFresh ? {} : without({ ...setup, ...counted }, fieldsOf(game.name).labels));
    if (language() === browserLanguage()) target.params.lang = undefined;
    return [choice.base.replace(/^http:\/\//, ""), h("wbr"), writeShortLink(target)];
  }

  /** @param {Partial<typeof choice>} changes */
  async function update(changes) {
    Object.assign(choice, changes);
    const url = choice.base + writeLink(shared(choice.work ? withWork() : setup));
    address.value = url;
    workNote.hidden = !choice.work;
    fill(
      copy,
      copyButton(t("copy"), () => url, "primary"),
    );
    code.querySelector("img")?.classList.add("stale");
    const qr = hasCode && (await qrCode(url).catch(() => null));
    if (url !== address.value) return;
    fill(
      code,
      qr && [image(qr, t("share-qr")), h("p", {}, t("share-scan"))],
      hasCode && !qr && h("p", {}, t("share-too-long")),
      isReachable &&
        !choice.work &&
        h("p", {}, t(list ? "share-type-no-list" : "share-type"), h("strong", {}, forTyping())),
    );
  }

  /** @param {string[] | null} urls */
  function offer(urls) {
    // An address that has brought the page to another device is known to work.
    const bases = [...new Set([...(isReachable ? [choice.base] : []), ...(urls ?? [])])];
    isReachable = bases.length > 0;
    hasCode = isReachable && urls !== null;
    const chooser = select(
      bases.map((base) => [base, base]),
      bases[0],
      { onchange: (event) => update({ base: event.target.value }) },
    );
    fill(
      reach,
      !isReachable && h("p", { class: "caution" }, t(urls ? "share-loopback" : "share-file")),
      bases.length > 1 && field(t("share-address"), chooser),
    );
    update({ base: bases[0] ?? choice.base });
  }

  const levels = radios(
    { legend: t("share-level"), name: "reveal", kind: "choices", chosen: choice.reveal },
    LEVELS.filter((level) => allows(level)).map((level) => [
      level,
      [h("strong", {}, t(`reveal-${level}`)), h("small", {}, t(`reveal-${level}-about`))],
    ]),
    (reveal) => update({ reveal }),
  );
  const canWarn = allows("hints") && (!game || Boolean(game.hasDeadEnds?.(params)));
  openDialog(
    { title: t("share-title") },
    levels,
    h(
      "div",
      {},
      canWarn && toggle(t("warn"), choice.warn, (warn) => update({ warn })),
      game && toggle(t("share-work"), false, (work) => update({ work })),
    ),
    workNote,
    field(t("share-link"), address),
    copy,
    reach,
    code,
  );
  update({});
  hosting().then(
    ({ urls }) => offer(urls),
    () => fill(reach, h("p", { class: "problem" }, t("unreachable"))),
  );
}
