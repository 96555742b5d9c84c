/** A stand-in for Math.random that repeats. It uses nothing outside itself, so a page can be given it. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
