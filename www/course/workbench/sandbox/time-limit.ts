// A time limit that counts only the time for which the page was running.
//
// A plain timer also counts a busy page and a sleeping machine, and then fires before the answer
// that has been waiting all along. So time is taken in short ticks, and a late tick counts little:
//
//     ticks after   100 ms   100 ms   3,300 ms   100 ms
//     count as      100      100      250        100

import { afterTask } from "../../../shared/after-task.ts";

const TICK_MS = 100;
const LONGEST_TICK_MS = 250;
/** In a hidden tab, a browser runs timers only once a second. */
const LONGEST_HIDDEN_TICK_MS = 1000;

/** Gives a function that cancels it. */
export function startTimeLimit(seconds: number, onExpiry: () => void, isPaused?: () => boolean) {
  let left = 1000 * seconds;
  let last = performance.now();
  let cancelled = false;
  // Chrome slows a hidden tab's timers to one a minute if each is set in the task of the one before.
  const wait = () => setTimeout(() => afterTask(tick), TICK_MS);
  let timer = wait();

  function tick() {
    if (cancelled) return;
    const now = performance.now();
    const longest = globalThis.document?.hidden ? LONGEST_HIDDEN_TICK_MS : LONGEST_TICK_MS;
    if (!isPaused?.()) left -= Math.min(now - last, longest);
    last = now;
    if (left > 0) timer = wait();
    else onExpiry();
  }

  return () => {
    cancelled = true;
    clearTimeout(timer);
  };
}
