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
  /** `one-hop` is k = 1 on the small boards, `few-hops` is k = 0, 2 and 3 on them, and `all` is the rest. */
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
   * The smallest input found that fails as badly as the verdict. `actual` is what was returned or
   * thrown. With `after`, the input fails only once that call has been made.
   */
  counterexample?: Case & { actual: unknown; after?: Case };
  /** Ids are an open set, and messages may be reworded. */
  mistake?: { id: string; message: string };
}

/**
 * `solve` may return a promise, so it can run elsewhere: nothing here is a sandbox. Calls come one at a time.
 * Once `signal` aborts, no further call is made, and the promise rejects with its reason.
 */
export function checkSolution(
  solve: (n: number, k: number, row: number, column: number) => unknown,
  options?: { signal?: AbortSignal },
): Promise<CheckResult>;

/** Every input that is graded, in the order in which to run them: quick ones first. */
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

/** `results[i]` answers `checkInputs[i]`. A list of another length is refused. */
export function checkResults(results: readonly Result[] | Float64Array): Promise<BatchResult>;
export function checkResults(run: Run | readonly Result[] | Float64Array): Promise<RunResult>;
