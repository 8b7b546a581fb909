/** Choices that are the same for the same seed, so that a walk that fails can be taken again. */
export function chance(seed) {
  let state = Math.imul(seed, 0x9e3779b9) >>> 0;
  function below(count) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  }
  return { below, oneOf: (choices) => choices[below(choices.length)] };
}
