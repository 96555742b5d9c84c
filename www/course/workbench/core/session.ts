// A learner's code, loaded in a worker of its own and ready to be called.

import type { Problem } from "../../../types/element.d.ts";
import { STACK_OVERFLOW } from "../../check/wording.ts";
import type { Runnable, WorkerSetup } from "../languages/index.ts";
import { Interruption, Refusal, Unavailable } from "../sandbox/failures.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Failure, Screening, Service } from "../sandbox/serve-solution.ts";
import type { Platform, Runtime } from "./platform.ts";

const LONGEST_SOURCE = 100_000;
/** Each costs a whole time limit. */
const MOST_SKIPPED = 2;
/** Longer than any search lasts. */
const SECONDS_TO_LIST = 10;
const SECONDS_TO_SCREEN = 1.5;

/** Another worker might parse it. */
class Unparsed extends Refusal {}

export function refuseIfLong({ length }: string) {
  if (length <= LONGEST_SOURCE) return;
  const [typed, limit] = [length, LONGEST_SOURCE].map((count) => count.toLocaleString("en"));
  throw new Refusal(`It is too long: ${typed} characters, and the limit is ${limit}.`);
}

const withLine = ({ error, line }: Failure) => (line ? `${error} (line ${line})` : error);

export class Session {
  declare language: Runnable;
  declare source: string;
  /** What went wrong outside the solution, such as the learner's own tests. */
  notes: string[] = [];
  /** The lines of those. */
  failedLines: number[] = [];
  /** The source as it was loaded, with any repairs. */
  reading = "";
  /** The call being made, or the last. */
  input: Problem | undefined;
  onPrint: (text: string, input?: Problem) => void = () => {};
  onDownload: (bytes: number, total: number) => void = () => {};
  #sandbox: Sandbox | undefined;
  #onStop: (reason: Interruption) => void = () => {};
  #stopped = new Promise<never>((_, reject) => {
    this.#onStop = reject;
  });
  #closed = false;
  #runtime: Runtime | undefined;
  #code = { readings: [""], skip: [] as number[], recording: false };
  #platform;

  constructor(language: Runnable, source: string, platform: Platform) {
    this.language = language;
    this.#platform = platform;
    this.source = source;
    this.#stopped.catch(() => {});
  }

  /** Whether the learner's code has begun to run. */
  get started() {
    return this.#sandbox !== undefined;
  }

  /** How far a screening had got. */
  get reached() {
    return this.#worker.line;
  }

  /** Fetches the language and the checker together, loads the code, and gives the checker. */
  async start({ recording = false } = {}) {
    const { worker, fallback } = this.language;
    this.#use(worker).warm();
    const checker = await Promise.race([this.#stopped, this.#platform.loadChecker()]);
    await checker.init();
    this.#code = {
      readings: checker.readingsOf(this.source, this.language.starter),
      skip: [],
      recording,
    };
    await this.#open().catch((refusal) => {
      if (!(refusal instanceof Unparsed) || !fallback) throw refusal;
      return this.#fallBack(fallback, refusal);
    });
    return checker;
  }

  async #fallBack(fallback: WorkerSetup, refusal: Refusal) {
    this.#release();
    this.#use(fallback);
    await this.#open().catch((error) => {
      // A plain syntax error can be told without the other worker.
      const isModule = /\b(import|export)\b/.test(this.#code.readings[0]);
      throw error instanceof Unavailable && !isModule ? refusal : error;
    });
  }

  #use(setup: WorkerSetup) {
    this.#runtime = this.#platform.runtimeFor(setup);
    this.#runtime.onProgress = (bytes, total) => this.onDownload(bytes, total);
    return this.#runtime;
  }

  /** A top-level statement that hangs or crashes is left out of the next try. */
  async #open(): Promise<void> {
    const runtime = this.#runtime as Runtime;
    const { secondsAllowed } = this.language;
    const { skip } = this.#code;
    const sandbox = await Promise.race([this.#stopped, runtime.next()]);
    if (this.#closed) throw new Interruption("stopped");
    runtime.claim(sandbox);
    this.#sandbox = sandbox;
    sandbox.onPrint = (text) => {
      const isLoadingAgain = skip.length > 0 && !this.input;
      if (!isLoadingAgain) this.onPrint(text, this.input);
    };
    try {
      const { notes, reading } = await this.reload();
      this.notes.unshift(...notes.map(withLine));
      this.failedLines = notes.map(({ line = 0 }) => line);
      this.reading = reading;
    } catch (error) {
      const { line } = sandbox;
      if (!(error instanceof Interruption) || error.kind === "stopped") throw error;
      if (!line || skip.includes(line) || skip.length === MOST_SKIPPED) throw error;
      let fate = `did not end in ${secondsAllowed} seconds`;
      if (error.kind === "crashed")
        fate = STACK_OVERFLOW.test(error.message) ? "recursed without end" : "crashed";
      this.notes.push(withLine({ error: `Your own code ${fate}`, line }));
      skip.push(line);
      return this.#open();
    }
  }

  /** Makes the solution forget its earlier calls, or loads another in its place. */
  async reload(readings = this.#code.readings) {
    const { result } = await this.#worker.ask(
      "load",
      { ...this.#code, readings },
      this.language.secondsAllowed,
    );
    if ("error" in result) throw new (result.unparsed ? Unparsed : Refusal)(withLine(result));
    return result;
  }

  /** `replay` returns or throws as the solution did. Anything but a number stands in as its text. */
  async call(input: Problem) {
    const { result, ms } = await this.#ask("call", input);
    const replay = () => {
      if ("value" in result) return result.value;
      if ("text" in result) return { toString: () => result.text };
      throw { toString: () => withLine(result) };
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

  get #worker() {
    return this.#sandbox as Sandbox;
  }

  /** Also stops a run. */
  close() {
    if (this.#closed) return;
    this.#closed = true;
    this.#onStop(new Interruption("stopped"));
    this.#release();
  }

  /** Ends the worker, and has another made ready. */
  #release() {
    this.#sandbox?.end();
    if (!this.#runtime) return;
    this.#runtime.onProgress = () => {};
    if (this.started) this.#runtime.refill();
  }
}
