// The core's platform, in a browser.

import { lazyImport } from "../../shared/lazy-import.ts";
import type { Platform } from "./core/job.ts";
import type * as Lazy from "./lazy.ts";
import { besideScript, urlOf } from "./sandbox/files.ts";
import { causeOf, OWNER_MUST_ALLOW, POLICY } from "./sandbox/policy.ts";
import { Pool, type WorkerSetup } from "./sandbox/pool.ts";
import { Seal } from "./sandbox/seal.ts";

const importLazy = lazyImport<typeof Lazy>("checker.js", () => urlOf("checker.js"));

export class Browser implements Platform {
  /** The lazy part, once it has come. It has the panels for results too. */
  lazy: typeof Lazy | undefined;
  /** The host's address for Pyodide. */
  #pythonFolder: string | undefined;
  #pools = new Map<WorkerSetup, Pool>();
  #seal: Seal | undefined;
  #placeForFrame;

  constructor(placeForFrame: () => Node) {
    this.#placeForFrame = placeForFrame;
  }

  set pythonFolder(folder: string | undefined) {
    if (folder !== this.#pythonFolder) this.close();
    this.#pythonFolder = folder;
  }

  async loadJobs() {
    this.lazy = await importLazy();
    await this.lazy.init();
    return this.lazy;
  }

  poolFor(setup: WorkerSetup) {
    const python = this.#pythonFolder ?? besideScript("python/");
    const pool =
      this.#pools.get(setup) ?? new Pool(setup, (cache) => this.#openSeal(cache), python);
    this.#pools.set(setup, pool);
    return pool;
  }

  /** The learner is at work, so this fetches what a first run will need. */
  prefetch(setup: WorkerSetup | undefined) {
    const { connection } = navigator as { connection?: { saveData: boolean } };
    if (!setup || connection?.saveData || this.#pools.has(setup)) return;
    this.poolFor(setup).warm();
    importLazy().catch(() => {});
  }

  save(download: string, text: string) {
    const href = URL.createObjectURL(new Blob([text], { type: "text/x-java" }));
    Object.assign(document.createElement("a"), { href, download }).click();
  }

  async explain(error: unknown) {
    const cause = (await causeOf(error)).replace(/\.$/, "");
    if (cause.includes(POLICY)) return { cause, advice: OWNER_MUST_ALLOW };
    return { cause, advice: (error as { advice?: string })?.advice ?? "" };
  }

  /** Ends every spare worker. A later job starts new ones. */
  close() {
    for (const pool of this.#pools.values()) pool.close();
    this.#pools.clear();
    this.#seal?.close();
  }

  /** All languages share one frame. It is kept, since another might need the server. */
  #openSeal(cache: RequestCache) {
    if (!this.#seal || this.#seal.isClosed) this.#seal = new Seal(this.#placeForFrame(), cache);
    return this.#seal;
  }
}
