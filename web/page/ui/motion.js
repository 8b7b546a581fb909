export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Plays an animation unless the reader prefers none. The element's resting state never depends on it.
 * @param {Element | null | undefined} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 * @returns {Promise<unknown>} Settles when it is over.
 */
export async function animate(element, frames, timing) {
  if (!element || isStill()) return;
  return element.animate(frames, { easing: "ease-in-out", fill: "backwards", ...timing }).finished.catch(() => {});
}

/**
 * Scrolls as little as shows a reply to what was just pressed: all of it, or the start of a long one.
 * @param {Element} element
 */
export function bringIntoSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  const margin = 8;
  if (top > margin && bottom > innerHeight) scrollBy(0, Math.min(top - margin, bottom - innerHeight + margin));
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {Element | null | undefined} element */
export function shake(element) {
  const frames = [0, -6, 6, -4, 4, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  animate(element, frames, { duration: 320 });
}

/**
 * Keyframes that arrive at the resting place from (x, y) along a parabola.
 * @param {number} x
 * @param {number} y
 * @param {number} height
 * @param {number} [tilt] Degrees at take-off; it lands tilted the other way.
 */
export function arc(x, y, height, tilt = 0) {
  return Array.from({ length: 17 }, (_, index) => {
    const time = index / 16;
    const lift = 4 * height * time * (1 - time);
    const angle = tilt * Math.sin(2 * Math.PI * time);
    return { transform: `translate(${x * (1 - time)}px, ${y * (1 - time) - lift}px) rotate(${angle}deg)` };
  });
}
