// The requests that the workbench takes, and the result of each kind of job.

import type { RunResult as CheckerResult, Stage } from "../../../types/check.d.ts";
import type { Problem } from "../../../types/element.d.ts";
import type { Fault, Language, Verdict } from "../../../types/workbench.d.ts";
import type { Mistake } from "../../check/mistakes/mistake.ts";
import { STAGE_IDS } from "../../check/trials/stage-names.ts";
import type { Trial } from "../../check/trials/trial.ts";
import type { Trace } from "../../trace/moment.ts";
import type { Effect } from "../edits/candidates.ts";

/** A job to do: grade the code, try or record it on one input, or search it for a faulty line. */
export type Request =
  { kind: "run" | "find"; input?: undefined } | { kind: "try" | "watch"; input: Problem };

export type JobResult = RunResult | TryResult | WatchResult | SearchResult | Failure;

/** The results that a job of the given kind can have. */
export type ResultOf<Kind> = Extract<JobResult, { kind: Kind | "failure" }>;

/** A result that the workbench keeps, with the code that it came from. */
export type Kept<Result> = Result & { source: string };

/** The result of any kind of job whose code does not load, or that cannot start or finish. */
export interface Failure {
  kind: "failure";
  verdict: Verdict["verdict"];
  report: Report;
  /** The line of the learner's code that the reported error names. */
  errorLine?: number;
  /** The request that the Retry button repeats. It is set only if the job could not start. */
  retry?: Request;
}

export interface RunResult extends Partial<Omit<Failure, "kind">> {
  kind: "run";
  report: Report;
  /** The checker's evaluation. It is absent if the calls were not evaluated, as when a run was stopped. */
  checked?: CheckerResult;
  /** Whether a host's judge ran the code. If so, this page may not be able to run it. */
  isFromJudge?: boolean;
  /** Every call that was made. */
  trials?: Trial[];
  stages?: Stage[];
  /** The input that the report names. What was printed for it is shown first. */
  reportedInput?: Problem;
  /** The reported input, if the solution fails on it. The boards, Try it and Watch all open on this input. */
  example?: Problem;
  /** The starting point of a search. It is set only if the code failed in a way that an edit could mend. */
  clues?: Clues;
}

export interface TryResult {
  kind: "try";
  report: Report;
  errorLine?: number;
}

export interface WatchResult {
  kind: "watch";
  trace: Trace;
}

export interface SearchResult {
  kind: "find";
  fix?: Fix;
  progress: SearchProgress;
  timedOut?: boolean;
}

/** A result in words. */
export interface Report {
  /** `next` is for a solution that has passed a stage, and has more to do. */
  tone: "good" | "next" | "bad" | "plain";
  title: string;
  /** The paragraphs are plain text and never HTML, since they quote the learner's errors and results. */
  paragraphs: string[];
  mistake?: Pick<Mistake, "id" | "finding">;
  /** Whether the mistake is only that part of the solution is still to be written. */
  isUnfinished?: boolean;
  /** The mistake's usual causes, less those that cannot apply to this code. */
  causes?: string[];
  /** The part of the lesson to read. */
  lesson?: { id: string; title: string };
  /** Problems outside the solution, such as a failure in the learner's own tests. */
  notes?: string[];
  /** The shell command that runs the downloaded file. */
  command?: string;
}

/** What a search for the faulty line starts from. */
export interface Clues extends Pick<Mistake, "cures"> {
  /** The source as it ran, with any damage from pasting undone. */
  repaired: string;
  /** The lines that raised an error while the source was loading. */
  failedLines: number[];
  /** Whether the code is too slow, but gave no wrong answer. The learner is then not offered the search. */
  isOnlySlow?: boolean;
  /** Whether a fix counts even if the fixed code is still too slow. */
  acceptsSlow?: boolean;
  /** Whether the code ignores k, as the lesson's first task asks. A change then has to pass only one hop. */
  isOneHopOnly?: boolean;
}

/** How far a search has got, so that one that ran out of time can be resumed. */
export interface SearchProgress {
  /** The number of candidates tried so far. */
  tried: number;
  /**
   * The effect of each edit that was tried alone in the first phase, in order. It ranks edits for
   * pairing.
   */
  effects: Effect[];
}

/** A change to one or two lines that works. */
export interface Fix extends Fault {
  /** Each line before and after the fix. An added line has "" as `before`, and a removed one as `after`. */
  changes: { line: number; before: string; after: string }[];
}

/** Builds a report, leaving out any empty paragraph. */
export const report = (tone: Report["tone"], title: string, ...paragraphs: string[]): Report => ({
  tone,
  title,
  paragraphs: paragraphs.filter(Boolean),
});

export const failure = (verdict: Failure["verdict"], report: Report): Failure => ({
  kind: "failure",
  verdict,
  report,
});

export const notLoaded = (...reasons: string[]) =>
  failure("not-loaded", report("bad", "Your code did not load", ...reasons));

export const messageOf = ({ title, paragraphs }: Report) => [`${title}.`, ...paragraphs].join(" ");

export const isSolved = (verdict = "") =>
  ["accepted", "imprecise", "marked-solved"].includes(verdict);

/** Converts a run's result to the public `Verdict` that a host gets. */
export function verdictOf(result: Omit<RunResult, "kind">, language: Language): Verdict {
  const { verdict = "stopped", checked } = result;
  const { stages = STAGE_IDS.map((id) => ({ id, passed: null })) } = result;
  const solved = isSolved(verdict);
  return { message: messageOf(result.report), ...checked, verdict, solved, stages, language };
}
