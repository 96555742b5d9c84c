// heatmap.html, the small page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { exactProbability } from "knight-probability";
import { inRoot } from "../../tools/shell.js";
import { chromiumTest, engineTest, pageTest, routes, site } from "../support/browser.js";
import { POLICY } from "../support/examples.js";

const LONG = [-2, 2];
const SHORT = [-1, 1];
const MOVES = LONG.flatMap((a) => SHORT.flatMap((b) => [`${a},${b}`, `${b},${a}`])).map((move) =>
  move.split(",").map(Number),
);

/** The paths that end on each square after one more hop. */
const hopOnce = (counts, n) =>
  counts.map((_, square) =>
    MOVES.map(([down, across]) => [Math.floor(square / n) + down, (square % n) + across])
      .filter((lines) => lines.every((line) => line >= 0 && line < n))
      .reduce((sum, [row, column]) => sum + counts[row * n + column], 0),
  );

/** Its timer runs only when the test calls `tick`. */
const openHeld = (open, options) =>
  open("/heatmap.html", {
    ...options,
    before: (page) =>
      page.evaluateOnNewDocument(() => {
        let due;
        window.setInterval = (callback) => {
          due = callback;
        };
        window.clearInterval = () => {
          due = undefined;
        };
        window.tick = () => due?.();
      }),
  });

async function enter(page, fields) {
  for (const [name, value] of Object.entries(fields)) {
    await page.$eval(`[name=${name}]`, (field) => [field.focus(), field.select()]);
    await page.keyboard.press("Backspace");
    await page.keyboard.type(String(value));
  }
  await page.keyboard.press("Enter");
}

const valueIn = (page, name) => page.$eval(`[name=${name}]`, ({ value }) => value);

/** What is on show, and then one tick. */
const takeHop = (page, n) =>
  page.evaluate((n) => {
    const { hop, survival, answer } = document.forms[0];
    const canvas = document.querySelector("canvas");
    const side = canvas.width / n;
    const reds = Array.from({ length: n * n }, (_, square) => {
      const corner = [square % n, Math.floor(square / n)].map((line) => line * side + 1);
      const [red, , blue] = canvas.getContext("2d").getImageData(...corner, 1, 1).data;
      return red - blue > 30 ? 255 - blue : 0;
    });
    const labels = canvas.texts.splice(0).map(({ text }) => Number(text));
    const shown = {
      hop: hop.value,
      survival: +survival.value,
      answer: +answer.value,
      reds,
      labels,
    };
    tick();
    return shown;
  }, n);

const assertClose = (shown, exact, within) =>
  assert.ok(Math.abs(shown - exact) <= within * exact, `${shown} for ${exact}`);

engineTest("every hop shows the chances that counting paths gives", async ({ open }) => {
  const page = await openHeld(open);
  for (const [n, k, row, column] of [
    [8, 10, 3, 3],
    [3, 2, 0, 0],
    [1, 0, 0, 0],
    [3, 2, 1, 1],
    [6, 7, 1, 4],
    [25, 12, 24, 3],
  ]) {
    await enter(page, { n, k, row, column });
    await page.evaluate(() => {
      document.querySelector("canvas").texts = [];
      document.forms[0].requestSubmit();
    });
    const { numerator, denominator } = exactProbability(n, k, row, column);
    let counts = Array.from({ length: n * n }, (_, square) => Number(square === row * n + column));
    for (let hop = 0; hop <= k; hop++, counts = hopOnce(counts, n)) {
      const { reds, labels, ...shown } = await takeHop(page, n);
      assert.equal(shown.hop, `${hop} of ${k}`);
      assertClose(shown.survival, counts.reduce((sum, count) => sum + count) / 8 ** hop, 1e-9);
      assertClose(shown.answer, Number(numerator) / Number(denominator), 1e-9);
      assert.deepEqual(reds.map(Boolean), counts.map(Boolean));
      assert.equal(reds[counts.indexOf(Math.max(...counts))], Math.max(...reds));
      const labelled = n <= 10 ? counts.filter(Boolean) : [];
      assert.equal(labels.length, labelled.length);
      for (const [at, count] of labelled.entries()) assertClose(labels[at], count / 8 ** hop, 6e-3);
    }
    assert.equal(await valueIn(page, "hop"), `${k} of ${k}`);
  }
});

engineTest("bad input shows the solver's error in place of the figures", async ({ open }) => {
  const page = await openHeld(open);
  for (const [fields, error] of [
    [{ n: 0 }, /^n .*1 to 512.*0/],
    [{ n: "" }, /^n .*1 to 512/],
    [{ n: 8, k: 2.5 }, /^k .*2\.5/],
    [{ k: 3, row: 8 }, /^row .*0 to 7.*8/],
    [{ row: 7 }, /^$/],
  ]) {
    await enter(page, fields);
    assert.match(await valueIn(page, "error"), error);
    assert.equal(await (await page.$("canvas")).isVisible(), error.test(""));
  }
});

chromiumTest("with reduced motion, it hops only when asked", async ({ open }) => {
  const page = await openHeld(open, { media: { "prefers-reduced-motion": "reduce" } });
  await page.evaluate(() => tick());
  assert.equal(await valueIn(page, "hop"), "0 of 10");
  await page.click("[name=step]");
  assert.equal(await valueIn(page, "hop"), "1 of 10");
});

engineTest("it plays by itself under the docs' policy, and links both ways", async ({ open }) => {
  routes.set("*", (request, response) =>
    site(request, response.setHeader("content-security-policy", POLICY)),
  );
  const page = await open("/");
  await Promise.all([page.waitForNavigation(), page.click("a[href='heatmap.html']")]);
  await page.waitForFunction(() => document.forms[0].hop.value === "2 of 10");
  await Promise.all([page.waitForNavigation(), page.click("a[href='index.html']")]);
  assert.ok(await page.$("knight-walk"));
});

engineTest("the whole board is in view, on a laptop and a phone", async ({ open }) => {
  const page = await openHeld(open);
  for (const width of [320, 390, 768, 1280, 1920]) {
    for (const height of [680, 800, 1080]) {
      await page.setViewport({ width, height });
      const fits = await page.$eval("canvas", (canvas) => {
        const { bottom, width } = canvas.getBoundingClientRect();
        return [
          document.documentElement.scrollWidth <= innerWidth,
          bottom <= innerHeight,
          width > 250,
        ];
      });
      assert.deepEqual(fits, [true, true, true], `${width}×${height}`);
    }
  }
});

engineTest("on a phone, no figure wraps or moves the board", async ({ open }) => {
  const page = await openHeld(open);
  for (const width of [320, 360, 375, 390]) {
    await page.setViewport({ width, height: 680 });
    for (const [n, k] of [
      [3, 340],
      [8, 100],
    ]) {
      await enter(page, { n, k, row: 0, column: 0 });
      const layouts = await page.evaluate((k) => {
        const layouts = Array.from({ length: k }, () => {
          tick();
          const overflows = document.documentElement.scrollWidth > innerWidth;
          return `${overflows} ${document.querySelector("canvas").offsetTop}`;
        });
        return [...new Set(layouts)].join();
      }, k);
      assert.match(layouts, /^false \d+$/, `${width} px, ${n}×${n}`);
    }
  }
});

pageTest("its script is served as written, and stays small", () => {
  const script = readFileSync(inRoot("www/heatmap.js"), "utf8");
  assert.equal(readFileSync(inRoot("dist/heatmap.js"), "utf8"), script);
  assert.ok(script.split("\n").length <= 80);
  assert.deepEqual(script.match(/(?<=from ").*(?=")/g), ["knight-probability"]);
});
