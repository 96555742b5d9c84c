// The core's two interfaces. `Job` is what a job is given. `Platform` is what the core needs from its
// surroundings: ../browser.ts implements it for real, and tests supply their own.

import type { Problem } from "../../../types/element.d.ts";
import type { Language } from "../../../types/workbench.d.ts";
import type { Pool, WorkerSetup } from "../sandbox/pool.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Failure, JobResult, Request, RunResult, SearchResult } from "./result.ts";

/**
 * What a run in progress has found. It has a report, with advice on speed, once one more hop has
 * multiplied the solution's time, as jobs/grading.ts explains.
 */
export type SoFar = Partial<Pick<RunResult, "stages" | "report">>;

export type Job = Request & {
  source: string;
  language: Language;
  /** The last run and the last search are given only if the code has not changed since. */
  lastRun?: RunResult;
  lastSearch?: SearchResult | Failure;
  /** This signal aborts when the job is stopped, and also when it finishes. */
  signal: AbortSignal;
  /** Resolves to a fresh worker, which is ended when the signal aborts. */
  takeWorker(setup: WorkerSetup, signal: AbortSignal): Promise<Sandbox>;
  onProgress(done: number, total: number, soFar?: SoFar): void;
  onPrint(text: string, input?: Problem): void;
  save: Platform["save"];
};

export interface Platform {
  /** Resolves to the exports of ../jobs/, which are downloaded when they are first needed. */
  loadJobs(): Promise<{
    perform(job: Job): Promise<JobResult>;
    resultFromJudge(results: unknown, language: Language, source?: string): Promise<RunResult>;
  }>;
  poolFor(setup: WorkerSetup): Pick<Pool, "warm" | "take" | "onDownload">;
  /** Offers the learner a file to download. */
  save(name: string, text: string): void;
  /** Says why a job could not start. */
  explain(error: unknown): Promise<{ cause: string; advice: string }>;
}
