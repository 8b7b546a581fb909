// Keeps the server's latest replies, so that a phone that is off the network can still go between its views.

/** @import { Attendance } from "./attendance.js" */
import { place } from "../../link/state.js";
import { wrapQuestions } from "../../query.js";

const MOST_KEPT = 200;

/** @param {Attendance} pupil */
export function rememberAnswers(pupil) {
  /** As text, since a view may change what it is given. @type {Map<string, string>} */
  const replies = new Map();
  wrapQuestions((ask) => async (question, options) => {
    const key = JSON.stringify(question);
    const kept = replies.get(key);
    if (kept && pupil.state === "cut") return JSON.parse(kept);
    const reply = await ask(question, options).catch((error) => (kept ? JSON.parse(kept) : Promise.reject(error)));
    replies.delete(key);
    if (!reply.error) replies.set(key, JSON.stringify(reply));
    if (replies.size > MOST_KEPT) replies.delete([...replies.keys()][0]);
    return reply;
  });

  // Investigate is where work is written, so it is drawn once out of sight, for the sake of its questions.
  let ready = "";
  addEventListener("drawn", () => {
    const { game, page } = pupil.lesson;
    const { params, view } = place();
    if (ready === page || view !== "play" || !pupil.isAtStart) return;
    ready = page;
    game.investigate(params, AbortSignal.abort()).catch(() => (ready = ""));
  });
}
