// What comes of a job. Every kind of job gives this one type, with the fields that it has.

import type { RunResult, Stage } from "../../../types/check.d.ts";
import type { Problem } from "../../../types/element.d.ts";
import type { Fault, Language, Verdict } from "../../../types/workbench.d.ts";
import type { Mistake } from "../../check/mistakes/mistake.ts";
import { STAGE_IDS } from "../../check/trials/stage-names.ts";
import type { Trial } from "../../check/trials/trial.ts";
import type { Trace } from "../../trace/moment.ts";
import type { Effect } from "../edits/candidates.ts";
import type { Request } from "./job.ts";

export interface JobResult {
  /** The code that it is of. The bench fills this in. */
  source?: string;
  report?: Report;
  /** The checker's, or why there is none. */
  verdict?: Verdict["verdict"];
  /** What to ask for again, if the job could not start. */
  retry?: Request;
  /** The line of the error that the report gives. */
  errorLine?: number;

  // Of a run.
  checked?: RunResult;
  /** Whether a host's judge ran the code, which shows nothing of what this page can run. */
  isFromJudge?: boolean;
  /** Every call that was made. */
  trials?: Trial[];
  stages?: Stage[];
  /** The input that the report names, whose prints come first. */
  reportedInput?: Problem;
  /** The same, if the solution fails on it. The boards, Try it and Watch all open on it. */
  example?: Problem;
  /** Only where it failed in a way that an edit could mend. */
  clues?: Clues;

  // Of Watch.
  trace?: Trace;

  // Of a search for the faulty line.
  fix?: Fix;
  place?: SearchPlace;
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

export const notLoaded = (...reasons: string[]): JobResult => ({
  verdict: "not-loaded",
  report: report("bad", "Your code did not load", ...reasons),
});

export const messageOf = ({ report }: JobResult) =>
  report ? [`${report.title}.`, ...report.paragraphs].join(" ") : "";

export const isSolved = (verdict = "") =>
  ["accepted", "imprecise", "marked-solved"].includes(verdict);

/** A run's result as a host gets it. */
export function verdictOf(result: JobResult, language: Language): Verdict {
  const { verdict = "stopped", checked } = result;
  const { stages = STAGE_IDS.map((id) => ({ id, passed: null })) } = result;
  const solved = isSolved(verdict);
  return { message: messageOf(result), ...checked, verdict, solved, stages, language };
}
