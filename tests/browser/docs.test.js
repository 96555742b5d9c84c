// Runs the docs' HTML examples.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inRoot } from "../../tools/shell.js";
import { pageTest } from "../support/browser.js";
import { examplesIn } from "../support/examples.js";

const [tag, scripted, framed] = examplesIn("docs/embedding.md", "html");
const [reserving, theming] = examplesIn("docs/embedding.md", "css");

pageTest("the one tag, and its theme", async ({ host }) => {
  for (const markup of [...examplesIn("README.md", "html"), tag]) {
    const page = await host(`<style>${theming}</style>${markup}`);
    const seen = await page.evaluate(() => [litSquares(), getComputedStyle(part(".dot")).stroke]);
    assert.deepEqual(seen, [["0,0"], "rgb(0, 128, 128)"]);
  }
  assert.equal(reserving, readFileSync(inRoot("www/site/reserve.css"), "utf8"));
});

pageTest("driving it from a script", async ({ host }) => {
  const page = await host(scripted);
  await page.click("button");
  assert.equal(await page.$eval("output", (output) => output.value), "hop 1: 0.25");
});

pageTest("the iframe", async ({ host }) => {
  const frame = await (await (await host(framed)).$("iframe")).contentFrame();
  await frame.waitForFunction(() => document.querySelector("knight-walk").survival < 1);
  assert.equal(await frame.$eval("knight-walk", (walk) => walk.hop), 2);
});
