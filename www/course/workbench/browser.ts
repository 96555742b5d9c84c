// The core's platform, in a browser.

import { html } from "../../shared/dom.ts";
import type { Platform } from "./core/platform.ts";
import type { WorkerSetup } from "./languages/index.ts";
import { besideScript, loadChecker } from "./sandbox/files.ts";
import { causeOf, OWNER_MUST_ALLOW, POLICY } from "./sandbox/policy.ts";
import { Runtime } from "./sandbox/runtime.ts";
import { Seal } from "./sandbox/seal.ts";

const PYODIDE = "pyodide.mjs";

export class Browser implements Platform {
  /** The host's address for Pyodide. */
  #pythonFolder: string | undefined;
  #runtimes = new Map<WorkerSetup, Runtime>();
  /** The lazy part, once it has come. The panels draw with it. */
  lazy: typeof import("./lazy.ts") | undefined;
  #seal: Seal | undefined;
  #placeForFrame;

  constructor(placeForFrame: () => Node) {
    this.#placeForFrame = placeForFrame;
  }

  set pythonFolder(folder: string | undefined) {
    if (folder !== this.#pythonFolder) this.close();
    this.#pythonFolder = folder;
  }

  async loadChecker() {
    this.lazy = await loadChecker();
    return this.lazy;
  }

  runtimeFor(setup: WorkerSetup) {
    const python = this.#pythonFolder ?? besideScript("python/");
    const folder = setup.files.includes(PYODIDE) ? python : undefined;
    const runtime =
      this.#runtimes.get(setup) ?? new Runtime(setup, (cache) => this.#openSeal(cache), folder);
    this.#runtimes.set(setup, runtime);
    return runtime;
  }

  anticipate(setup: WorkerSetup) {
    const { connection } = navigator as { connection?: { saveData: boolean } };
    if (connection?.saveData || this.#runtimes.has(setup)) return;
    this.runtimeFor(setup).warm();
    loadChecker().catch(() => {});
  }

  save(name: string, text: string) {
    const href = URL.createObjectURL(new Blob([text], { type: "text/x-java" }));
    html("a", { href, download: name }).click();
  }

  async explain(error: unknown) {
    const cause = (await causeOf(error)).replace(/\.$/, "");
    if (cause.includes(POLICY)) return { cause, advice: OWNER_MUST_ALLOW };
    return { cause, advice: (error as { advice?: string })?.advice ?? "" };
  }

  /** Ends every spare worker. A later job starts new ones. */
  close() {
    for (const runtime of this.#runtimes.values()) runtime.close();
    this.#runtimes.clear();
    this.#seal?.close();
  }

  /** All languages share one frame. It is kept, since another might need the server. */
  #openSeal(cache: RequestCache) {
    if (!this.#seal || this.#seal.isClosed) this.#seal = new Seal(this.#placeForFrame(), cache);
    return this.#seal;
  }
}
