// What comes of a job. Every kind of job gives this one type, with the fields that it has.

import type { BatchResult } from "../../../types/check.d.ts";
import type { Problem } from "../../../types/element.d.ts";
import type { Language, Verdict } from "../../../types/workbench.d.ts";
import type { Mistake } from "../../check/mistakes/mistake.ts";
import type { Trial } from "../../check/trials/trial.ts";
import type { Trace } from "../../trace/moment.ts";
import type { Request } from "./job.ts";

export interface JobResult {
  /** The code that it is of. The bench fills this in. */
  source?: string;
  report?: Report;
  /** The checker's, or why there is none. */
  verdict?: Verdict["verdict"];
  /** What to ask for again, if the job could not start. */
  retry?: Request;

  // Of a run.
  checked?: BatchResult;
  /** Every call that was made. */
  trials?: Trial[];
  /** The input that the report speaks of. */
  reportedInput?: Problem;
  inputToWatch?: Problem;
  /** Only where it failed in a way that an edit could mend. */
  clues?: Clues;

  // Of Watch.
  trace?: Trace;

  // Of a search for the faulty line.
  fix?: Fix;
  editsTried?: number;
  timedOut?: boolean;
}

/** A result in words. */
export interface Report {
  tone: "good" | "bad" | "plain";
  title: string;
  /** Plain text, since they quote the learner's. */
  paragraphs: string[];
  mistake?: Pick<Mistake, "id" | "finding">;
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
export interface Clues extends Pick<Mistake, "cures" | "hasOneCause"> {
  /** The source as it ran, with any damage from pasting undone. */
  repaired: string;
  /** Where loading it raised an error. */
  failedLines: number[];
}

/** A change to one line that makes every case pass. */
export interface Fix {
  line: number;
  /** The whole source, mended. */
  code: string;
  how: "changed" | "added" | "removed";
  /** Whether it mends the very cause that the report gives. */
  confirmsCause: boolean;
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
  return { message: messageOf(result), ...checked, verdict, solved: isSolved(verdict), language };
}
