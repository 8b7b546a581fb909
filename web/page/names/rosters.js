// A link holds only those who are present. The device keeps the whole class, so that the absent can come back.

import { items } from "../link/format.js";
import { device } from "../link/shelf.js";

const KEY = "class-lists";
const MOST_KEPT = 12;

/** The latest comes first. */
const rosters = () => (device.get(KEY) ?? "").split("\n").filter(Boolean);

/** @param {string[]} names */
export function keepRoster(names) {
  device.set(KEY, [...new Set([names.join(), ...rosters()])].slice(0, MOST_KEPT).join("\n"));
}

/**
 * The latest class that has these people in this order, with who of it is among them.
 * @param {string[]} present
 */
export function rosterOf(present) {
  for (const roster of present.length ? rosters() : []) {
    let found = 0;
    const people = items(roster).map((name) => ({ name, isPresent: name === present[found] && ++found > 0 }));
    if (found === present.length) return people;
  }
  return present.map((name) => ({ name, isPresent: true }));
}
