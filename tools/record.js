// Records docs/animation.gif, the README's moving picture, from the tag that the README shows.
// After `npm run build`:  node tools/record.js
/** @import { Page } from "puppeteer-core" */
import { readFileSync, writeFileSync } from "node:fs";
import { decode } from "fast-png";
import { encode } from "modern-gif";
import { command, inRoot, say } from "./shell.js";
import { launch } from "./test/browsers.js";

const VIEWPORT = { width: 720, height: 420 };
const FRAME_MS = 70;
/** The first and the last frame stay this long, so that a reader sees where the walk begins and ends. */
const REST_MS = { first: 900, last: 2200 };

/**
 * Runs in the page, and gives it a clock that moves only when `advance` is called. So a slow machine
 * records the same frames as a quick one.
 */
function takeOverClock() {
  let now = 0;
  let lastId = 0;
  /** @type {Map<number, FrameRequestCallback>} */
  const waiting = new Map();
  performance.now = () => now;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  return (/** @type {number} */ ms) => {
    now += ms;
    const callbacks = [...waiting.values()];
    waiting.clear();
    for (const callback of callbacks) callback(now);
    return callbacks.length > 0;
  };
}

/** @param {Page} page */
async function pixelsOf(page) {
  const { data, channels } = decode(await page.screenshot());
  // A screenshot has no alpha channel, and the encoder needs one.
  const length = (4 * data.length) / channels;
  return Uint8ClampedArray.from({ length }, (_, at) =>
    at % 4 === 3 ? 255 : data[channels * Math.floor(at / 4) + (at % 4)],
  );
}

/** @param {Page} page */
async function record(page) {
  const [tag] = readFileSync(inRoot("README.md"), "utf8").match(/<knight-walk .*/) ?? [];
  await page.setViewport(VIEWPORT);
  await page.setContent(`<!doctype html><body style="font-family: sans-serif">${tag}`);
  const advance = await page.evaluateHandle(takeOverClock);
  await page.addScriptTag({ path: inRoot("pkg/knight-walk.min.js") });
  await page.$eval("knight-walk", (walk) => walk.ready);

  const frames = [{ data: await pixelsOf(page), delay: REST_MS.first }];
  await page.$eval("knight-walk", (walk) => walk.play());
  while (await advance.evaluate((call, ms) => call(ms), FRAME_MS))
    frames.push({ data: await pixelsOf(page), delay: FRAME_MS });
  if (frames.length === 1) throw new Error("The animation did not play.");
  frames[frames.length - 1].delay = REST_MS.last;
  return frames;
}

await command(async () => {
  const browser = await launch("chromium");
  const frames = await record(await browser.newPage()).finally(() => browser.close());
  const gif = Buffer.from(await encode({ ...VIEWPORT, frames }));
  writeFileSync(inRoot("docs/animation.gif"), gif);
  say(`Wrote docs/animation.gif: ${frames.length} frames, ${gif.length} bytes`);
});
