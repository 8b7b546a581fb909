// People standing in a circle.

/** @import { Layout } from "./circle.js" */
import { fill, s, set, upTo } from "../../ui/dom.js";
import { at, disc, drawing, label, path, widest } from "../../ui/drawing.js";
import { nameLabel, nameLines } from "./name-tags.js";

const RADIUS = 200;
const MOST_PAWNS = 26;
/** Among more people there is room for only one line of a name. */
const MOST_ON_TWO_LINES = 36;

/**
 * Degrees clockwise from the top.
 * @param {number} place From 1.
 * @param {number} count
 */
const angleOf = (place, count) => ((place - 1) * 360) / count;

/**
 * @param {number} degrees
 * @param {number} radius
 * @returns {[number, number]}
 */
function polar(degrees, radius) {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

/** @param {number} count */
const sizeFor = (count) => Math.min(31, ((count > MOST_PAWNS ? 0.94 : 0.78) * Math.PI * RADIUS) / count);

/**
 * One person, about 60 across.
 * @param {string | number} text
 * @param {boolean} isPawn Otherwise a plain counter, whose number is larger.
 */
export function figure(text, isPawn) {
  const shapes = isPawn
    ? [
        path("M-25 28c-3-26 8-39 25-39s28 13 25 39q-25 8-50 0z", "body"),
        disc(0, -24, 13, "body"),
        label(0, 11, text, 26),
      ]
    : [disc(0, 0, 30, "body"), label(0, 0, text, String(text).length > 2 ? 28 : 36)];
  return [disc(0, 0, isPawn ? 44 : 36, "halo"), s("g", { class: "figure" }, shapes)];
}

/**
 * @param {number} place
 * @param {number} count
 * @param {string | number} text
 */
export function person(place, count, text) {
  const scaled = s("g", { transform: `scale(${sizeFor(count) / 30})` }, figure(text, count <= MOST_PAWNS));
  return set(at(...polar(angleOf(place, count), RADIUS), scaled), { class: "person" });
}

/** @param {number} count */
const tagOf = (count) => ({ radius: RADIUS + sizeFor(count) * 1.35 + 10, size: Math.min(21, sizeFor(count) * 1.7) });

/**
 * How much further out a level name of two lines must stand, above or below the ring.
 * @param {number} angle
 * @param {string[]} lines
 * @param {number} size
 */
const lift = (angle, lines, size) => Math.abs(polar(angle, ((lines.length - 1) * size) / 2)[1]);

/**
 * A name outside the ring: level when there is room, else along the radius.
 * @param {number} place
 * @param {number} count
 * @param {string[]} name Its lines.
 */
function nameTag(place, count, name) {
  const angle = angleOf(place, count);
  const { radius, size } = tagOf(count);
  const isLevel = count <= 12;
  const [x, y] = polar(angle, radius + (isLevel ? lift(angle, name, size) : 0));
  const side = isLevel && Math.abs(x) < 20 ? "" : angle < 180 ? "starting" : "ending";
  const tag = nameLabel(name, size, side);
  return at(x, y, isLevel ? tag : set(tag, { transform: `rotate(${angle < 180 ? angle - 90 : angle + 90})` }));
}

export const floor = () => [disc(0, 0, RADIUS, "track"), disc(0, 0, RADIUS * 0.62, "rug")];

/** @param {number} count */
function pointer(count) {
  const tip = RADIUS - sizeFor(count) * 1.45 - 4;
  return path(`M-13-40 0 ${-tip} 13-40z`, "hand");
}

/**
 * @param {number} count
 * @param {string[]} names
 * @returns {Layout}
 */
export function ringLayout(count, names) {
  const hand = s("g", { class: "turning" }, pointer(count));
  const dial = s("g");
  const labels = nameLines(names, count <= MOST_ON_TWO_LINES);
  const { radius, size } = tagOf(count);
  const reach = names.length ? Math.max(250, radius + widest(labels.flat(), size) + 8) : 250;
  const height = names.length && count <= 12 ? 305 : reach;
  let heading = 0;
  return {
    box: [-reach, -height, 2 * reach, 2 * height],
    scenery: [...floor(), hand, disc(0, 0, 52, "dial"), dial],
    person: (place, text) => person(place, count, text),
    tags: labels.map((name, index) => nameTag(index + 1, count, name)),
    badge(seat) {
      const size = Math.max(10, sizeFor(count) * 0.45);
      const [x, y] = polar(angleOf(seat, count) + (size > 10 ? 8 : 0), RADIUS - sizeFor(count) - size);
      return { x, y, size };
    },
    aim(seat, text) {
      // The pointer turns by the shorter way.
      const turn = (((angleOf(seat, count) - heading) % 360) + 360) % 360;
      heading += turn > 180 ? turn - 360 : turn;
      hand.style.transform = `rotate(${heading}deg)`;
      fill(dial, label(0, 0, text, Math.min(56, 140 / Math.max(1, text.length)), "count"));
    },
  };
}

export function emblem() {
  const people = upTo(9).map((seat) =>
    set(person(seat, 9, seat), { "data-state": seat === 2 || seat === 4 ? "out" : seat === 7 ? "you" : "in" }),
  );
  const hand = s("g", { transform: `rotate(${angleOf(6, 9)})` }, pointer(9));
  return drawing(
    { box: [-250, -250, 500, 500], kind: "ring" },
    floor(),
    hand,
    disc(0, 0, 52, "dial"),
    label(0, 0, 2, 56, "count"),
    people,
  );
}
