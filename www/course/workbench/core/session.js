// A learner's code, loaded in a worker of its own and ready to be called.

/** @import { Problem } from "../../../types/element.js" */
/** @import { Platform, Runtime } from "./platform.js" */
/** @import { Runnable, WorkerSetup } from "../languages/index.js" */
/** @import { Sandbox } from "../sandbox/sandbox.js" */
/** @import { Failure, Screening, Service } from "../sandbox/serve-solution.js" */
import { STACK_OVERFLOW } from "../../check/wording.js";
import { Interruption, Refusal, Unavailable } from "../sandbox/failures.js";

const LONGEST_SOURCE = 100_000;
/** Each costs a whole time limit. */
const MOST_SKIPPED = 2;
/** Longer than any search lasts. */
const SECONDS_TO_LIST = 10;
const SECONDS_TO_SCREEN = 1.5;

/** Another worker might parse it. */
class Unparsed extends Refusal {}

/** @param {string} source */
export function refuseIfLong({ length }) {
  if (length <= LONGEST_SOURCE) return;
  const [typed, limit] = [length, LONGEST_SOURCE].map((count) => count.toLocaleString("en"));
  throw new Refusal(`It is too long: ${typed} characters, and the limit is ${limit}.`);
}

/** @param {Failure} failure */
const withLine = ({ error, line }) => (line ? `${error} (line ${line})` : error);

export class Session {
  /**
   * What went wrong outside the solution, such as the learner's own tests.
   *
   * @type {string[]}
   */
  notes = [];
  /**
   * The lines of those.
   *
   * @type {number[]}
   */
  failedLines = [];
  /** The source as it was loaded, with any repairs. */
  reading = "";
  /**
   * The call being made, or the last.
   *
   * @type {Problem | undefined}
   */
  input;
  /** @type {(text: string, input?: Problem) => void} */
  onPrint = () => {};
  /** @type {(bytes: number, total: number) => void} */
  onDownload = () => {};
  /** @type {Sandbox | undefined} */
  #sandbox;
  /** @type {(reason: Interruption) => void} */
  #onStop = () => {};
  /** @type {Promise<never>} */
  #stopped = new Promise((_, reject) => {
    this.#onStop = reject;
  });
  #closed = false;
  /** @type {Runtime | undefined} */
  #runtime;
  #code = { readings: [""], skip: /** @type {number[]} */ ([]), recording: false };
  #platform;

  /**
   * @param {Runnable} language
   * @param {string} source
   * @param {Platform} platform
   */
  constructor(language, source, platform) {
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

  /**
   * @param {WorkerSetup} fallback
   * @param {Refusal} refusal
   */
  async #fallBack(fallback, refusal) {
    this.#release();
    this.#use(fallback);
    await this.#open().catch((error) => {
      // A plain syntax error can be told without the other worker.
      const isModule = /\b(import|export)\b/.test(this.#code.readings[0]);
      throw error instanceof Unavailable && !isModule ? refusal : error;
    });
  }

  /** @param {WorkerSetup} setup */
  #use(setup) {
    this.#runtime = this.#platform.runtimeFor(setup);
    this.#runtime.onProgress = (bytes, total) => this.onDownload(bytes, total);
    return this.#runtime;
  }

  /**
   * A top-level statement that hangs or crashes is left out of the next try.
   *
   * @returns {Promise<void>}
   */
  async #open() {
    const runtime = /** @type {Runtime} */ (this.#runtime);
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

  /**
   * `replay` returns or throws as the solution did. Anything but a number stands in as its text.
   *
   * @param {Problem} input
   */
  async call(input) {
    const { result, ms } = await this.#ask("call", input);
    const replay = () => {
      if ("value" in result) return result.value;
      if ("text" in result) return { toString: () => result.text };
      throw { toString: () => withLine(result) };
    };
    return { replay, ms };
  }

  /** @param {Problem} input */
  async record(input) {
    return (await this.#ask("trace", input)).result;
  }

  /** @param {Parameters<Service["listEdits"]>[0]} clues */
  async listEdits(clues) {
    return (await this.#worker.ask("listEdits", clues, SECONDS_TO_LIST)).result;
  }

  /** @param {Screening} screening */
  async screen(screening) {
    this.#worker.line = 0;
    return (await this.#worker.ask("screen", screening, SECONDS_TO_SCREEN)).result;
  }

  /**
   * @template {"call" | "trace"} Action
   * @param {Action} action
   * @param {Problem} input
   */
  #ask(action, input) {
    const { n, k, row, column } = input;
    return this.#worker.ask(action, [n, k, row, column], this.language.secondsAllowed, () => {
      this.input = input;
    });
  }

  get #worker() {
    return /** @type {Sandbox} */ (this.#sandbox);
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
