// Measures problem.html, as a learner meets it.

/** @import { Page } from "puppeteer-core" */
import { setTimeout as sleep } from "node:timers/promises";
import { readListing } from "../tools/build/listings.js";
import { median } from "./race.js";
import { programsIn } from "./slips.js";
import { duration } from "./table.js";

/** Long enough for Python to start, as it does while a learner writes a first solution. */
const WRITING_MS = 8000;
const EDITING_MS = 3000;
/** Both follow every path. Each has what is waited for: a verdict, or the advice. */
const SLOW_PROGRAMS = [
  ["slip-slow-stack-power-backwards.py.txt", "#report.bad"],
  ["slow-plain-recursion.py.txt", "#report:has(progress) b"],
];

/**
 * From a click until something shows.
 *
 * @param {Page} page
 * @param {string} button
 * @param {string} result
 */
const timeClick = (page, button, result) =>
  page.evaluate(
    async (button, result) => {
      const workbench = /** @type {ShadowRoot} */ (
        document.querySelector("knight-workbench")?.shadowRoot
      );
      const start = performance.now();
      /** @type {HTMLElement} */ (workbench.querySelector(button)).click();
      while (!workbench.querySelector(result))
        await new Promise((resolve) => setTimeout(resolve, 5));
      return performance.now() - start;
    },
    button,
    result,
  );

/** @param {Page} page At problem.html. */
async function timePython(page) {
  /** @param {string} code */
  const edit = (code) =>
    page.$eval("knight-workbench", (workbench, code) => Object.assign(workbench, { code }), code);
  const solution = readListing("forward.py");
  for (const [name, value] of Object.entries({ n: "5", k: "2", row: "2", column: "2" }))
    await page.$eval(
      `>>> #own-input [name=${name}]`,
      (field, value) => Object.assign(field, { value }),
      value,
    );
  for (const code of ["", solution]) await edit(code);

  await sleep(WRITING_MS);
  const firstRun = await timeClick(page, "#run", "#report.good");
  const watch = await timeClick(page, "#watch", "#trace figure");
  await edit(`${solution}\n`);
  await sleep(EDITING_MS);
  const waits = [firstRun, watch, await timeClick(page, "#run", "#report.good")];
  for (const [name, shown] of SLOW_PROGRAMS) {
    await edit(programsIn("muddled").find((program) => program.name === name)?.code ?? "");
    await sleep(EDITING_MS);
    waits.push(await timeClick(page, "#run", shown));
  }
  return waits;
}

/**
 * The longest gap between timers while the largest fraction is worked out.
 *
 * @param {Page} page
 */
const timeFraction = (page) =>
  page.evaluate(async () => {
    const walk = /** @type {HTMLElement} */ (document.querySelector("#exact knight-walk"));
    const fraction = /** @type {HTMLElement} */ (document.querySelector("#fraction"));
    // Its script loads once a reader is near.
    walk.closest("details")?.setAttribute("open", "");
    fraction.scrollIntoView();
    while (!fraction.textContent.includes("paths")) await new Promise(requestAnimationFrame);
    Object.assign(walk, { n: 64, k: 300, hop: 300 });
    let longest = 0;
    while (!fraction.textContent.includes("300 hops,")) {
      const start = performance.now();
      await new Promise((resolve) => setTimeout(resolve));
      longest = Math.max(longest, performance.now() - start);
    }
    return longest;
  });

/**
 * @param {() => Promise<Page>} open
 * @returns {Promise<Record<string, string>>}
 */
export async function measurePractice(open) {
  /** @type {number[][]} */
  const runs = [];
  while (runs.length < 3) {
    const page = await open();
    runs.push([await timeFraction(page), ...(await timePython(page))]);
    await page.browserContext().close();
  }
  const names = [
    "the exact fraction at (64, 300): longest task",
    "forward listing in Python: first Run to verdict",
    "Watch at (5,2,2,2), at once: to the first board",
    "Run again after a 3 s edit: to the verdict",
    "a wrong solution that follows every path: the same",
    "a right one that does: to the advice",
  ];
  return Object.fromEntries(
    names.map((name, at) => [name, duration(median(runs.map((run) => run[at])))]),
  );
}
