// What is true of wrong results, for when no named mistake fits them.
//
// A solution returns a percentage. No model does that, so the learner is told: "Every result is 100
// times the answer."

import { CLOSE_WITHIN, failed, type Trial } from "./trial.ts";

export const KEEPS_STATE =
  "Its results depend on earlier calls, or on chance. If nothing in it is random, look for a table or a total that is kept outside the function.";

const same = (a: number, b: number) => Math.abs(a - b) <= 1e-6 * Math.max(Math.abs(a), Math.abs(b));

/** Pairs each trial with the earliest one that has the same key, if that is another. */
function pairsBy(trials: Trial[], keyOf: (trial: Trial) => number[]) {
  const firsts = new Map<string, Trial>();
  return trials.flatMap((trial) => {
    const key = keyOf(trial).join();
    const first = firsts.get(key);
    if (!first) firsts.set(key, trial);
    return first ? [[first, trial]] : [];
  });
}

const differs = ([a, b]: Trial[]) => !Object.is(a.value, b.value) && !same(a.value, b.value);

/** Whether one input both passed and failed. The small inputs repeat most cases. */
export const dependsOnEarlierCalls = (trials: Trial[]) =>
  pairsBy(trials, ({ n, k, row, column }) => [n, k, row, column]).some(
    ([a, b]) => failed(a) !== failed(b),
  );

/**
 * Whether the results are estimates: exact where nothing is left to chance, near elsewhere, too high
 * about as often as too low, and different for starts that are alike.
 */
export function looksSampled(trials: Trial[]) {
  const isCertain = ({ expected }: Trial) => expected === 0 || expected === 1;
  const areNear = trials.every(
    (trial) => Math.abs(trial.value - trial.expected) < (isCertain(trial) ? CLOSE_WITHIN : 0.25),
  );
  const over = trials.filter(({ value, expected }) => value - expected > CLOSE_WITHIN).length;
  const under = trials.filter(({ value, expected }) => expected - value > CLOSE_WITHIN).length;
  const areBalanced = Math.min(over, under) > Math.max(over, under) / 2;
  // With a slip in the moves or the edges, one hop still has only a few different results.
  const oneHop = trials.filter((trial) => trial.k === 1 && !isCertain(trial));
  const areVaried = new Set(oneHop.map(({ value }) => value)).size > 20;
  return areNear && areBalanced && areVaried && hasUnevenStarts(trials);
}

/** A sentence that describes every result, if there is one. */
function patternOf(trials: Trial[]) {
  const [{ value }] = trials;
  const sample = trials.find(({ expected }) => expected > 0) ?? trials[0];
  const ratio = sample.value / sample.expected;
  if (trials.every((trial) => trial.value === value))
    return `It returns ${value} for every input tried.`;
  if (trials.every((trial) => same(trial.value, ratio * trial.expected)))
    return `Every result is ${Number(ratio.toPrecision(6))} times the answer.`;
  if (trials.every((trial) => Math.abs(1 - trial.value - trial.expected) <= CLOSE_WITHIN))
    return "Every result is 1 minus the answer, which is the chance of falling off.";
  return undefined;
}

/** Whether starts that a turn or a mirror of the board makes alike get different results. */
function hasUnevenStarts(trials: Trial[]) {
  // Starts are alike if they are as far from their nearest edges.
  const alike = pairsBy(trials, ({ n, k, row, column }) => {
    const depths = [row, column].map((line) => Math.min(line, n - 1 - line));
    return [n, k, Math.min(...depths), Math.max(...depths)];
  });
  return alike.some(
    ([a, b]) =>
      (a.row !== b.row || a.column !== b.column) && Math.abs(a.value - b.value) > CLOSE_WITHIN,
  );
}

/** Whether two trials with hops to make, and with the same key, have different results. */
const variesWithin = (trials: Trial[], keyOf: (trial: Trial) => number[]) =>
  pairsBy(
    trials.filter(({ k }) => k > 0),
    keyOf,
  ).some(differs);

export const dependsOnHops = (trials: Trial[]) =>
  variesWithin(trials, ({ n, row, column }) => [n, row, column]);

/** Gives one sentence about the results, or none. */
export function symptomOf(trials: Trial[]) {
  if (trials.some(({ value }) => Number.isNaN(value))) return undefined;
  const pattern = patternOf(trials);
  if (pattern) return pattern;
  // Until one hop is right, there is no need to think of k.
  const isOneHopRight = !trials.some((trial) => trial.k === 1 && failed(trial));
  if (isOneHopRight && !dependsOnHops(trials))
    return "From one hop on, its result never changes with k.";
  if (!variesWithin(trials, ({ n, k }) => [n, k]))
    return "Its result never changes with the start.";
  return undefined;
}
