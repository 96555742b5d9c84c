// The workbench's core, with a stand-in for its workers.

import { Draft } from "../../www/course/workbench/core/draft.ts";
import { Store } from "../../www/course/workbench/core/store.ts";
import { Workbench } from "../../www/course/workbench/core/workbench.ts";
import * as jobs from "../../www/course/workbench/jobs/index.ts";
import { Interruption } from "../../www/course/workbench/sandbox/failures.ts";

/**
 * Runs the function that the code names. A call that returns NEVER waits until the worker is ended,
 * and each other takes the function's `ms`, which may be a function of the input.
 */
class Worker {
  ended = false;
  #waiting = [];
  #solutions;
  #solve;

  constructor(solutions) {
    this.#solutions = solutions;
  }

  async ask(action, given, _seconds, onBegin) {
    if (this.ended) throw this.reason;
    if (this.isStuck) return this.#wait();
    onBegin?.();
    if (action === "load") {
      this.#solve = this.#solutions[given.candidates[0].trim()];
      return {
        result: this.#solve
          ? { notes: [], candidate: given.candidates[0] }
          : { error: "SyntaxError", line: 1 },
        ms: 0,
      };
    }
    const value = this.#solve(...given, (text) => this.onPrint(text));
    if (value === NEVER) return this.#wait();
    const { ms = 0 } = this.#solve;
    return {
      result: action === "trace" ? { steps: [], value } : { value },
      ms: typeof ms === "function" ? ms(...given) : ms,
    };
  }

  get isStuck() {
    return this.#waiting.length > 0;
  }

  #wait() {
    return new Promise((_, reject) => this.#waiting.push(reject));
  }

  end(reason = new Interruption("stopped")) {
    this.reason ??= reason;
    this.ended = true;
    for (const reject of this.#waiting.splice(0)) reject(this.reason);
  }
}

export const NEVER = Symbol("never returns");

export function storageOf(entries = new Map()) {
  const storage = {
    getItem: (key) => entries.get(key) ?? null,
    setItem: (key, value) => entries.set(key, value),
    removeItem: (key) => entries.delete(key),
  };
  return () => storage;
}

export function openDraft(language, storage) {
  const draft = new Draft();
  if (storage) draft.useStore(new Store(storage));
  draft.open(language ?? draft.lastLanguage ?? "python");
  return draft;
}

export function openWorkbench(solutions, { language, storage } = {}) {
  const workers = [];
  const saved = [];
  const pool = {
    warm() {},
    async take(signal) {
      const worker = new Worker(solutions);
      if (signal.aborted) worker.end();
      signal.addEventListener("abort", () => worker.end());
      workers.push(worker);
      return worker;
    },
  };
  const platform = {
    loadJobs: async () => jobs,
    poolFor: () => pool,
    save: (name) => saved.push(name),
    explain: async ({ message }) => ({ cause: message, advice: "" }),
  };
  const workbench = new Workbench(openDraft(language, storage), platform, () => {});
  async function stuckWorker() {
    while (!workers.at(-1)?.isStuck) await new Promise(setImmediate);
    return workers.at(-1);
  }
  return { workbench, platform, workers, saved, stuckWorker };
}
