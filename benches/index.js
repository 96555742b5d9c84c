// Prints the tables of docs/performance.md.
import { cpus } from "node:os";
import { measureSizes } from "../tools/build/sizes.js";
import { serve } from "../tools/serve.js";
import { root } from "../tools/shell.js";
import { findBrowsers, launch } from "../tools/test/browsers.js";
import { callIn, measurePages, openPage } from "./browser.js";
import { printLimits } from "./limits.js";
import { race } from "./race.js";
import { duration, printTable } from "./table.js";

/**
 * The exercise's largest k on boards from small to large, and then one large problem.
 *
 * @type {Parameters<typeof race>[]}
 */
const HEATS = [
  [[4, 8, 12, 16, 24, 25].map((n) => [n, 100, n >> 1, n >> 1]), 30],
  [[[250, 1000, 3, 7]], 3],
];

/**
 * @param {string} engine
 * @param {typeof race} runRace
 */
async function raceRows(engine, runRace) {
  /**
   * @param {number} time
   * @param {number} ours
   */
  const against = (time, ours) =>
    `${duration(time)} (${(time / ours).toFixed(time / ours < 20 ? 1 : 0)}×)`;
  const rows = [];
  for (const [problems, rounds] of HEATS) {
    for (const [at, { wasm, best, plain, walk }] of (await runRace(problems, rounds)).entries()) {
      const [n, k] = problems[at];
      rows.push([
        engine,
        `${n}, ${k}`,
        duration(wasm),
        against(best, wasm),
        against(plain, wasm),
        duration(walk),
      ]);
    }
  }
  return rows;
}

export async function runBenchmarks() {
  console.log(`${cpus().length} cores of ${cpus()[0].model}`);
  const races = await raceRows(`Node ${process.versions.node}`, race);
  const names = await findBrowsers();
  /** @type {Record<string, string>[]} */
  const pages = [];
  const { server, url } = await serve(root, 0);
  for (const name of names) {
    const browser = await launch(name);
    try {
      const page = await openPage(browser, `${url}benches/blank.html`);
      const version = (await browser.version()).match(/\d+/);
      races.push(
        ...(await raceRows(`${name} ${version}`, (...heat) =>
          callIn(page, "race.js", "race", ...heat),
        )),
      );
      pages.push(await measurePages(browser, url));
    } finally {
      await browser.close();
    }
  }
  server.close();

  printTable(
    "The answer",
    [
      "engine",
      "n, k",
      "wasm",
      "best JavaScript",
      "textbook JavaScript",
      "a whole walk by `step()`",
    ],
    races,
  );
  printLimits();
  const sizes = measureSizes().map(({ name, bytes, budget }) => [
    name,
    `${(bytes / 1000).toFixed(1)} KB`,
    `${budget / 1000} KB`,
  ]);
  printTable("Minified and gzipped, wasm included", ["file", "size", "budget"], sizes);
  if (names.length === 0)
    return console.log("\nNo browser is installed, so the pages were not measured.");
  printTable(
    "The pages",
    ["what", ...names],
    Object.keys(pages[0]).map((what) => [what, ...pages.map((figures) => figures[what])]),
  );
}
