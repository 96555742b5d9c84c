// One workbench's workers for a language. The files are downloaded once, and each job gets a worker
// that has run nothing, so no job can see what an earlier one left behind.

/** @import { WorkerSetup } from "../languages/index.js" */
import { Interruption, Unavailable } from "../run/failures.js";
import { Sandbox } from "../run/sandbox.js";
import { bytesOf, download } from "./files.js";
import { findPython } from "./hosted-python.js";

const SECONDS_TO_START = 60;
const REFILL_MS = 1000;
const ignore = () => {};

export class Runtime {
  /** @type {(bytes: number, total: number) => void} */
  onProgress = () => {};
  /** @type {Promise<{ blobs: Record<string, Blob>, workerUrl: string }> | undefined} */
  #files;
  #hasStarted = false;
  /** @type {RequestCache} */
  #cache = "default";
  /**
   * The workers that no job has claimed, oldest first.
   *
   * @type {Promise<Sandbox>[]}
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
  #pythonFolder;

  /**
   * @param {WorkerSetup} setup
   * @param {string} [pythonFolder] Where the host serves Pyodide, if these workers need it from there.
   */
  constructor(setup, pythonFolder) {
    this.#setup = setup;
    this.#pythonFolder = pythonFolder;
  }

  /** The next worker, started now unless it already is. It stays on offer until `claim()`. */
  warm() {
    this.#startSpares(this.#hasStarted ? 1 : this.#setup.spares);
    return this.#spares[0];
  }

  /** After a job. All but one wait a moment, so as not to slow a job that follows at once. */
  refill() {
    this.#startSpares(1);
    this.#timer = setTimeout(() => this.#startSpares(this.#setup.spares), REFILL_MS);
  }

  /** @param {Sandbox} sandbox The one that `warm()` gave. Ending it is now up to the caller. */
  claim(sandbox) {
    clearTimeout(this.#timer);
    this.#spares.shift();
    this.#unclaimed.delete(sandbox);
  }

  /** Ends the spare workers for good, and lets go of the files. */
  close() {
    this.#closed = true;
    for (const sandbox of this.#unclaimed) sandbox.end();
    this.#forgetFiles();
  }

  /** @param {number} wanted */
  #startSpares(wanted) {
    while (this.#spares.length < wanted) {
      // The first worker is waited for. The second has time to speed up all later ones.
      const isSecondEver = !this.#hasStarted && this.#spares.length === 1;
      const spare = this.#start(isSecondEver);
      spare.catch(() => this.#drop(spare));
      this.#spares.push(spare);
    }
  }

  /**
   * Those after it were made of the same files, so they go too.
   *
   * @param {Promise<Sandbox>} failed
   */
  #drop(failed) {
    const index = this.#spares.indexOf(failed);
    if (index < 0) return;
    for (const spare of this.#spares.splice(index)) spare.then((sandbox) => sandbox.end(), ignore);
    this.#cache = "reload";
    // Files that have never worked may be damaged.
    if (!this.#hasStarted) this.#forgetFiles();
  }

  #forgetFiles() {
    this.#files?.then(({ workerUrl }) => URL.revokeObjectURL(workerUrl), ignore);
    this.#files = undefined;
  }

  async #download() {
    const { files } = this.#setup;
    const [cache, folder] = [this.#cache, this.#pythonFolder];
    const blobs = await download(files, {
      cache,
      onProgress: (bytes) => this.onProgress(bytes, bytesOf(files)),
      elsewhere: folder ? await findPython(folder, cache) : {},
    });
    return { blobs, workerUrl: URL.createObjectURL(blobs[files[0]]) };
  }

  /** @param {boolean} precompile Whether it is to compile the language's library for later workers. */
  async #start(precompile) {
    if (!this.#closed) this.#files ??= this.#download();
    const files = await this.#files;
    if (!files || this.#closed) throw new Interruption("stopped");
    try {
      const sandbox = new Sandbox(files.workerUrl, this.#setup.type);
      this.#unclaimed.add(sandbox);
      const given = { files: files.blobs, precompile };
      const { result: quicker } = await sandbox.ask("prepare", given, SECONDS_TO_START);
      Object.assign(files.blobs, quicker);
      this.#hasStarted = true;
      return sandbox;
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      const cause = message || `nothing happened for ${SECONDS_TO_START} seconds`;
      throw new Unavailable(cause, this.#setup.needs);
    }
  }
}
