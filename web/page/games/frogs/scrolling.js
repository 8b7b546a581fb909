// A pond that is wider than the screen says so at each edge, and keeps the play in sight.

import { button } from "../../ui/controls.js";
import { h, set } from "../../ui/dom.js";
import { isStill } from "../../ui/motion.js";
import { t } from "../../words/index.js";

/** @param {HTMLElement} viewport */
export function scrollable(viewport) {
  /** @param {number} distance */
  const scroll = (distance) => viewport.scrollBy({ left: distance, behavior: isStill() ? "auto" : "smooth" });
  const [left, right] = /** @type {const} */ (["left", "right"]).map((side) => {
    const page = () => scroll((side === "left" ? -0.6 : 0.6) * viewport.clientWidth);
    return set(button(t(`frogs-more-${side}`), page, { kind: `more ${side}` }), {
      hidden: true,
      tabindex: -1,
      "data-repeats": true,
    });
  });
  /** What was asked for before the pond had a size. @type {(Element | undefined)[]} */
  let waiting = [];

  function showEdges() {
    left.hidden = viewport.scrollLeft < 2;
    right.hidden = viewport.scrollLeft > viewport.scrollWidth - viewport.clientWidth - 2;
  }

  /**
   * Scrolls only if one of them is out of sight, so that pads do not shift under a finger for nothing.
   * @param {(Element | undefined)[]} pads
   */
  function bringIntoView(pads) {
    waiting = viewport.clientWidth > 0 ? [] : pads;
    const boxes = pads.flatMap((pad) => (pad ? [pad.getBoundingClientRect()] : []));
    const [from, to] = [Math.min(...boxes.map((box) => box.left)), Math.max(...boxes.map((box) => box.right))];
    const view = viewport.getBoundingClientRect();
    if (from < view.left || to > view.right) scroll((from + to - view.left - view.right) / 2);
  }

  viewport.addEventListener("scroll", showEdges, { passive: true });
  new ResizeObserver(() => {
    bringIntoView(waiting);
    showEdges();
  }).observe(viewport);
  return { frame: h("div", { class: "pond-frame" }, viewport, left, right), bringIntoView };
}
