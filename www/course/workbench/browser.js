// The core's platform, in a browser.

/** @import { Platform } from "./core/platform.js" */
/** @import { WorkerSetup } from "./languages/index.js" */
import { html } from "../../shared/dom.js";
import { besideScript, loadChecker } from "./sandbox/files.js";
import { causeOf, OWNER_MUST_ALLOW, POLICY } from "./sandbox/policy.js";
import { Runtime } from "./sandbox/runtime.js";
import { Seal } from "./sandbox/seal.js";

const PYODIDE = "pyodide.mjs";

/** @implements {Platform} */
export class Browser {
  /**
   * The host's address for Pyodide.
   *
   * @type {string | undefined}
   */
  #pythonFolder;
  /** @type {Map<WorkerSetup, Runtime>} */
  #runtimes = new Map();
  /**
   * The lazy part, once it has come. The panels draw with it.
   *
   * @type {typeof import("./lazy.js") | undefined}
   */
  lazy;
  /** @type {Seal | undefined} */
  #seal;
  #placeForFrame;

  /** @param {() => Node} placeForFrame */
  constructor(placeForFrame) {
    this.#placeForFrame = placeForFrame;
  }

  /** @param {string | undefined} folder */
  set pythonFolder(folder) {
    if (folder !== this.#pythonFolder) this.close();
    this.#pythonFolder = folder;
  }

  async loadChecker() {
    this.lazy = await loadChecker();
    return this.lazy;
  }

  /** @param {WorkerSetup} setup */
  runtimeFor(setup) {
    const python = this.#pythonFolder ?? besideScript("python/");
    const folder = setup.files.includes(PYODIDE) ? python : undefined;
    const runtime =
      this.#runtimes.get(setup) ?? new Runtime(setup, (cache) => this.#openSeal(cache), folder);
    this.#runtimes.set(setup, runtime);
    return runtime;
  }

  /** @param {WorkerSetup} setup */
  anticipate(setup) {
    const { connection } = /** @type {{ connection?: { saveData: boolean } }} */ (navigator);
    if (connection?.saveData || this.#runtimes.has(setup)) return;
    this.runtimeFor(setup).warm();
    loadChecker().catch(() => {});
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  save(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "text/x-java" }));
    html("a", { href, download: name }).click();
  }

  /** @param {unknown} error */
  async explain(error) {
    const cause = (await causeOf(error)).replace(/\.$/, "");
    if (cause.includes(POLICY)) return { cause, advice: OWNER_MUST_ALLOW };
    return { cause, advice: /** @type {{ advice?: string }} */ (error)?.advice ?? "" };
  }

  /** Ends every spare worker. A later job starts new ones. */
  close() {
    for (const runtime of this.#runtimes.values()) runtime.close();
    this.#runtimes.clear();
    this.#seal?.close();
  }

  /**
   * All languages share one frame. It is kept, since another might need the server.
   *
   * @param {RequestCache} cache
   */
  #openSeal(cache) {
    if (!this.#seal || this.#seal.isClosed) this.#seal = new Seal(this.#placeForFrame(), cache);
    return this.#seal;
  }
}
