// The class that this device is in, and as whom.

import { device } from "../../link/shelf.js";

const SEAT = "class-seat";

/**
 * All that a pupil is told.
 * @typedef {object} Told
 * @property {number} id
 * @property {boolean} [waiting] For the teacher to let this device in. Nothing else is told meanwhile.
 * @property {string} name
 * @property {string} link
 * @property {number} sent How often everyone has been sent somewhere.
 * @property {boolean} paused
 * @property {import("../teacher/room.js").Poll | null} poll
 * @property {string | null} vote
 * @property {number | null} deal
 * @property {string | null} case
 * @property {{id: number, name: string} | null} partner
 * @property {{start: string, round: number, moves: string[]}} duel
 */

/** @typedef {import("../api.js").Pass & {told: Told}} Seat */

/** @returns {Seat | null} */
export function storedSeat() {
  try {
    const seat = JSON.parse(device.get(SEAT) ?? "null");
    return seat?.told?.link ? seat : null;
  } catch {
    return null;
  }
}

/** @param {Seat | null} seat */
export const storeSeat = (seat) => (seat ? device.set(SEAT, JSON.stringify(seat)) : device.remove(SEAT));

/**
 * Each pupil of each class has a notebook apart, so that a shared tablet never sends another's work.
 * @param {Seat} seat
 */
export const notebookName = ({ code, told }) => `class-${code}-${told.id}`;
