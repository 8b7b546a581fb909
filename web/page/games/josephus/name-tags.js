// Names beside seats, in full.

import { shortLabels } from "../../names/labels.js";
import { s } from "../../ui/dom.js";

/** Only a name longer than this is shortened, or it would shrink the whole picture. */
const LONGEST = 40;
const LONGEST_ON_ONE_LINE = 10;

/**
 * The lines of each name. A long one is broken at the space nearest its middle.
 * @param {string[]} names
 * @param {boolean} mayBreak
 */
export const nameLines = (names, mayBreak) =>
  shortLabels(names, LONGEST).map((name) => {
    /** @param {number} place */
    const offCentre = (place) => Math.abs(2 * place - name.length);
    const spaces = [...name.matchAll(/ /g)].map(({ index }) => index).sort((x, y) => offCentre(x) - offCentre(y));
    const isBroken = mayBreak && name.length > LONGEST_ON_ONE_LINE && spaces.length > 0;
    return isBroken ? [name.slice(0, spaces[0] + 1), name.slice(spaces[0] + 1)] : [name];
  });

/**
 * Centred on the origin, from top to bottom.
 * @param {string[]} lines
 * @param {number} size
 * @param {string} [side]
 */
export const nameLabel = (lines, size, side = "") =>
  s(
    "text",
    { "font-size": size, class: `name ${side}` },
    lines.map((line, index) => s("tspan", { x: 0, y: (index - (lines.length - 1) / 2 + 0.35) * size }, line)),
  );
