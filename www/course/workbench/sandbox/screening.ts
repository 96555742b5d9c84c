// The part of screening that is the same in every language's worker.

/** A step is a turn of a loop or a call. The first check's steps cover the loading too. */
export type Check = { input: number[]; expected: number; within: number; steps: number };

export interface Screening {
  sources: string[];
  checks: Check[];
  /** How many of the checks to make even after a wrong number. */
  atLeast?: number;
}

/** `values` end where it failed, and `steps` are those of its last check. */
export type Attempt = { passed: boolean; steps: number; values: number[] };

/** It answers this often, so that its time limit is in effect one edit's. */
const TURN_MS = 100;

/**
 * Tries some of the sources, from the first, and none after one that passes.
 * @param onAttempt Tells the page which one it is at, in case it never ends.
 */
export async function screenInTurn(
  count: number,
  onAttempt: (index: number) => void,
  attempt: (index: number) => Promise<Attempt>,
) {
  const end = performance.now() + TURN_MS;
  const attempts: Attempt[] = [];
  for (let index = 0; ; index++) {
    onAttempt(index);
    attempts.push(await attempt(index));
    if (attempts[index].passed || index + 1 === count || performance.now() > end) return attempts;
  }
}
