// One choice of language, for the editor and for every listing of problem.html.
import assert from "node:assert/strict";
import { readListing } from "../../../tools/build/listings.js";
import { chromiumTest, engineTest, pageTest, route } from "../../support/browser.js";

const ENDINGS = {
  python: "py",
  java: "java",
  javascript: "js",
  typescript: "ts",
  cpp: "cpp",
  go: "go",
  rust: "rs",
};
const APPROACHES = ["one_hop", "recursion", "memo", "backward"];

/** Runs in the page. */
const choices = () => ({
  menus: [
    ...new Set([...document.querySelectorAll(".listing-language")].map(({ value }) => value)),
  ],
  editor: inWorkbench("#language").value,
  files: [...document.querySelectorAll(".listing:not([hidden])")].map(
    ({ dataset }) => dataset.file,
  ),
  notes: [...document.querySelectorAll(".listing:not([hidden]) .stand-in")].filter(
    ({ textContent }) => textContent,
  ).length,
});

function expected(language, editor, solution = "forward") {
  const own = ENDINGS[language];
  const ending = { ts: "js", cpp: "py", go: "py", rs: "py" }[own] ?? own;
  const files = [...APPROACHES, solution, "exact"].map(
    (name) => `${name}.${name === "forward" ? own : ending}`,
  );
  const notes = files.filter((file) => !file.endsWith(`.${own}`)).length;
  return { menus: [language], editor, files, notes };
}

pageTest("any menu sets every listing, and the editor if it has the language", async ({ open }) => {
  const page = await open("/problem.html");
  let editor = "python";
  for (const menu of await page.$$(".listing-language")) {
    for (const [language, ending] of Object.entries(ENDINGS)) {
      await menu.select(language);
      if (!["cpp", "go", "rust"].includes(language)) editor = language;
      assert.deepEqual(await page.evaluate(choices), expected(language, editor));
      assert.equal(
        await page.$eval("#stage pre", ({ textContent }) => textContent),
        readListing(`forward.${ending}`).split("\n\n# For a judge")[0].replaceAll("\t", "    "),
      );
    }
  }
  await page.select(">>> #language", "java");
  assert.deepEqual(await page.evaluate(choices), expected("java", "java"));
});

pageTest("a choice keeps the drafts, and the next visit opens it", async ({ open }) => {
  const page = await open("/problem.html");
  await page.$eval("knight-workbench", (one) => Object.assign(one, { code: "# mine" }).code);
  await page.select("#stage select", "javascript");
  const next = await open("/problem.html");
  assert.deepEqual(await next.evaluate(choices), expected("javascript", "javascript"));
  await next.select("#stage select", "python");
  assert.equal(await next.$eval("knight-workbench", ({ code }) => code), "# mine");
});

pageTest(
  "once the editor has run, a listing's language leaves it alone, and says so",
  async ({ open }) => {
    const page = await open("/problem.html");
    await page.select("#stage select", "javascript");
    await page.$eval("knight-workbench", (one) => one.run());
    const verdict = () => page.$eval(">>> #report", (node) => node.textContent);
    const before = await verdict();
    await page.select("#stage select", "java");
    assert.deepEqual(await page.evaluate(choices), expected("java", "javascript"));
    assert.match(before, /Wrong answer/);
    assert.equal(await verdict(), before);
    const note = () => page.$eval("#stage .editor-language", (node) => node.textContent);
    assert.equal(await note(), "The editor stays in JavaScript.");
    await page.reload();
    await page.waitForSelector(".loaded");
    assert.deepEqual(await page.evaluate(choices), expected("java", "javascript"));
    await page.select(">>> #language", "java");
    assert.equal(await note(), "");
  },
);

pageTest("every choice lasts over a reload", async ({ open }) => {
  const page = await open("/problem.html");
  for (const language of Object.keys(ENDINGS).reverse()) {
    await page.select("#stage select", language);
    const chosen = await page.evaluate(choices);
    await page.reload();
    await page.waitForSelector(".loaded");
    assert.deepEqual(await page.evaluate(choices), chosen);
  }
});

engineTest("after Back, the menus and the listings agree", async ({ open, origin }) => {
  route("/away.html", "Away");
  for (const [language, keys] of [
    ["java", 1],
    ["go", 5],
  ]) {
    // With this listener the page is loaded anew, and not kept whole for Back.
    const before = (page) => page.evaluateOnNewDocument(() => addEventListener("unload", () => {}));
    const page = await open("/problem.html#solutions", { before });
    await page.select("#solutions .listing-language", "python");
    // A browser restores only what a person has changed.
    for (const [menu, presses] of [
      ["#approach", 2],
      ["#solutions .listing-language", keys],
    ]) {
      await page.focus(menu);
      for (let press = 0; press < presses; press++) await page.keyboard.press("ArrowDown");
    }
    const chosen = await page.evaluate(choices);
    assert.deepEqual(chosen, expected(language, chosen.editor, "memo"));
    await page.evaluate(() => Object.assign(window, { wasKept: true }).wasKept);
    await page.goto(`${origin}/away.html`);
    await page.goBack();
    await page.evaluate(() => settled());
    assert.deepEqual(await page.evaluate(() => [window.wasKept ?? false, approach.value]), [
      false,
      "memo",
    ]);
    assert.deepEqual(await page.evaluate(choices), chosen);
  }
});

pageTest("a solution is folded until asked for, and then the next opens too", async ({ open }) => {
  const page = await open("/problem.html#solutions");
  const shown = () =>
    page.$$eval("#solutions details:not([hidden])", (all) =>
      all.map(({ dataset, open }) => [dataset.file, open]),
    );
  await page.select("#approach", "memo");
  assert.deepEqual(await shown(), [["memo.py", false]]);
  await page.click("#solutions details:not([hidden]) summary");
  await page.select("#solutions .listing-language", "java");
  assert.deepEqual(await shown(), [["memo.java", true]]);
});

chromiumTest(
  "every listing is seen and copied as it is tested",
  async ({ open, context, origin }) => {
    await context.overridePermissions(origin, ["clipboard-read", "clipboard-sanitized-write"]);
    const page = await open("/problem.html#exact");
    const listings = await page.$$eval(".listing", async (all) => {
      const listings = [];
      for (const listing of all) {
        Object.assign(listing, { hidden: false, open: true });
        const [button, code] = listing.querySelectorAll("button, code");
        button.click();
        await until(() => button.textContent === "Copied");
        getSelection().selectAllChildren(code);
        listings.push([
          listing.dataset.file,
          await navigator.clipboard.readText(),
          `${getSelection()}`,
        ]);
      }
      return listings;
    });
    assert.equal(listings.length, 28);
    for (const [file, copied, selected] of listings) {
      // A judge adds Go's package line itself.
      const source = readListing(file).replace("package main\n", "").replaceAll("\t", "    ");
      assert.deepEqual([copied, selected.trim()], [source, source.trim()]);
    }
  },
);
