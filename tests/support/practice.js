// Drives the practice panel as a learner does.
export { readListing as listing } from "../../tools/build/listings.js";

const MODIFIER = process.platform === "darwin" ? "Meta" : "Control";

export const DEF = "def knight_probability(n, k, row, column):";
export const RECURSIVE = `from functools import cache
from typing import Final
MOVES: Final = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        @cache
        def stay(left: int, r: int, c: int) -> float:
            if not (0 <= r < n and 0 <= c < n): return False
            if left == 0: return True
            return sum(stay(left - 1, r + a, c + b) for a, b in MOVES) / 8
        return stay(k, row, column)
`;

/** In JavaScript, with no memo. It is right if a path that stays on counts as 1. */
export const everyPath = (counts) => `const STEPS = [-2, -1, 1, 2];
const MOVES = STEPS.flatMap((a) => STEPS.filter((b) => (a + b) % 2).map((b) => [a, b]));
function knightProbability(n, k, r, c) {
  if (r < 0 || c < 0 || r >= n || c >= n) return 0;
  if (k === 0) return ${counts};
  return MOVES.reduce((sum, [a, b]) => sum + knightProbability(n, k - 1, r + a, c + b), 0) / 8;
}`;

/** Puppeteer's own wait does not see changes inside a shadow root. */
export const shows = (page, selector) =>
  page.waitForFunction(
    (selector) => document.querySelector("knight-workbench")?.shadowRoot?.querySelector(selector),
    { polling: 20, timeout: 60_000 },
    selector,
  );

export async function openEditor(open, language, options) {
  const page = await open("/problem.html#practice", options);
  await shows(page, ".cm-content");
  if (language) await page.select(">>> #language", language);
  return page;
}

export async function paste(page, code) {
  await page.bringToFront();
  await page.focus(">>> .cm-content");
  await page.keyboard.down(MODIFIER);
  await page.keyboard.press("a");
  await page.keyboard.up(MODIFIER);
  await page.$eval(
    ">>> .cm-content",
    (content, code) => {
      // Firefox hides the data of a made-up ClipboardEvent.
      content.dispatchEvent(
        Object.assign(new Event("paste", { bubbles: true }), {
          clipboardData: { getData: () => code },
        }),
      );
    },
    code,
  );
}

/** In one go, since the editor reuses its lines' nodes between one call and the next. */
export const codeOf = (page) =>
  page.evaluate(() =>
    [...inWorkbench(".cm-content").querySelectorAll(".cm-line")]
      .map((line) => line.textContent)
      .join("\n"),
  );

export async function reportOf(page) {
  await shows(page, "#report strong");
  return page.$eval(">>> #report", (report) => report.innerText);
}

/** Runs code that prints and then hangs, and skips its time limit. */
export async function runOutOfTime(page, code, seconds) {
  await paste(page, code);
  await page.click(">>> #run");
  await shows(page, "#printed:not([hidden])");
  await page.evaluate((ms) => passTime(ms), 1000 * seconds - 500);
  return reportOf(page);
}

export async function run(page, code) {
  if (code) await paste(page, code);
  await page.click(">>> #run");
  return reportOf(page);
}
