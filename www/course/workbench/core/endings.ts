// How a job ended, as data. This much is needed even when nothing more can be downloaded.

import type { Verdict } from "../../../types/workbench.d.ts";
import type { Language } from "../languages/index.ts";
import { Interruption, Refusal } from "../sandbox/failures.ts";
import type { Findings } from "./jobs.ts";
import type { Platform } from "./platform.ts";
import type { Session } from "./session.ts";

export interface Report {
  tone: "good" | "bad" | "plain";
  title: string;
  /** Plain text, since they quote the learner's. */
  paragraphs: string[];
  /** What the results show. Backticks mark code. */
  mistake?: { id: string; finding: string };
  /** What could have led to them in this code. */
  causes?: string[];
  /** What to read about in the lesson, such as a mistake's id. */
  topic?: string;
  /** Whether the code is known to be a recursion. */
  recursive?: boolean;
  /** What went wrong outside the solution. */
  notes?: string[];
  /** Runs a file that was downloaded. */
  command?: string;
  mayRetry?: boolean;
}

/** @param paragraphs Empty ones are left out. */
export const report = (tone: Report["tone"], title: string, ...paragraphs: string[]): Report => ({
  tone,
  title,
  paragraphs: paragraphs.filter(Boolean),
});

export const textOf = (told?: Report) =>
  told ? [`${told.title}.`, ...told.paragraphs].join(" ") : "";

export const isSolved = (verdict: string) =>
  ["accepted", "imprecise", "marked-solved"].includes(verdict);

/** For a job that has thrown. */
export async function findingsOfFailure(
  error: unknown,
  platform: Platform,
  session?: Session,
): Promise<Findings> {
  const isLearners = error instanceof Refusal || error instanceof Interruption;
  if (isLearners && session?.started)
    return (await platform.loadChecker()).findingsOfEnd(error, session);
  if (error instanceof Interruption)
    return { report: report("plain", "Stopped"), verdict: "stopped" };
  if (isLearners)
    return {
      report: report("bad", "Your code did not load", error.message),
      verdict: "not-loaded",
    };
  const { cause, advice } = await platform.explain(error);
  const comfort = "Your code is not at fault, and is still here.";
  const told = report("bad", "Could not start", `The cause: ${cause}. ${advice}`, comfort);
  return { report: { ...told, mayRetry: true }, verdict: "unavailable" };
}

/** What a host is told of a run. */
export function detailOf(
  { verdict = "stopped", result, report: told }: Findings,
  language: Language,
): Verdict {
  return { message: textOf(told), ...result, verdict, solved: isSolved(verdict), language };
}
