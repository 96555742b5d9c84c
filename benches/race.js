// Times a call, or one of its baselines. Runs in Node and in a browser.
import { CALLS, sink } from "./calls.js";

/** This is long enough to include the garbage collection that a call causes. */
const BATCH_MS = 40;
const BATCHES = 6;

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * Milliseconds a call, over a batch long enough for a coarse clock.
 *
 * @param {() => unknown} call
 */
function timeBatch(call) {
  // It starts on a tick of the clock, and so ends within a few calls of one.
  const before = performance.now();
  let start = before;
  while (start === before) start = performance.now();
  let calls = 0;
  for (let burst = 1; performance.now() - start < BATCH_MS; burst = Math.ceil(calls / 50)) {
    for (let repeat = 0; repeat < burst; repeat++) call();
    calls += burst;
  }
  return (performance.now() - start) / calls;
}

/**
 * The start is near the middle, and off the board's axes of symmetry.
 *
 * @type {(n: number, k: number) => [n: number, k: number, row: number, column: number]}
 */
const problemOf = (n, k) => [n, k, n >> 1, n >> 2];

/** @type {(name: string, problem: ReturnType<typeof problemOf>) => void} */
function checkAgreement(name, problem) {
  const { floor: _, ...solvers } = CALLS[name];
  const [expected, ...others] = Object.values(solvers).map((solve) => {
    // An entrant that wrote no grid must not pass with the last one's.
    sink.grid.fill(Number.NaN);
    return [solve(...problem), ...sink.grid];
  });
  /** @type {(value: number, index: number) => boolean} */
  const isClose = (value, index) => Math.abs(value - expected[index]) <= 1e-12 * value;
  if (!others.every((values) => values.every(isClose)))
    throw new Error(`The entrants for ${name} disagree at ${problem}.`);
}

/**
 * Milliseconds a call, in the quickest of several batches: a busy machine can only slow a batch.
 *
 * @param {string} name One of `CALLS`.
 * @param {"ours" | "best"} entrant Or another that this call has.
 * @param {number} n
 * @param {number} k
 */
export async function timeWarm(name, entrant, n, k) {
  const [run, problem] = [CALLS[name][entrant], problemOf(n, k)];
  const times = [];
  while (times.length < BATCHES) {
    times.push(timeBatch(() => run(...problem)));
    // Some engines install optimised code only between tasks.
    await new Promise((resolve) => setTimeout(resolve));
  }
  if (entrant === "ours") checkAgreement(name, problem);
  return Math.min(...times);
}

/**
 * Milliseconds for one call. In a new process or page, that includes compiling.
 *
 * @param {string} name One of `CALLS`.
 * @param {"ours" | "best"} entrant
 * @param {number} n
 * @param {number} k
 */
export function timeOnce(name, entrant, n, k) {
  const start = performance.now();
  CALLS[name][entrant](...problemOf(n, k));
  return performance.now() - start;
}
