// problem.html as a lesson.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { exactProbability } from "knight-probability";
import { inRoot } from "../../tools/shell.js";
import { built, chromiumTest, engineTest, pageTest, requests, routes } from "../support/browser.js";
import { run } from "../support/practice.js";

const inView = async (page, selector) =>
  (await page.$(selector)).isIntersectingViewport({ threshold: 0.99 });

engineTest("each section comes into view from its address", async ({ open }) => {
  for (const viewport of [
    { width: 1366, height: 768 },
    { width: 360, height: 640 },
  ]) {
    for (const id of ["statement", "intuition", "exact", "practice", "solutions", "forward"]) {
      const page = await open(`/problem.html#${id}`, { viewport });
      const top = await page.$eval(`#${id}`, (section) => section.getBoundingClientRect().top);
      assert.ok(top >= 0 && top < viewport.height - 100, `${id} is at ${top}`);
      await page.close();
    }
  }
});

pageTest("every picture is good, and the examples' agree with their text", async ({ open }) => {
  const page = await open("/problem.html");
  const errors = await page.$$eval("knight-walk", (all) => all.map(({ error }) => error));
  assert.deepEqual(errors, Array(11).fill(null));
  const examples = await page.$$eval(".examples li", (all) =>
    all.map((item) => [item.querySelector("strong").textContent, item.firstElementChild.survival]),
  );
  assert.deepEqual(examples, [
    ["0.25", 0.25],
    ["0", 0],
    ["1", 1],
  ]);
});

pageTest("hints come one at a time", async ({ open }) => {
  const page = await open("/problem.html");
  for (const [shown, summary] of (await page.$$(".hint summary")).entries()) {
    assert.equal(
      await page.$$eval(".hint p", (all) => all.filter((p) => p.checkVisibility()).length),
      shown,
    );
    await summary.click();
  }
});

pageTest("the recursions play with their lines lit, and need no Python", async ({ open }) => {
  const page = await open("/problem.html#memo");
  for (const [file, calls, said, lit] of [
    ["recursion.py", 121, /is asked again/, /def stay/],
    ["memo.py", 81, /this time with no further call/, /return memo/],
  ]) {
    const within = `[data-trace="${file}"]`;
    await page.$eval(within, (figure) => figure.scrollIntoView());
    await page.waitForSelector(`${within} figure`);
    await page.click(`${within} button::-p-text(Next repeat)`);
    const text = (selector) => page.$eval(`${within} ${selector}`, (node) => node.textContent);
    assert.match(await text(".sentence"), said);
    assert.match(await text(".lit"), lit);
    await page.focus(`${within} input`);
    await page.keyboard.press("End");
    assert.equal(await text("figcaption"), `stay ${calls} calls so far`);
  }
  await page.focus("#calls input");
  await page.keyboard.press("Home");
  await page.waitForFunction(() => calls.querySelector("dl").textContent.match(/memo9.*one9/));
  assert.ok(!requests.some((path) => path.includes("python")));
});

engineTest(
  "the forward listing is lit in step, beside its boards, in any language",
  async ({ open }) => {
    for (const viewport of [
      { width: 1366, height: 768 },
      { width: 390, height: 664 },
    ]) {
      const page = await open("/problem.html#stage", { viewport });
      const lit = () =>
        page.$$eval("#stage .lit", (all) => all.map((line) => line.textContent).join(""));
      const step = () => page.$eval("#stage knight-walk", (walk) => walk.step());
      await step();
      assert.match(await lit(), /next_grid\[r \+ dr\]\[c \+ dc\] \+=/);
      await page.select("#stage select", "go");
      await step();
      assert.equal((await lit()).trim(), "grid = next");
      for (const part of ["#stage knight-walk", "#stage .lit"])
        assert.ok(await (await page.$(part)).isIntersectingViewport({ threshold: 0.3 }), part);
      assert.ok(await inView(page, "#stage knight-walk"));
    }
  },
);

pageTest("predictions are judged before they are revealed", async ({ open }) => {
  const page = await open("/problem.html");
  const guess = (number, text) =>
    page.evaluate(
      async (number, text) => {
        const { form } = Object.assign(document.querySelector(`#guess-${number}`), { value: text });
        form.querySelector("details").open = false;
        form.querySelector("output").value = "";
        form.requestSubmit();
        await until(() => form.querySelector("output").value);
        return [
          form.querySelector("output").textContent.replace(/\s+/g, " "),
          form.querySelector("details").open,
        ];
      },
      number,
      text,
    );
  for (const [number, text] of [
    [1, "1/16"],
    [1, "0,0625"],
    [1, "1/2⁴"],
    [2, "8/64"],
    [2, "0.13"],
    [3, "1.2 %"],
  ]) {
    assert.deepEqual(await guess(number, text), ["Right.", true], text);
  }
  for (const [text, feedback] of [
    ["4/22", /early exit/],
    ["18%", /early exit/],
    ["1/4", /lower/],
    ["0", /higher/],
    ["6%", /another digit/],
    ["6.25", /add %/],
    ["<b>", /Type a fraction/],
  ]) {
    const [said, revealed] = await guess(1, text);
    assert.match(said, feedback);
    assert.equal(revealed, false);
  }
  await guess(1, "1/16");
  await page.type("#guess-1", "0");
  assert.equal(await page.$eval("[for=guess-1]:not(label)", (output) => output.textContent), "");
});

pageTest("the exact fraction follows its animation, also during fast play", async ({ open }) => {
  const page = await open("/problem.html#exact");
  const { numerator, denominator } = exactProbability(8, 30, 6, 4);
  await page.waitForFunction(
    (digits) => fraction.textContent.endsWith(digits),
    {},
    `${numerator}${denominator}`,
  );
  const walk = await page.$("#exact knight-walk");
  await walk.evaluate((walk) => Object.assign(walk, { k: 1000, hop: 40, speed: 30 }).play());
  await page.waitForFunction(() => /survive ([4-9]|[12]\d)\d hops/.test(fraction.textContent));
  assert.ok(await walk.evaluate((walk) => walk.playing));
  await walk.evaluate((walk) => walk.seek(301));
  await page.waitForFunction(() => fraction.textContent.includes("up to 64×64"));
});

pageTest(
  "solutions are chosen by approach and language, and folded until asked for",
  async ({ open }) => {
    const page = await open("/problem.html#solutions");
    const shown = () =>
      page.$$eval("#solutions details:not([hidden])", (all) =>
        all.map(({ dataset, open }) => [dataset.file, open]),
      );
    assert.deepEqual(await shown(), [["forward.py", false]]);
    await page.select("#solutions .listing-language", "rust");
    await page.select("#approach", "memo");
    assert.deepEqual(await shown(), [["memo.py", false]]);
    await page.click("#solutions details:not([hidden]) summary");
    await page.select("#solutions .listing-language", "java");
    assert.deepEqual(await shown(), [["memo.java", true]]);
  },
);

pageTest("nothing large loads unasked, and the wasm comes once", async ({ open }) => {
  const page = await open("/problem.html", { viewport: { width: 390, height: 500 } });
  const scripts = () => requests.filter((path) => !/\.(css|svg|html)$/.test(path));
  assert.deepEqual(
    scripts().filter((path) => !path.startsWith("/chunk-")),
    [built("problem.js")],
  );
  await page.select(">>> #language", "javascript");
  await run(page);
  await page.$eval("#memo", (heading) => heading.scrollIntoView());
  await page.waitForSelector(".recorded figure");
  const holdsWasm = (path) => readFileSync(inRoot("dist", path), "utf8").includes("0061736d01");
  assert.equal(scripts().filter(holdsWasm).length, 1);
});

pageTest("without its script, the page says so and keeps a guess", async ({ open }) => {
  routes.set(built("problem.js"), (_, response) => response.writeHead(503).end());
  const page = await open("/problem.html#exact", { ready: false });
  await page.click("#exact summary");
  await page.type("#guess-1", "1/16\n");
  await page.click("#guess-1 + button");
  assert.equal(await page.$eval("#guess-1", ({ value }) => value), "1/16");
  for (const selector of ["output[for=guess-1]", "#fraction"])
    assert.match(await page.$eval(selector, (node) => node.innerText), /did not load/);
});

chromiumTest("a copy button copies the source file", async ({ open, context, origin }) => {
  await context.overridePermissions(origin, ["clipboard-read", "clipboard-sanitized-write"]);
  const page = await open("/problem.html");
  await page.select("#solutions .listing-language", "cpp");
  await page.click('[data-file="forward.cpp"] summary');
  await page.click('[data-file="forward.cpp"] button');
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    readFileSync(inRoot("www/listings/forward.cpp"), "utf8"),
  );
});

chromiumTest("reads without JavaScript", async ({ open }) => {
  const page = await open("/problem.html", {
    ready: false,
    before: (page) => page.setJavaScriptEnabled(false),
  });
  for (const folded of [".prediction", "#checking"]) await page.click(`${folded} summary`);
  const text = await page.$eval("body", (body) => body.innerText);
  for (const words of [
    "never comes back",
    "4 of 64 paths, or 0.0625",
    "recurrence",
    "def stay(left",
    "Memo, in Java",
    "15 cases",
    "558,025 inputs",
    "36 known mistakes",
  ]) {
    assert.ok(text.includes(words), words);
  }
  assert.doesNotMatch(text, /\{\{|Watch it run/);
});
