// heatmap.html, the small page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import axe from "axe-core";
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
const openHeld = (open, { query = "", ...options } = {}) =>
  open(`/heatmap.html${query}`, {
    ...options,
    before: (page) =>
      page.evaluateOnNewDocument(() => {
        let due;
        window.setInterval = (callback) => {
          due = callback;
          return 1;
        };
        window.clearInterval = () => {
          due = undefined;
        };
        window.tick = () => due?.();
      }),
  }).then(started);

/** The script starts once the wasm has compiled, which may be after the page has loaded. */
async function started(page) {
  await page.waitForFunction(() => !document.querySelector("[name=error] span"));
  return page;
}

async function enter(page, fields) {
  for (const [name, value] of Object.entries(fields)) {
    await page.$eval(`[name=${name}]`, (field) => [field.focus(), field.select()]);
    await page.keyboard.press("Backspace");
    await page.keyboard.type(String(value));
  }
}

const valueIn = (page, name) => page.$eval(`[name=${name}]`, ({ value }) => value);

const playLabel = (page) => page.$eval("[name=play]", ({ textContent }) => textContent);

const slideTo = (page, hop) =>
  page.$eval(
    "[type=range]",
    (slider, hop) => {
      document.querySelector("canvas").texts = [];
      slider.value = hop;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    },
    hop,
  );

/** What is on show, and then one tick. A square's shade is its place in the key, or -1 if it has no colour. */
const takeHop = (page, n) =>
  page.evaluate((n) => {
    const { hop, survival, answer, palest, slider } = document.forms[0];
    const canvas = document.querySelector("canvas");
    const key = getComputedStyle(document.querySelector(".ramp")).backgroundImage.match(
      /\d+, \d+, \d+/g,
    );
    const side = canvas.width / n;
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const shades = Array.from({ length: n * n }, (_, square) => {
      const [x, y] = [square % n, Math.floor(square / n)].map((line) => line * side + 1);
      const at = 4 * (y * canvas.width + x);
      return key.indexOf(data.subarray(at, at + 3).join(", "));
    });
    const [board, mark] = [canvas, document.querySelector(".start")].map((node) =>
      node.getBoundingClientRect(),
    );
    const shown = {
      hop: hop.value,
      slider: [slider.valueAsNumber, Number(slider.max)],
      survival: +survival.value,
      answer: +answer.value,
      palest: +palest.value.slice(1),
      deepest: key.length - 1,
      start: ["y", "x"].map((axis) =>
        Math.floor((n * (mark[axis] + mark.width / 2 - board[axis])) / board.width),
      ),
      shades,
      labels: canvas.texts.splice(0).map(({ text }) => text),
    };
    tick();
    return shown;
  }, n);

/** A label is its chance, rounded to its last digit, or else a bound that holds. */
function assertLabel(label, chance) {
  const [, bound, digits, power = 0] = label.match(/^(<?)(\d\.\d+)(?:e(-\d+))?$/);
  const [value, unit] = [Number(`${digits}e${power}`), 10 ** (power - digits.length + 2)];
  assert.ok(
    value > 0 && (bound ? chance < value : Math.abs(chance - value) <= 0.501 * unit),
    `${label} for ${chance}`,
  );
}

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
    [10, 12, 0, 0],
    [5, 30, 2, 2],
    [25, 12, 24, 3],
  ]) {
    await enter(page, { n, k, row, column });
    await slideTo(page, 0);
    await page.click("[name=play]");
    const { numerator, denominator } = exactProbability(n, k, row, column);
    let counts = Array.from({ length: n * n }, (_, square) => Number(square === row * n + column));
    for (let hop = 0; hop <= k; hop++, counts = hopOnce(counts, n)) {
      const { shades, labels, palest, deepest, ...shown } = await takeHop(page, n);
      assert.deepEqual(
        [shown.hop, shown.slider, shown.start],
        [`${hop} of ${k}`, [hop, k], [row, column]],
      );
      const chances = counts.map((count) => count / 8 ** hop);
      assertClose(
        shown.survival,
        chances.reduce((sum, chance) => sum + chance),
        1e-9,
      );
      assertClose(shown.answer, Number(numerator) / Number(denominator), 1e-9);

      for (const [square, chance] of chances.entries()) {
        const place = deepest * Math.max(0, Math.log(chance / palest) / Math.log(1 / palest));
        assert.ok(
          Math.abs(shades[square] - (chance > 0 ? place : -1)) < 0.501,
          `${n}, ${hop}, ${square}`,
        );
      }
      const labelled = n <= 10 && hop > 0 ? chances.filter(Boolean) : [];
      assert.equal(labels.length, labelled.length);
      for (const [at, chance] of labelled.entries()) assertLabel(labels[at], chance);
      const notations = labels.map((label) =>
        label.replace("<", "").replace(/^[\d.]+/, (digits) => digits.length),
      );
      assert.ok(new Set(notations).size <= 1, labels.join());
    }
    assert.deepEqual([await valueIn(page, "hop"), await playLabel(page)], [`${k} of ${k}`, "Play"]);
  }
});

engineTest("it pauses, goes to any hop, and plays on from there", async ({ open }) => {
  const page = await openHeld(open);
  const afterTick = async () => {
    await page.evaluate(() => tick());
    return `${await valueIn(page, "hop")}, ${await playLabel(page)}`;
  };
  const click = (name) => page.click(`[name=${name}]`);
  for (const [act, expected] of [
    [() => {}, "1 of 10, Pause"],
    [() => click("play"), "1 of 10, Play"],
    [() => click("play"), "2 of 10, Pause"],
    [() => slideTo(page, 7), "7 of 10, Play"],
    [() => slideTo(page, 3), "3 of 10, Play"],
    [() => click("play"), "4 of 10, Pause"],
    [() => click("next"), "5 of 10, Play"],
    [() => slideTo(page, 10), "10 of 10, Play"],
    [() => click("next"), "10 of 10, Play"],
    [() => click("play"), "1 of 10, Pause"],
    // Leaving a field for the button must not start the walk again.
    [() => enter(page, { k: 4 }).then(() => click("play")), "0 of 4, Play"],
  ]) {
    await act();
    assert.equal(await afterTick(), expected, `${act}`);
  }
});

engineTest("bad input shows an error in place of the figures", async ({ open }) => {
  const page = await openHeld(open, { query: "?k=lots" });
  for (const [fields, error] of [
    [{}, /^k .*, got no number$/],
    [{ k: 3, n: 0 }, /^n .*1 to 512.*0/],
    [{ n: "" }, /^n .*1 to 512, got no number$/],
    [{ n: 8, k: 2.5 }, /^k .*2\.5/],
    [{ k: 3, row: 8 }, /^row .*0 to 7.*8/],
    [{ row: 7 }, /^$/],
  ]) {
    await enter(page, fields);
    assert.match(await valueIn(page, "error"), error);
    for (const selector of ["canvas", "[name=answer]"])
      assert.equal(await (await page.$(selector)).isVisible(), error.test(""));
    const address = new URL(await page.evaluate(() => location.href)).searchParams;
    for (const name of Object.keys(fields)) assert.equal(address.get(name), `${fields[name]}`);
  }
});

pageTest("only a chance that is truly 0 is shown as 0", async ({ open }) => {
  for (const [query, answer] of [
    ["?n=3&k=600&row=0&column=0", "below 1e-300"],
    ["?n=3&k=600&row=1&column=1", "0"],
    ["?n=2&k=600&row=0&column=0", "0"],
  ]) {
    const page = await openHeld(open, { query });
    await slideTo(page, 600);
    assert.deepEqual(
      [await valueIn(page, "answer"), await valueIn(page, "survival")],
      [answer, answer],
    );
  }
});

engineTest(
  "after Back, the fields and the answer are still of one problem",
  async ({ open, origin }) => {
    const page = await openHeld(open);
    await enter(page, { n: 5, k: 3, row: 0, column: 1 });
    // This keeps the page out of the back/forward cache, so Back loads it anew.
    await page.evaluate(() => {
      window.isCached = true;
      addEventListener("unload", () => {});
      navigator.locks.request("held", () => new Promise(() => {}));
    });
    await page.goto(`${origin}/NOTICES.txt`);
    await page.goBack();
    await started(page);
    const values = ["n", "k", "row", "column", "answer"].map((name) => valueIn(page, name));
    assert.deepEqual(await Promise.all(values), ["5", "3", "0", "1", "0.1171875"]);
    assert.equal(await page.evaluate(() => window.isCached), undefined);
  },
);

pageTest(
  "it works where compiling must not block, and says why if it cannot start",
  async ({ open }) => {
    const openAfter = (script) =>
      open("/heatmap.html", { before: (page) => page.evaluateOnNewDocument(script) }).then(started);
    const asInOldChrome = await openAfter("WebAssembly.Module = WebAssembly.Instance = null");
    assert.equal(await valueIn(asInOldChrome, "answer"), "0.07006704994");
    const without = await openAfter("delete window.WebAssembly");
    assert.match(await valueIn(without, "error"), /^WebAssembly is missing/);
  },
);

chromiumTest("with reduced motion, it hops only when asked", async ({ open }) => {
  const page = await openHeld(open, { media: { "prefers-reduced-motion": "reduce" } });
  await page.evaluate(() => tick());
  assert.equal(await valueIn(page, "hop"), "0 of 10");
  await page.click("[name=next]");
  assert.equal(await valueIn(page, "hop"), "1 of 10");
});

chromiumTest("axe finds no violation, in light or dark", async ({ open }) => {
  for (const scheme of ["light", "dark"]) {
    const page = await openHeld(open, { media: { "prefers-color-scheme": scheme } });
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => axe.run());
    assert.deepEqual(
      violations.map(({ id }) => id),
      [],
    );
  }
});

engineTest(
  "it plays under the docs' policy, and its links carry the problem both ways",
  async ({ open }) => {
    routes.set("*", (request, response) =>
      site(request, response.setHeader("content-security-policy", POLICY)),
    );
    const page = await open("/?n=6&k=4&row=1&column=2");
    await page.evaluate(() => Object.assign(walk, { row: 5 }).ready);
    await Promise.all([page.waitForNavigation(), page.click("a[href*='heatmap.html']")]);
    await page.waitForFunction(() => document.forms[0].hop.value === "2 of 4");
    await enter(page, { column: 3 });
    await Promise.all([page.waitForNavigation(), page.click("a[href*='index.html']")]);
    await page.evaluate(() => settled());
    assert.deepEqual(
      await page.evaluate(() => [walk.n, walk.k, walk.row, walk.column]),
      [6, 4, 5, 3],
    );
  },
);

engineTest("the board and Play are in view, on a laptop and a phone", async ({ open }) => {
  const page = await openHeld(open, { query: "?n=100&row=0&column=99" });
  const sizes = [320, 390, 768, 1280, 1920].flatMap((width) =>
    [680, 800, 1080].map((height) => ({ width, height })),
  );
  for (const size of [...sizes, { width: 375, height: 553 }, { width: 667, height: 375 }]) {
    await page.setViewport(size);
    const fits = await page.evaluate(() => {
      const [board, play] = ["canvas", "[name=play]"].map((selector) =>
        document.querySelector(selector).getBoundingClientRect(),
      );
      const { scrollWidth, clientWidth } = document.documentElement;
      return [
        scrollWidth <= clientWidth,
        board.bottom <= innerHeight,
        play.bottom <= innerHeight,
        board.width > 250,
      ];
    });
    assert.deepEqual(fits, [true, true, true, true], `${size.width}×${size.height}`);
  }
});

engineTest("on a phone, no figure wraps or moves the fields", async ({ open }) => {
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
          return `${overflows} ${document.querySelector("fieldset").offsetTop}`;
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
  assert.ok(script.trimEnd().split("\n").length <= 110);
  assert.deepEqual(script.match(/(?<=from ").*(?=")/g), ["knight-probability"]);
});
