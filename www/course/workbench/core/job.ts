// What a job is given, and what the core needs of the world. ../browser.ts is the real platform, and
// tests stand in for it.

import type { Problem } from "../../../types/element.d.ts";
import type { Language } from "../../../types/workbench.d.ts";
import type { Pool, WorkerSetup } from "../sandbox/pool.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Failure, JobResult, Request, RunResult, SearchResult } from "./result.ts";

/** What a run has found by now. There is a report once one more hop has multiplied the solution's time. */
export type SoFar = Partial<Pick<RunResult, "stages" | "report">>;

export interface Job extends Request {
  source: string;
  language: Language;
  /** These two are there only if they were of this very code. */
  lastRun?: RunResult;
  lastSearch?: SearchResult | Failure;
  /** Aborted when the job is stopped, and when it is over. */
  signal: AbortSignal;
  /** Gives a worker that has run nothing. It ends when the signal aborts. */
  takeWorker(setup: WorkerSetup, signal: AbortSignal): Promise<Sandbox>;
  onProgress(done: number, total: number, soFar?: SoFar): void;
  onPrint(text: string, input?: Problem): void;
  save: Platform["save"];
}

export interface Platform {
  /** Gives ../jobs/, which is downloaded when it is first needed. */
  loadJobs(): Promise<{
    perform(job: Job): Promise<JobResult>;
    checkBatch(results: unknown, language: Language, source?: string): Promise<RunResult>;
  }>;
  poolFor(setup: WorkerSetup): Pick<Pool, "warm" | "take" | "onDownload">;
  /** Hands the learner a file. */
  save(name: string, text: string): void;
  /** Says why a job could not start. */
  explain(error: unknown): Promise<{ cause: string; advice: string }>;
}
