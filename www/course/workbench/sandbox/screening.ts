// The part of screening that is the same in every language's worker.

/** It answers this often, so that its time limit is in effect one edit's. */
const TURN_MS = 100;

/**
 * Stops at the first edit that passes.
 * @param onAttempt Tells the page which one it is at, in case it never ends.
 */
export async function screenInTurn(
  count: number,
  onAttempt: (index: number) => void,
  attempt: (index: number) => Promise<{ passed: boolean; steps: number }>,
) {
  const end = performance.now() + TURN_MS;
  for (let tried = 1; ; tried++) {
    onAttempt(tried - 1);
    const outcome = await attempt(tried - 1);
    if (outcome.passed || tried === count || performance.now() > end) return { ...outcome, tried };
  }
}
