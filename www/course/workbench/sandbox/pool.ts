// One workbench's workers for a language. The files are downloaded once, and each job gets a worker
// that has run nothing, so no job can see what an earlier one left behind.

import { download } from "./download.ts";
import { Interruption, Unavailable, unlessStopped } from "./failures.ts";
import { bytesOf } from "./files.ts";
import { findPython } from "./hosted-python.ts";
import { Sandbox } from "./sandbox.ts";
import type { Seal } from "./seal.ts";

export interface WorkerSetup {
  /** The worker's script, and then what is handed to it. */
  files: string[];
  /** How many to keep ready. */
  spares: number;
  /** What to say when the files arrive, and yet it does not start. */
  advice: string;
}

type Spare = { seal: Seal; started: Promise<Sandbox> };

const SECONDS_TO_START = 60;
const REFILL_MS = 1000;
const ignore = () => {};

export class Pool {
  onDownload: (bytes: number, total: number) => void = () => {};
  #files: Promise<Record<string, Blob>> | undefined;
  #hasStarted = false;
  #cache: RequestCache = "default";
  /** The workers that no job has claimed, oldest first. */
  #spares: Spare[] = [];
  /** Those of them that exist by now. */
  #unclaimed = new Set<Sandbox>();
  #closed = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #setup;
  #sealFor;
  #pythonFolder;

  /** @param pythonFolder Where the host serves Pyodide. */
  constructor(setup: WorkerSetup, sealFor: (cache: RequestCache) => Seal, pythonFolder: string) {
    this.#sealFor = sealFor;
    this.#setup = setup;
    this.#pythonFolder = pythonFolder;
  }

  /** Starts the next worker, unless it already is. A failure is reported when a job meets it. */
  warm() {
    this.#startSpares(this.#hasStarted ? 1 : this.#setup.spares);
  }

  /** Gives the next worker. It ends when the signal aborts, if not before. */
  async take(signal: AbortSignal) {
    const sandbox = await unlessStopped(this.#next(), signal);
    if (signal.aborted) throw new Interruption("stopped");
    clearTimeout(this.#timer);
    this.#spares.shift();
    this.#unclaimed.delete(sandbox);
    signal.addEventListener("abort", () => sandbox.end());
    sandbox.onEnd = () => this.#refill();
    return sandbox;
  }

  /** Ends the spare workers for good, and lets go of the files. */
  close() {
    this.#closed = true;
    for (const sandbox of this.#unclaimed) sandbox.end();
    this.#files = undefined;
  }

  async #next(): Promise<Sandbox> {
    this.warm();
    if (this.#closed) throw new Interruption("stopped");
    const [spare] = this.#spares;
    await spare.seal.ready;
    const sandbox = (await spare.seal.isAlive()) && (await spare.started);
    if (sandbox && !sandbox.hasEnded) return sandbox;
    this.#drop(spare);
    return this.#next();
  }

  /** All but one wait a moment, so as not to slow a job that follows at once. */
  #refill() {
    this.#startSpares(1);
    this.#timer = setTimeout(() => this.#startSpares(this.#setup.spares), REFILL_MS);
  }

  #startSpares(wanted: number) {
    while (!this.#closed && this.#spares.length < wanted) {
      // The first worker is waited for. The second has time to speed up all later ones.
      const isSecondEver = !this.#hasStarted && this.#spares.length === 1;
      const seal = this.#sealFor(this.#cache);
      const spare = { seal, started: this.#start(seal, isSecondEver) };
      spare.started.catch(() => this.#drop(spare));
      this.#spares.push(spare);
    }
  }

  /** Those after it were made of the same files, so they go too. */
  #drop(failed: Spare) {
    const index = this.#spares.indexOf(failed);
    if (index < 0) return;
    for (const { started } of this.#spares.splice(index))
      started.then((sandbox) => sandbox.end(), ignore);
    this.#cache = "reload";
    // Files that have never worked may be damaged.
    if (!this.#hasStarted) this.#files = undefined;
  }

  async #download() {
    const { files } = this.#setup;
    const cache = this.#cache;
    return download(files, {
      cache,
      onProgress: (bytes) => this.onDownload(bytes, bytesOf(files)),
      elsewhere: files.includes("pyodide.mjs") ? await findPython(this.#pythonFolder, cache) : {},
    });
  }

  /** @param precompile Whether it is to compile the language's library for later workers. */
  async #start(seal: Seal, precompile: boolean) {
    this.#files ??= this.#download();
    const [files] = await Promise.all([this.#files, seal.ready]);
    if (this.#closed) throw new Interruption("stopped");
    const sandbox = new Sandbox(seal, files[this.#setup.files[0]]);
    this.#unclaimed.add(sandbox);
    try {
      await seal.prove((url, seconds) => sandbox.ask("isSealed", url, seconds));
      const given = { files, precompile };
      const { result: quicker } = await sandbox.ask("prepare", given, SECONDS_TO_START);
      Object.assign(files, quicker);
      this.#hasStarted = true;
      return sandbox;
    } catch (error) {
      sandbox.end();
      if (error instanceof Unavailable) throw error;
      const { message } = error as Error;
      const cause = message || `nothing happened for ${SECONDS_TO_START} seconds`;
      throw new Unavailable(cause, this.#setup.advice);
    }
  }
}
