// How pupils get in: the address, the class's code, and a QR code of both.

/** @import { Room } from "./room.js" */
import { hosting, qrCode } from "../../ask.js";
import { device } from "../../link/shelf.js";
import { writeLink } from "../../link/format.js";
import { Refusal } from "../../query.js";
import { isLocal } from "../../shell/share.js";
import { field, select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { image } from "../../ui/drawing.js";
import { language, t } from "../../words/index.js";

const CHOSEN = "class-address";
/** A laptop may join the network in the middle of a lesson. */
const LOOK_EVERY = 10_000;

/** So that it is asked again. */
function unanswered() {
  return Promise.reject(new Refusal({ code: "no-reply", field: null, message: "" }));
}

/**
 * @param {Room} room
 * @param {{canChoose?: boolean}} [options] Among the computer's addresses.
 */
export function invitation({ pass: { code }, memory, now, redraw }, { canChoose = false } = {}) {
  const own = new URL(".", location.href).href;
  const server = memory.recall("hosting", Math.floor(now / LOOK_EVERY), () => hosting().catch(unanswered));
  if (!server) return h("div");
  const bases = [...new Set([...(isLocal() ? [] : [own]), ...(server.urls ?? [])])];
  const base = bases.find((each) => each === device.get(CHOSEN)) ?? bases[0] ?? own;
  const url = `${base}?join=${code}${writeLink({ game: null, view: "play", params: { lang: language() } })}`;
  const svg = memory.recall(`qr ${url}`, null, () => qrCode(url).catch(unanswered));
  const chooser = select(
    bases.map((each) => [each, each]),
    base,
    { id: "class-address", onchange: (event) => (device.set(CHOSEN, event.target.value), redraw()) },
  );
  return h(
    "div",
    { class: "invitation" },
    h("div", { class: "qr" }, svg && image(svg, t("class-qr"))),
    h("p", {}, t("class-or-open"), " ", h("strong", {}, base.replace(/^http:\/\/|\/$/g, ""))),
    h("p", {}, t("class-code-label"), " ", h("strong", { class: "class-code" }, code)),
    canChoose && bases.length === 0 && h("p", { class: "caution" }, t("share-loopback")),
    canChoose && bases.length > 1 && field(t("share-address"), chooser),
  );
}
