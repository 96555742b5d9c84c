export interface Input {
  n: number;
  k: number;
  row: number;
  column: number;
}

export interface Case extends Input {
  expected: number;
}

/** The three worked examples, then twelve more cases from small to large. */
export const testCases: readonly Case[];

export interface Stage {
  /**
   * `one-hop` is k = 1 up to 8×8. `few-hops` is k = 0 on those, and k = 2 and 3 up to 6×6, which even a
   * solution that follows every path finishes. `all` is the rest.
   */
  id: "one-hop" | "few-hops" | "all";
  /** Null if the stage was not finished, and nothing in it was wrong. */
  passed: boolean | null;
}

/** More may be added. */
export type MistakeId =
  | "wrong-moves" // a hop missing, repeated or mistyped
  | "bounds" // an edge test that is off by one
  | "hops-off-by-one" // k − 1 or k + 1 hops, or the base case tested before the edge
  | "in-place" // one grid, updated while it is read
  | "grid-not-cleared" // the second grid keeps old values
  | "shared-rows" // a grid that repeats one row, as `[[0] * n] * n` does
  | "legal-moves-only" // divides by the moves that stay on, not by 8
  | "may-return" // a knight that left comes back
  | "paths-equally-likely" // surviving paths over all ended paths
  | "not-divided" // returns the count of paths
  | "memo-without-k" // the memo's key lacks the hops left
  | "stale-memo" // a memo kept between calls with another n
  | "integer-overflow" // counts or 8^k wrap around in 32 or 64 bits
  | "zero-hops" // k = 0 mishandled
  | "skipped-line" // a loop that skips its first or last row or column
  | "missing-edge-test" // one of the four edge tests is missing, or joined wrongly
  | "negative-index" // a negative index wraps round, as in Python
  | "row-for-column" // a row used for a column, or the reverse
  | "wrong-square" // the square itself used for its target, or the reverse
  | "power-of-one-hop" // one hop's chance to the power k
  | "sampling" // estimates from random walks
  | "n-for-k" // n used for k, or the reverse
  | "argument-order" // the parameters are in another order
  | "overwrites" // `=` for `+=`, or a `return` in the loop over moves
  | "subtracts" // `-=` for `+=`
  | "wrong-divisor" // divides by something other than 8, or 8^k
  | "rounds-down" // a sum or the result is rounded down
  | "nothing-arrives" // 0 after any hop, as when each share is rounded down
  | "nothing-leaves" // always 1, as when a forward grid is never replaced
  | "never-swaps" // the new grid never replaces the old, in any other way
  | "one-hop-only" // the answer for one hop, as with no loop, or a `return` in it
  | "starts-from-ones" // the new grid, or a sum, starts from 1
  | "one-square-read" // one square of a forward grid is returned
  | "all-squares-summed" // the sum of a backward grid is returned
  | "endless-recursion" // the stack overflows on a small input
  | (string & {});

export interface CheckResult {
  /** The worst grade of any input tried. `imprecise` counts as solved. */
  verdict: "accepted" | "imprecise" | "wrong" | "error";
  /** It speaks of an input of the first stage that fails, which may not be the counterexample. */
  message: string;
  /** All three, in order. */
  stages: Stage[];
  /** The cases that were right or close. */
  passed: number;
  /** 15, or 16 when the cases pass and the counterexample is another input. */
  total: number;
  /**
   * The smallest input, by k and then n, that fails as badly as the verdict. `actual` is what was returned or
   * thrown. With `after`, the input fails only once that call has been made.
   */
  counterexample?: Case & { actual: unknown; after?: Case };
  /**
   * Given if the results fit a known mistake, which two at once seldom do. The message lists every cause
   * of such results, marks code with backticks, and may be reworded.
   */
  mistake?: { id: MistakeId; message: string };
}

/**
 * `solve` may return a promise, so it can run elsewhere: nothing here is a sandbox. Calls come one at a time.
 * Once `signal` aborts, no further call is made, and the promise rejects with its reason, if the
 * engine keeps one.
 *
 * There is no time limit. `solve` may keep state between calls. Not every input is tried, so a
 * shortcut for one square of a large board, or for one n and a few k, can pass.
 */
export function checkSolution(
  solve: (n: number, k: number, row: number, column: number) => unknown,
  options?: { signal?: AbortSignal },
): Promise<CheckResult>;

/**
 * Every input that is graded, in the order in which to run them: quick ones first. They may change
 * between releases, so take them from the copy that checks the results.
 */
export const checkInputs: readonly Input[];

/** What a solution gave for one input. Null if it was not run, or ran out of time. */
export type Result = number | { error: string } | null;

export interface BatchResult extends Omit<CheckResult, "verdict"> {
  /** `incomplete`: some results are null, and none is wrong. It is not solved. */
  verdict: CheckResult["verdict"] | "incomplete";
}

/**
 * What `readOutput` of `knight-probability/judge` gives. It survives JSON. Pass it on whole, to the same
 * version of this package: its fields may change.
 */
export interface Run {
  /** Tells one version's inputs from another's. */
  inputs: string;
  /** Those that came, in order. Null if the program never reached its first input. */
  results: (number | { error: string } | { returned: string })[] | null;
  ending: "whole" | "not-loaded" | "time" | "crash" | "damaged";
  /** The compiler's message, or the signal. */
  reason: string;
  /** Which solution was run, if there are several. */
  note: string;
}

export interface RunResult extends Omit<CheckResult, "verdict"> {
  /** A crash is an `error`. `incomplete` means that the output was cut off or damaged. */
  verdict: BatchResult["verdict"] | "not-loaded" | "too-slow";
}

/**
 * `results[i]` answers `checkInputs[i]`. A list of another length is refused. No mistake but
 * `endless-recursion` is named unless every small input has a result.
 */
export function checkResults(results: readonly Result[] | Float64Array): Promise<BatchResult>;
export function checkResults(run: Run | readonly Result[] | Float64Array): Promise<RunResult>;
