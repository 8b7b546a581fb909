// A whole notebook as the text of a file, or packed into a link. docs/web.md describes both.

/** @import { Word } from "../types.js" */
import { readLink } from "./format.js";

const FORMAT = "oyun-notebook";
const VERSION = 1;
const MOST_CHARACTERS = 2_000_000;
export const LONGEST_NAME = 60;
export const LINK_START = "#notebook/";

/**
 * @typedef {object} Parcel
 * @property {string[]} pages A link for each.
 * @property {string[]} [aside] A link for each set of answers that was set aside.
 * @property {string[]} [games] A link for each game that its author invented.
 * @property {string} [name] Only work that is handed in has one.
 * @property {string} [at] The link to the game that its author had open.
 */

export class Unreadable extends Error {
  /** @param {Word} word */
  constructor(word) {
    super(word);
    this.word = word;
  }
}

/**
 * On one line, and with nothing that would turn the words round it backwards.
 * @param {string} name
 */
export const tidyName = (name) =>
  name
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ")
    .trim()
    .slice(0, LONGEST_NAME);

/** @param {Parcel} parcel */
export const textOf = (parcel) => `${JSON.stringify({ format: FORMAT, version: VERSION, ...parcel }, null, 1)}\n`;

/** @param {unknown} links */
const isLinks = (links) => Array.isArray(links) && links.every((link) => typeof link === "string");

/**
 * @param {ReadableStream<BufferSource>} bytes
 * @param {Word} damaged What to say if they are no notebook.
 * @returns {Promise<Parcel>}
 */
async function parcelIn(bytes, damaged) {
  let text = "";
  let read;
  try {
    const reader = bytes.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      text += chunk.value;
      if (text.length > MOST_CHARACTERS) throw new Unreadable("parcel-too-large");
    }
    read = JSON.parse(text);
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(damaged);
  }
  const { format, version, pages, aside = [], games = [], name = "", at = "" } = read ?? {};
  if (format === FORMAT && version > VERSION) throw new Unreadable("parcel-newer");
  const isSound = format === FORMAT && version === VERSION && [pages, aside, games, [name, at]].every(isLinks);
  if (!isSound) throw new Unreadable(damaged);
  return { pages, aside, games, name: tidyName(name), at };
}

/** @param {Blob} file */
export const readFile = (file) => parcelIn(file.stream(), "parcel-not-notebook");

/**
 * Whether every page can be read in full.
 * @param {Parcel} parcel
 */
export const isWhole = ({ pages }) => pages.map(readLink).every(({ place, isDamaged }) => place.game && !isDamaged);

/**
 * The last word keeps a mail program from taking a final - or _ for punctuation.
 * @param {Parcel} parcel
 */
export async function packed(parcel) {
  const squeezed = new Blob([textOf(parcel)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(squeezed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${LINK_START}${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}/end`;
}

/**
 * The packing has a checksum, so a link that was cut short or altered is refused.
 * @param {string} fragment
 */
export async function unpacked(fragment) {
  const base64 = fragment.slice(LINK_START.length).split("/")[0].replaceAll("-", "+").replaceAll("_", "/");
  if (!/^[A-Za-z\d+/]*$/.test(base64) || base64.length % 4 === 1) throw new Unreadable("parcel-cut");
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return parcelIn(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")), "parcel-cut");
}
