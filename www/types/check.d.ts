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
   * of such results, marks code with backticks, and may be reworded. docs/api.md lists the ids.
   */
  mistake?: { id: string; message: string };
}

/**
 * Calls come one at a time, and may return a promise. This is no sandbox, and nor is a plain worker.
 * Once `signal` aborts, no further call is made, and the promise rejects with its reason, if the
 * engine keeps one.
 *
 * There is no time limit. `solve` may keep state between calls. Not every input is tried, so a
 * special case for one square of a large board, or for one n and some k, can pass.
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
