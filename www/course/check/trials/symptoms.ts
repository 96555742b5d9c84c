// What is true of wrong results, for when no named mistake fits them.
//
// A solution returns 0 on 5×5 whenever there is a hop, and is right elsewhere. No model does that, so
// the learner is told: "Of the boards tried, only n = 5 goes wrong. Every wrong result is too low, so
// some chance is lost."

import { CLOSE_WITHIN, failed, type Trial } from "./trial.ts";

export const KEEPS_STATE =
  "Its results depend on earlier calls, so look for a table or a total that is kept outside the function.";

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

const differs = ([a, b]: Trial[]) => !same(a.value, b.value);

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
  return areNear && areBalanced && areVaried && unevenStarts(trials) !== undefined;
}

/** A sentence that describes every result, if there is one. No more then need be said. */
function patternOf(trials: Trial[]) {
  const [{ value }] = trials;
  const sample = trials.find(({ expected }) => expected > 0) ?? trials[0];
  const ratio = sample.value / sample.expected;
  if (trials.every((trial) => trial.value === value)) return `It returns ${value} for every input.`;
  if (trials.every((trial) => same(trial.value, ratio * trial.expected)))
    return `Every result is ${Number(ratio.toPrecision(6))} times the answer.`;
  if (trials.every((trial) => Math.abs(1 - trial.value - trial.expected) <= CLOSE_WITHIN))
    return "Every result is 1 minus the answer, which is the chance of falling off.";
  return undefined;
}

/** Starts that a turn or a mirror of the board makes alike, and that get different results. */
function unevenStarts(trials: Trial[]) {
  // Starts are alike if they are as far from their nearest edges.
  const alike = pairsBy(trials, ({ n, k, row, column }) => {
    const depths = [row, column].map((line) => Math.min(line, n - 1 - line));
    return [n, k, Math.min(...depths), Math.max(...depths)];
  });
  const pair = alike.find(
    ([a, b]) =>
      (a.row !== b.row || a.column !== b.column) && Math.abs(a.value - b.value) > CLOSE_WITHIN,
  );
  if (!pair) return undefined;
  const starts = pair.map(({ row, column, value }) => `(${row}, ${column}) gets ${value}`);
  return `Mirrored starts differ: for n = ${pair[0].n} and k = ${pair[0].k}, ${starts.join(" and ")}.`;
}

/** The boards or the hops that the failures keep to. */
function extentOf(failures: Trial[]) {
  const fewestHops = Math.min(...failures.map(({ k }) => k));
  const smallest = Math.min(...failures.map(({ n }) => n));
  const largest = Math.max(...failures.map(({ n }) => n));
  if (smallest === largest) return `Of the boards tried, only n = ${smallest} goes wrong.`;
  if (fewestHops > 1) return `It is right for every k tried below ${fewestHops}.`;
  return smallest > 3 && `It is right for every n tried below ${smallest}.`;
}

/** At most two sentences, the most useful first. */
export function symptomsOf(trials: Trial[]) {
  const failures = trials.filter(failed);
  if (failures.length === 0) return [];
  const numbers = trials.filter(({ value }) => !Number.isNaN(value));
  const areAllNumbers = numbers.length === trials.length;
  const pattern = areAllNumbers && patternOf(trials);
  if (pattern) return [pattern];

  const hopping = numbers.filter(({ k }) => k > 0);
  const dependsOnlyOn = (keyOf: (trial: Trial) => number[]) =>
    areAllNumbers && !pairsBy(hopping, keyOf).some(differs);
  const sentences = [
    dependsOnlyOn(({ n, row, column }) => [n, row, column]) &&
      "From one hop on, its result never changes with k.",
    dependsOnlyOn(({ n, k }) => [n, k]) && "Its result never changes with the start.",
    numbers.some(({ value }) => value > 1 + CLOSE_WITHIN) &&
      "Some results are above 1, which no chance is.",
    numbers.some(({ value }) => value < -CLOSE_WITHIN) &&
      "Some results are below 0, which no chance is.",
    unevenStarts(numbers),
    extentOf(failures),
    failures.every(({ value, expected }) => value < expected) &&
      "Every wrong result is too low, so some chance is lost.",
    failures.every(({ value, expected }) => value > expected) && "Every wrong result is too high.",
  ];
  return sentences.filter((sentence) => typeof sentence === "string").slice(0, 2);
}
