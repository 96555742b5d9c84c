// The languages of the editor. Each is one adapter, which either runs here or is downloaded.

import { java } from "./java.ts";
import { javascript, typescript } from "./javascript.ts";
import { python } from "./python.ts";

export interface Basics {
  name: string;
  note: string;
  starter: string;
  /** For one input. A textbook solution needs a small part of it. */
  secondsAllowed: number;
}

export interface WorkerSetup {
  /** The worker's script, and then what is handed to it. */
  files: string[];
  /** How many to keep ready. */
  spares: number;
  /** What to say when the files arrive, and yet it does not start. */
  needs: string;
}

/** `fallback` is for code that `worker` cannot parse. */
export type Runnable = Basics & { worker: WorkerSetup; fallback?: WorkerSetup; traces?: true };
export type Language = typeof import("../../../shared/languages.ts").LANGUAGE_IDS[number];

export const LANGUAGES = { python, javascript, typescript, java } satisfies Record<
  Language,
  Basics
>;
