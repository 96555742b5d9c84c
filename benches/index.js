// Prints the tables of docs/performance.md.
import { cpus } from "node:os";
import { measureSizes } from "../tools/build/sizes.js";
import { serve } from "../tools/serve.js";
import { root } from "../tools/shell.js";
import { findBrowsers, launch } from "../tools/test/browsers.js";
import { callIn, measurePages, openPage } from "./browser.js";
import { printLimits } from "./limits.js";
import { inNode, printRaces } from "./races.js";
import { printTable } from "./table.js";

/**
 * @param {import("puppeteer-core").Browser} browser
 * @param {string} url
 * @returns {import("./races.js").InNewEngine}
 */
const inNewPage = (browser, url) => async (name, input) => {
  const page = await openPage(browser, `${url}benches/blank.html`);
  return callIn(page, "race.js", name, ...input).finally(() => page.browserContext().close());
};

export async function runBenchmarks() {
  console.log(`${cpus().length} cores of ${cpus()[0].model}`);
  await printRaces(`Node ${process.versions.node}`, inNode);
  const names = await findBrowsers();
  /** @type {Record<string, string>[]} */
  const pages = [];
  const { server, url } = await serve(root, 0);
  for (const name of names) {
    const browser = await launch(name);
    try {
      const version = (await browser.version()).match(/\d+/);
      await printRaces(`${name} ${version}`, inNewPage(browser, url));
      pages.push(await measurePages(browser, url));
    } finally {
      await browser.close();
    }
  }
  server.close();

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
