// Runs the benchmarks that need a browser.

/** @import { Browser, Page } from "puppeteer-core" */
import { readFileSync } from "node:fs";
import { inRoot } from "../tools/shell.js";
import { measurePractice } from "./practice.js";
import { median } from "./race.js";
import { duration } from "./table.js";

const VIEWS = ["position", "survival"];

/**
 * Calls a function of a module in benches/.
 *
 * @param {Page} page
 * @param {string} file
 * @param {string} name
 * @param {unknown[]} input
 */
export const callIn = (page, file, name, ...input) =>
  page.evaluate(
    async (file, name, input) => (await import(`/benches/${file}`))[name](...input),
    file,
    name,
    input,
  );

/**
 * @param {Browser} browser
 * @param {string} url
 */
export async function openPage(browser, url, viewport = { width: 1280, height: 720 }) {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport(viewport);
  await page.goto(url);
  return page;
}

/**
 * @param {Browser} browser
 * @param {string} origin
 * @returns {Promise<Record<string, string>>}
 */
export async function measurePages(browser, origin) {
  const source = readFileSync(inRoot("pkg/knight-walk.min.js"), "utf8");
  const starts = [];
  let page;
  do {
    await page?.browserContext().close();
    page = await openPage(browser, `${origin}benches/blank.html`);
    starts.push(await callIn(page, "element.js", "firstHeatmap", source));
  } while (starts.length < 5);

  /** @type {Record<string, string>} */
  const figures = { "script start to first heatmap": duration(median(starts)) };
  for (const view of VIEWS) {
    for (const n of [25, 256]) {
      const rate = await callIn(page, "element.js", "framesASecond", n, view);
      figures[`playing ${n}×${n}, ${view}`] = `${rate.toFixed(0)} frames/s`;
    }
    const { median, worst, wasmBytes } = await callIn(page, "element.js", "scrubbing", view);
    figures[`scrubbing 256×256, ${view}: median, worst`] =
      `${duration(median)}, ${duration(worst)}`;
    figures[`memory after that, ${view}: wasm, JavaScript`] =
      `${megabytes(wasmBytes)}, ${await heapOf(page)}`;
    const { switching, step } = await callIn(page, "element.js", "squareBySquare", view);
    figures[`256×256 by square, ${view}: switching, a step`] =
      `${duration(switching)}, ${duration(step)}`;
  }
  await page.browserContext().close();
  const onPhone = () =>
    openPage(browser, `${origin}dist/problem.html`, { width: 390, height: 664 });
  return { ...figures, ...(await measurePractice(onPhone)) };
}

/** @param {number} bytes */
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/**
 * Typed arrays and uncollected garbage included. Only Chromium tells.
 *
 * @param {Page} page
 */
async function heapOf(page) {
  const session = await page.createCDPSession().catch(() => undefined);
  if (!session) return "not reported";
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  return megabytes(usedSize + backingStorageSize);
}
