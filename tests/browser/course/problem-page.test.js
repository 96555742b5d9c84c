// problem.html as a lesson.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { exactProbability } from "knight-probability";
import { inRoot } from "../../../tools/shell.js";
import {
  built,
  chromiumTest,
  engineTest,
  pageTest,
  requests,
  routes,
  swept,
} from "../../support/browser.js";
import { run } from "../../support/practice.js";

const SECTIONS = ["statement", "intuition", "exact", "practice", "solutions", "forward", "tree"];

engineTest("each section comes into view from its address", async ({ open }) => {
  for (const viewport of [
    { width: 1366, height: 768 },
    { width: 360, height: 640 },
  ]) {
    for (const id of swept(SECTIONS)) {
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
  const shown = [];
  for (const summary of await page.$$(".hint summary")) {
    await summary.click();
    shown.push(
      await page.$$eval(".hint p", (all) => all.filter((p) => p.checkVisibility()).length),
    );
  }
  assert.deepEqual(shown, [1, 2, 3]);
});

pageTest("predictions are judged before they are revealed", async ({ open }) => {
  const page = await open("/problem.html");
  // As in a browser that does not know the method, where an unhandled form would load a new page.
  await page.$$eval("form", (all) => all.map((form) => form.removeAttribute("method")));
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
    [1, "12/64"],
    [1, "0,1875"],
    [1, "2/8 × 6/8"],
    [2, "8/64"],
    [2, "0.13"],
    [3, "1.2 %"],
  ]) {
    const [said, revealed] = await guess(number, text);
    assert.match(said, /^Right\. Read as 0\.\d+\.$/, text);
    assert.ok(revealed);
  }
  for (const [text, feedback] of [
    ["12/22", /not equally likely/],
    ["55%", /not equally likely/],
    ["(2/8)²", /^Read as 0.0625. That is \(2\/8\)²/],
    ["1/4", /lower/],
    ["<b>", /Type one fraction/],
  ]) {
    const [said, revealed] = await guess(1, text);
    assert.match(said, feedback);
    assert.equal(revealed, false);
  }
  await guess(1, "3/16");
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
  assert.match(await page.evaluate(() => fraction.textContent), /That is about 0\.000190526\./);
  const walk = await page.$("#exact knight-walk");
  await walk.evaluate((walk) => Object.assign(walk, { k: 1000, hop: 40, speed: 30 }).play());
  await page.waitForFunction(() => /survive ([4-9]|[12]\d)\d hops/.test(fraction.textContent));
  assert.ok(await walk.evaluate((walk) => walk.playing));
  await walk.evaluate((walk) => walk.seek(301));
  await page.waitForFunction(() => fraction.textContent.includes("up to 64×64"));
});

engineTest(
  "the exact fraction is for the hops asked for, a line to each number",
  async ({ open }) => {
    for (const width of [360, 1366]) {
      const page = await open("/problem.html#exact", { viewport: { width } });
      for (const k of [100, 1, 300]) {
        const [, field] = await page.$$("#exact knight-walk >>> .fields input");
        await field.evaluate((field) => [field.focus(), field.select()].length);
        await page.keyboard.type(`${k}\n`);
        const numbers = Object.values(exactProbability(8, k, 6, 4)).map(String);
        await page.waitForFunction(
          (digits) => fraction.textContent.endsWith(digits),
          {},
          numbers.join(""),
        );
        const shown = await page.$$eval("#fraction span span", (all) =>
          all.map((one) => [
            one.textContent,
            one.offsetHeight < 30,
            one.offsetLeft >= fraction.offsetLeft,
          ]),
        );
        assert.deepEqual(
          shown,
          numbers.map((number) => [number, true, true]),
        );
        assert.ok(await page.$eval("html", (root) => root.scrollWidth <= root.clientWidth));
      }
    }
  },
);

pageTest(
  "nothing large loads unasked, and the wasm comes once more, for a run",
  async ({ open }) => {
    const page = await open("/problem.html", { viewport: { width: 390, height: 500 } });
    const scripts = () => requests.filter((path) => !/\.(css|svg|html)$/.test(path));
    assert.deepEqual(
      scripts()
        .filter((path) => !path.includes("/chunk-"))
        .sort(),
      [built("problem.js"), built("knight-workbench.js")],
    );
    await page.select(">>> #language", "javascript");
    await run(page);
    await page.$eval("#memo", (heading) => heading.scrollIntoView());
    await page.waitForSelector("#tree canvas");
    const holdsWasm = (path) => readFileSync(inRoot("dist", path), "utf8").includes("0061736d01");
    assert.deepEqual(scripts().filter(holdsWasm).slice(1), [built("checker.js")]);
  },
);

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

chromiumTest("reads without JavaScript", async ({ open }) => {
  const page = await open("/problem.html", {
    ready: false,
    before: (page) => page.setJavaScriptEnabled(false),
  });
  for (const folded of [".prediction", "#checking"]) await page.click(`${folded} summary`);
  const text = await page.$eval("body", (body) => body.innerText);
  for (const words of [
    "never comes back",
    "12 of 64 paths, or 0.1875",
    "memoization",
    "121 calls",
    "Recursion, in Python",
    "Memo, in Java",
    "15 cases",
    "558,025 inputs",
    "35 known mistakes",
  ]) {
    assert.ok(text.includes(words), words);
  }
  assert.doesNotMatch(text, /\{\{|Watch it run/);
});
