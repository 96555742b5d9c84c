// All that the core needs of the world. delivery/browser.ts is the real one, and tests stand in for it.

import type { WorkerSetup } from "../languages/index.ts";
import type { Runtime as Workers } from "../sandbox/runtime.ts";

export type Runtime = Pick<Workers, "warm" | "next" | "claim" | "refill" | "onProgress">;

export interface Platform {
  loadChecker: () => Promise<typeof import("../lazy.ts")>;
  runtimeFor: (setup: WorkerSetup) => Runtime;
  /** Fetches what a first run will need. */
  anticipate: (setup: WorkerSetup) => void;
  /** Hands the learner a file. */
  save: (name: string, text: string) => void;
  /** Why a job could not start. */
  explain: (error: unknown) => Promise<{ cause: string; advice: string }>;
}
