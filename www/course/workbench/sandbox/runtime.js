// One workbench's workers for a language. The files are downloaded once, and each job gets a worker
// that has run nothing, so no job can see what an earlier one left behind.

import { download } from "./download.js";
/** @import { WorkerSetup } from "../languages/index.js" */
/** @import { Seal } from "./seal.js" */
/** @typedef {{ seal: Seal, started: Promise<Sandbox> }} Spare */
import { Interruption, Unavailable } from "./failures.js";
import { bytesOf } from "./files.js";
import { findPython } from "./hosted-python.js";
import { Sandbox } from "./sandbox.js";

const SECONDS_TO_START = 60;
const REFILL_MS = 1000;
const ignore = () => {};

export class Runtime {
  /** @type {(bytes: number, total: number) => void} */
  onProgress = () => {};
  /** @type {Promise<Record<string, Blob>> | undefined} */
  #files;
  #hasStarted = false;
  /** @type {RequestCache} */
  #cache = "default";
  /**
   * The workers that no job has claimed, oldest first.
   *
   * @type {Spare[]}
   */
  #spares = [];
  /**
   * Those of them that exist by now.
   *
   * @type {Set<Sandbox>}
   */
  #unclaimed = new Set();
  #closed = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #setup;
  #sealFor;
  #pythonFolder;

  /**
   * @param {WorkerSetup} setup
   * @param {(cache: RequestCache) => Seal} sealFor
   * @param {string} [pythonFolder] Where the host serves Pyodide, if these workers need it from there.
   */
  constructor(setup, sealFor, pythonFolder) {
    this.#sealFor = sealFor;
    this.#setup = setup;
    this.#pythonFolder = pythonFolder;
  }

  /** Starts the next worker, unless it already is. A failure is told when a job meets it. */
  warm() {
    this.#startSpares(this.#hasStarted ? 1 : this.#setup.spares);
  }

  /**
   * The next worker. It stays on offer until `claim()`.
   *
   * @returns {Promise<Sandbox>}
   */
  async next() {
    this.warm();
    if (this.#closed) throw new Interruption("stopped");
    const [spare] = this.#spares;
    await spare.seal.ready;
    const sandbox = (await spare.seal.isAlive()) && (await spare.started);
    if (sandbox && !sandbox.hasEnded) return sandbox;
    this.#drop(spare);
    return this.next();
  }

  /** After a job. All but one wait a moment, so as not to slow a job that follows at once. */
  refill() {
    this.#startSpares(1);
    this.#timer = setTimeout(() => this.#startSpares(this.#setup.spares), REFILL_MS);
  }

  /** @param {Sandbox} sandbox The one that `next()` gave. Ending it is now up to the caller. */
  claim(sandbox) {
    clearTimeout(this.#timer);
    this.#spares.shift();
    this.#unclaimed.delete(sandbox);
  }

  /** Ends the spare workers for good, and lets go of the files. */
  close() {
    this.#closed = true;
    for (const sandbox of this.#unclaimed) sandbox.end();
    this.#files = undefined;
  }

  /** @param {number} wanted */
  #startSpares(wanted) {
    while (!this.#closed && this.#spares.length < wanted) {
      // The first worker is waited for. The second has time to speed up all later ones.
      const isSecondEver = !this.#hasStarted && this.#spares.length === 1;
      const seal = this.#sealFor(this.#cache);
      const spare = { seal, started: this.#start(seal, isSecondEver) };
      spare.started.catch(() => this.#drop(spare));
      this.#spares.push(spare);
    }
  }

  /**
   * Those after it were made of the same files, so they go too.
   *
   * @param {Spare} failed
   */
  #drop(failed) {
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
    const [cache, folder] = [this.#cache, this.#pythonFolder];
    return download(files, {
      cache,
      onProgress: (bytes) => this.onProgress(bytes, bytesOf(files)),
      elsewhere: folder ? await findPython(folder, cache) : {},
    });
  }

  /**
   * @param {Seal} seal
   * @param {boolean} precompile Whether it is to compile the language's library for later workers.
   */
  async #start(seal, precompile) {
    this.#files ??= this.#download();
    const [files] = await Promise.all([this.#files, seal.ready]);
    if (this.#closed) throw new Interruption("stopped");
    const sandbox = new Sandbox(seal, files[this.#setup.files[0]]);
    this.#unclaimed.add(sandbox);
    try {
      await seal.prove(sandbox);
      const given = { files, precompile };
      const { result: quicker } = await sandbox.ask("prepare", given, SECONDS_TO_START);
      Object.assign(files, quicker);
      this.#hasStarted = true;
      return sandbox;
    } catch (error) {
      sandbox.end();
      if (error instanceof Unavailable) throw error;
      const { message } = /** @type {Error} */ (error);
      const cause = message || `nothing happened for ${SECONDS_TO_START} seconds`;
      throw new Unavailable(cause, this.#setup.needs);
    }
  }
}
