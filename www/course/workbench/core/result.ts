// What can be asked of the workbench, and what comes of each kind of job.

import type { RunResult as CheckerResult, Stage } from "../../../types/check.d.ts";
import type { Problem } from "../../../types/element.d.ts";
import type { Fault, Language, Verdict } from "../../../types/workbench.d.ts";
import type { Mistake } from "../../check/mistakes/mistake.ts";
import { STAGE_IDS } from "../../check/trials/stage-names.ts";
import type { Trial } from "../../check/trials/trial.ts";
import type { Trace } from "../../trace/moment.ts";
import type { Effect } from "../edits/candidates.ts";

/** A job to do: grade the code, try or record it on one input, or search it for a faulty line. */
export interface Request {
  kind: "run" | "try" | "watch" | "find";
  /** `try` and `watch` need this. */
  input?: Problem;
}

export type JobResult = RunResult | TryResult | WatchResult | SearchResult | Failure;

/** What a job of one kind can give. */
export type ResultOf<Kind> = Extract<JobResult, { kind: Kind | "failure" }>;

/** A result that the workbench keeps, with the code that it came from. */
export type Kept<Result> = Result & { source: string };

/** A job of any kind ends like this if its code does not load, or it cannot start or finish. */
export interface Failure {
  kind: "failure";
  verdict: Verdict["verdict"];
  report: Report;
  /** The line of the error that the report gives. */
  errorLine?: number;
  /** What to ask for again, if the job could not start. */
  retry?: Request;
}

export interface RunResult extends Partial<Omit<Failure, "kind">> {
  kind: "run";
  report: Report;
  /** This is there if the calls were evaluated, and not if the run ended before anything was wrong. */
  checked?: CheckerResult;
  /** Whether a host's judge ran the code. If so, this page may not be able to run it. */
  isFromJudge?: boolean;
  /** Every call that was made. */
  trials?: Trial[];
  stages?: Stage[];
  /** The input that the report names. What was printed for it is shown first. */
  reportedInput?: Problem;
  /** The same input, if the solution fails on it. The boards, Try it and Watch all open on it. */
  example?: Problem;
  /** These are there only if the code failed in a way that an edit could mend. */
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
  place: SearchPlace;
  timedOut?: boolean;
}

/** A result in words. */
export interface Report {
  /** `next` is for a solution that has passed a stage, and has more to do. */
  tone: "good" | "next" | "bad" | "plain";
  title: string;
  /** Plain text, since they quote the learner's. */
  paragraphs: string[];
  mistake?: Pick<Mistake, "id" | "finding">;
  /** Whether that is only a part still to be written. */
  isUnfinished?: boolean;
  /** Those of its causes that can be in this code. */
  causes?: string[];
  /** The part of the lesson to read. */
  lesson?: { id: string; title: string };
  /** What went wrong outside the solution. */
  notes?: string[];
  /** Runs a file that was downloaded. */
  command?: string;
}

/** What a search for the faulty line starts from. */
export interface Clues extends Pick<Mistake, "cures"> {
  /** The source as it ran, with any damage from pasting undone. */
  repaired: string;
  /** Where loading it raised an error. */
  failedLines: number[];
  /** Whether no answer is wrong. The learner is then not offered the search. */
  isOnlySlow?: boolean;
  /** Whether a change will do that leaves it too slow. */
  acceptsSlow?: boolean;
  /** Whether the code ignores k, as the lesson's first task asks. A change then has to pass only one hop. */
  isOneHopOnly?: boolean;
}

/** How far a search has got. */
export interface SearchPlace {
  tried: number;
  /** Of the first edits. */
  effects: Effect[];
}

/** A change to one or two lines that works. */
export interface Fix extends Fault {
  /** Each line as it is, and as it would be. One that is added or removed has "" for the other. */
  changes: { line: number; before: string; after: string }[];
}

/** @param paragraphs Empty ones are left out. */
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

/** A run's result as a host gets it. */
export function verdictOf(result: Omit<RunResult, "kind">, language: Language): Verdict {
  const { verdict = "stopped", checked } = result;
  const { stages = STAGE_IDS.map((id) => ({ id, passed: null })) } = result;
  const solved = isSolved(verdict);
  return { message: messageOf(result.report), ...checked, verdict, solved, stages, language };
}
