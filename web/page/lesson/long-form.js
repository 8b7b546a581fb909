/** @import { Child } from "../ui/dom.js" */
import { Refusal, reasonFor } from "../query.js";
import { row, working } from "../ui/blocks.js";
import { button, enable, form, submitButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { bringIntoSight } from "../ui/motion.js";

/** @typedef {(signal: AbortSignal, showSoFar: (...parts: Child[]) => void) => Promise<Child>} Answer */

const OUTDATED = Symbol("the question has changed");

/**
 * A form whose question may take long, and so can be stopped. Its answer goes as soon as the question changes.
 * @param {object} parts
 * @param {Child} parts.fields
 * @param {string} parts.action
 * @param {AbortSignal} parts.lifetime
 * @param {Record<string, string>} [parts.labels] What the form calls the fields of its question.
 * @param {[action: string, answer: Answer][]} [parts.others] Further buttons.
 * @param {Answer} answer
 */
export function longForm({ fields, action, lifetime, labels, others = [] }, answer) {
  /** @type {AbortController | null} */
  let running = null;
  const starters = [submitButton(action), ...others.map(([text, other]) => button(text, () => run(other)))];
  const result = h("div", { role: "status", class: "result" });

  /** @param {AbortController | null} job */
  function setRunning(job) {
    running = job;
    for (const starter of starters) enable(starter, !job);
  }

  function outdate() {
    running?.abort(OUTDATED);
    setRunning(null);
    fill(result);
  }

  /** @param {Answer} work */
  async function run(work) {
    if (running) return;
    const job = new AbortController();
    /** @param {...Child} parts */
    function show(...parts) {
      if (job.signal.reason !== OUTDATED) bringIntoSight(fill(result, ...parts));
    }
    const sign = working(() => {
      job.abort();
      starters[0].focus();
    });
    setRunning(job);
    show(sign);
    try {
      show(await work(job.signal, (...parts) => show(...parts, sign)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      show(h("p", { class: "problem" }, reasonFor(error, labels)));
    } finally {
      if (running === job) setRunning(null);
    }
  }

  setRunning(null);
  lifetime.addEventListener("abort", outdate);
  const inputs = h("div", { class: "row ends", oninput: outdate }, fields);
  return form(() => run(answer), "stack", inputs, row(starters), result);
}
