// The core's platform, in a browser.

/** @import { Platform } from "../core/platform.js" */
/** @import { WorkerSetup } from "../languages/index.js" */
import { html } from "../../shared/dom.js";
import { Unavailable } from "../run/failures.js";
import { besideScript, isBuiltIn, loadChecker } from "./files.js";
import { causeOf, POLICY } from "./policy.js";
import { Runtime } from "./runtime.js";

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
   * @type {typeof import("../lazy.js") | undefined}
   */
  lazy;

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
    // The site has Pyodide among its own files, and the package has not.
    const usual = isBuiltIn(PYODIDE) ? undefined : besideScript("python/");
    const folder = setup.files.includes(PYODIDE) ? (this.#pythonFolder ?? usual) : undefined;
    const runtime = this.#runtimes.get(setup) ?? new Runtime(setup, folder);
    this.#runtimes.set(setup, runtime);
    return runtime;
  }

  /** @param {WorkerSetup} setup */
  anticipate(setup) {
    const { connection } = /** @type {{ connection?: { saveData: boolean } }} */ (navigator);
    if (connection?.saveData || this.#runtimes.has(setup)) return;
    // A failure is told when a run meets it.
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
    if (cause.includes(POLICY)) return { cause, advice: "Only its owner can allow that." };
    return { cause, advice: error instanceof Unavailable ? error.advice : "" };
  }

  /** Ends every spare worker. A later job starts new ones. */
  close() {
    for (const runtime of this.#runtimes.values()) runtime.close();
    this.#runtimes.clear();
  }
}
