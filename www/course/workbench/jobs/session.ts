// A learner's code, loaded in a worker of its own and ready to be called.

import type { Problem } from "../../../types/element.d.ts";
import { STACK_OVERFLOW, withLine } from "../../check/trials/wording.ts";
import { LoadError } from "../../source/load-error.ts";
import { candidatesOf } from "../../source/repair.ts";
import type { Job } from "../core/job.ts";
import { LANGUAGES } from "../languages/index.ts";
import { unmatchedBrace } from "../languages/javascript/unmatched-brace.ts";
import { Interruption, isStop, Unavailable } from "../sandbox/failures.ts";
import type { WorkerSetup } from "../sandbox/pool.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Screening } from "../sandbox/screening.ts";
import type { Service, SolutionError } from "../sandbox/serve-solution.ts";
import { startTimeLimit } from "../sandbox/time-limit.ts";

/**
 * The most top-level statements to skip for hanging or crashing. Finding each can take a whole time
 * limit.
 */
const MOST_SKIPPED = 2;
/**
 * The time limit for listing edits. It is longer than a search lasts, so the search's own limit comes
 * first.
 */
const SECONDS_TO_LIST = 10;
const SECONDS_TO_SCREEN = 1.5;

/** A syntax error. It has its own class because the language's fallback worker might still parse the code. */
class Unparsed extends LoadError {}

const describe = ({ error, line }: SolutionError) => withLine(error, line);

export class Session {
  readonly language;
  /** Problems outside the solution, such as a failure in the learner's own tests. */
  notes: string[] = [];
  /** The lines that raised an error while the code was loading. */
  failedLines: number[] = [];
  /** The source as it was loaded, with any repairs. */
  repaired = "";
  /** The input of the call under way, or else of the last call. */
  input: Problem | undefined;
  /** Whether the code's printed output is dropped. */
  isSilent = false;
  /**
   * Whether a load has hung or crashed. Later loads then print nothing, so that output is not shown
   * twice.
   */
  #hasHung = false;
  #sandbox: Sandbox | undefined;
  #code = { candidates: [""], skip: [] as number[], recording: false };
  #job;

  constructor(job: Job, language = LANGUAGES[job.language]) {
    this.language = language;
    this.#job = job;
  }

  /** Whether the learner's code has begun to run. */
  get started() {
    return this.#sandbox !== undefined;
  }

  /** The index of the source that the worker last began to screen. */
  get reached() {
    return this.#worker.line;
  }

  async start({ recording = false } = {}) {
    const { worker, fallback, starter } = this.language;
    const candidates = candidatesOf(this.#job.source, starter);
    this.#code = { candidates, skip: [], recording };
    [this.repaired] = candidates;
    try {
      await this.#open(worker as WorkerSetup);
    } catch (failure) {
      // The fallback worker is tried after a hang too. Only it has a parser, with which it can find the
      // statement that hangs.
      if (!(failure instanceof Unparsed || this.#hasHung) || !fallback) throw failure;
      this.close();
      await this.#open(fallback).catch((error) => {
        // If the fallback worker is unavailable, the first failure is reported. A module is the
        // exception: it may be right, and only the fallback worker can load it.
        const isModule = /\b(import|export)\b/.test(candidates[0]);
        throw error instanceof Unavailable && !isModule ? failure : error;
      });
    }
  }

  /** Loads the code in a new worker. If a top-level statement hangs or crashes, it tries again without it. */
  async #open(setup: WorkerSetup): Promise<void> {
    const { secondsAllowed } = this.language;
    const { skip } = this.#code;
    const sandbox = await this.#job.takeWorker(setup, this.#job.signal);
    this.#sandbox = sandbox;
    sandbox.onPrint = (text) => {
      const isLoadingAgain = this.#hasHung && !this.input;
      if (!isLoadingAgain && !this.isSilent) this.#job.onPrint(text, this.input);
    };
    try {
      const { notes, candidate } = await this.reload();
      this.notes.unshift(...notes.map(describe));
      this.failedLines = notes.map(({ line = 0 }) => line);
      this.repaired = candidate;
    } catch (error) {
      const { line } = sandbox;
      if (!(error instanceof Interruption) || isStop(error)) throw error;
      this.#hasHung = true;
      if (!line || skip.includes(line) || skip.length === MOST_SKIPPED) throw error;
      let fate = `did not end in ${secondsAllowed} seconds`;
      if (error.kind === "crashed")
        fate = STACK_OVERFLOW.test(error.message) ? "ran out of stack" : "crashed";
      this.notes.push(withLine(`Your own code ${fate}`, line));
      skip.push(line);
      return this.#open(setup);
    }
  }

  /** Loads the code again in the same worker, so that the solution forgets its earlier calls. */
  async reload() {
    const { result } = await this.#worker.ask("load", this.#code, this.language.secondsAllowed);
    if (!("error" in result)) return result;
    if (!result.unparsed) throw new LoadError(describe(result));
    throw new Unparsed(describe(unmatchedBrace(this.#code.candidates.at(-1) ?? "") ?? result));
  }

  /**
   * Calls the solution in the worker. The `replay` function in the result returns or throws what the
   * solution did, so that the checker can grade it here. A value that is not a number is represented by
   * its text.
   */
  async call(input: Problem) {
    const { result, ms } = await this.#ask("call", input);
    const replay = () => {
      if ("value" in result) return result.value;
      if ("text" in result) return { toString: () => result.text };
      throw { toString: () => describe(result) };
    };
    return { replay, ms };
  }

  async record(input: Problem) {
    return (await this.#ask("trace", input)).result;
  }

  async listEdits(clues: Parameters<Service["listEdits"]>[0]) {
    return (await this.#worker.ask("listEdits", clues, SECONDS_TO_LIST)).result;
  }

  async screen(screening: Screening) {
    this.#worker.line = 0;
    return (await this.#worker.ask("screen", screening, SECONDS_TO_SCREEN)).result;
  }

  #ask<Action extends "call" | "trace">(action: Action, input: Problem) {
    const { n, k, row, column } = input;
    return this.#worker.ask(action, [n, k, row, column], this.language.secondsAllowed, () => {
      this.input = input;
    });
  }

  /** Calls back once the page has been running for `ms`. Returns a function that cancels the callback. */
  after(ms: number, callback: () => void) {
    return startTimeLimit(ms / 1000, callback);
  }

  /** Ends the worker, as its time limit would. */
  timeOut = () => this.#worker.end(new Interruption("too-slow"));

  get #worker() {
    return this.#sandbox as Sandbox;
  }

  close() {
    this.#sandbox?.end();
  }
}
