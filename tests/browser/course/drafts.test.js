// What a host does to a workbench loses no draft. tests/course/workbench/drafts.test.js sweeps the rule itself.
import assert from "node:assert/strict";
import { engineTest, pageTest, routes } from "../../support/browser.js";
import { hostWith, runWith, serveFolders, WORKBENCH } from "../../support/own-page.js";
import { codeOf, listing, shows } from "../../support/practice.js";

const OWN_EDITOR = 'remember panels="verdict"';
const MINE = { python: "# my long work in Python", javascript: "// my long work in JavaScript" };
const RIGHT = listing("forward.js");

/** Opens a page whose visitor has a draft in two languages. */
async function visit(host, ...attributes) {
  const first = await hostWith(host);
  await first.evaluate((drafts) => {
    localStorage.clear();
    for (const [language, value] of Object.entries(drafts)) {
      const entry = JSON.stringify({ version: 1, value });
      localStorage.setItem(`knight-probability:draft:${language}`, entry);
    }
  }, MINE);
  await first.close();
  return hostWith(host, ...attributes);
}

/** The draft, and then those that it has replaced. */
const storedIn = (page, language) =>
  page.evaluate((language) => {
    const read = (name) => localStorage.getItem(`knight-probability:${name}:${language}`);
    return ["draft", "replaced"].flatMap((name) => JSON.parse(read(name))?.value ?? []);
  }, language);

/** In a task of its own. */
const set = (page, properties) =>
  page.evaluate(async (properties) => {
    Object.assign(workbenches[0], properties);
    await settled();
  }, properties);

const offered = (page) =>
  page.evaluate(() =>
    inWorkbench("#replaced").hidden ? null : inWorkbench("#replaced pre").textContent,
  );

engineTest("a draft that a host's starter replaces is offered back", async ({ host }) => {
  const page = await visit(host, "remember");
  assert.equal(await offered(page), null);
  await set(page, { code: "# start here" });
  assert.deepEqual(await storedIn(page, "python"), ["# start here", MINE.python]);
  await page.reload();
  await set(page, { code: "# start here" });
  assert.equal(await offered(page), MINE.python);

  await page.click(">>> #restore-draft");
  await shows(page, ".cm-content");
  assert.deepEqual([await codeOf(page), await offered(page)], [MINE.python, "# start here"]);
  assert.equal(await page.evaluate(() => inWorkbench("#replaced").open), false);

  await page.click(">>> #replaced summary");
  page.once("dialog", (dialog) => dialog.dismiss());
  await page.click(">>> #discard-draft");
  assert.equal(await offered(page), "# start here");
  page.once("dialog", (dialog) => dialog.accept());
  await page.click(">>> #discard-draft");
  assert.deepEqual([await storedIn(page, "python"), await offered(page)], [[MINE.python], null]);
});

pageTest("without our editor, it is offered to copy, as text", async ({ host }) => {
  const page = await visit(host, OWN_EDITOR);
  const markup = "<img src=x> is what this learner wrote";
  for (const code of [markup, "# start here"]) await set(page, { code });
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => {
      window.copied = text;
    };
  });
  await page.click(">>> #copy-draft");
  const seen = await page.evaluate(() => [
    copied,
    inWorkbench("img"),
    inWorkbench("#restore-draft"),
  ]);
  assert.deepEqual(seen, [markup, null, null]);
  await page.select(">>> #replaced select", "1 before that: 1 line");
  assert.equal(await offered(page), MINE.python);
});

pageTest(
  "beside a host's editor, a stale tab's keystroke keeps the newer work",
  async ({ host }) => {
    const stale = await visit(host, OWN_EDITOR);
    const newer = await hostWith(host, OWN_EDITOR);
    for (const page of [stale, newer]) await set(page, { code: MINE.python });
    await set(newer, { code: `${MINE.python}, and more` });
    await stale.bringToFront();
    await stale.waitForFunction(() => Object.values(localStorage).join().includes("and more"));
    await set(stale, { code: `${MINE.python}!` });
    const kept = [`${MINE.python}!`, `${MINE.python}, and more`];
    assert.deepEqual([await storedIn(stale, "python"), await offered(stale)], [kept, kept[1]]);
  },
);

pageTest("beside a host's editor, a change of language keeps that draft", async ({ host }) => {
  const page = await visit(host, OWN_EDITOR);
  const typed = `${MINE.python}!`;
  for (const change of [{ code: MINE.python }, { language: "javascript" }]) await set(page, change);
  assert.equal(await offered(page), MINE.javascript);
  await set(page, { code: typed });
  assert.deepEqual(await storedIn(page, "javascript"), [typed, MINE.javascript]);
  assert.deepEqual(await storedIn(page, "python"), [MINE.python]);
});

pageTest("beside a host's editor, a run grades the draft that the host read", async ({ host }) => {
  const attributes = `${OWN_EDITOR} language="javascript"`;
  const stale = await visit(host, attributes);
  assert.equal(await stale.evaluate(() => workbenches[0].code), MINE.javascript);
  await set(await hostWith(host, attributes), { code: RIGHT });
  await stale.bringToFront();
  await stale.waitForFunction(() => !inWorkbench("#replaced").hidden);
  assert.deepEqual(
    [(await runWith(stale, {})).verdict, await offered(stale)],
    ["not-loaded", RIGHT],
  );
  assert.equal((await storedIn(stale, "javascript"))[0], RIGHT);
  assert.equal(await stale.evaluate(() => workbenches[0].code), RIGHT);
});

pageTest("adding the editor after a change of language overwrites nothing", async ({ host }) => {
  const page = await visit(host, OWN_EDITOR);
  for (const change of [{ code: MINE.python }, { language: "javascript" }, { panels: null }])
    await set(page, change);
  await runWith(page, {});
  for (const language of ["python", "javascript"])
    assert.deepEqual(await storedIn(page, language), [MINE[language]]);
});

pageTest("turning remember on keeps what was written, in every language", async ({ host }) => {
  const page = await visit(host, "");
  await shows(page, ".cm-content");
  await page.type(">>> .cm-content", "#typed");
  const typed = await codeOf(page);
  for (const change of [{ language: "javascript" }, { remember: true }]) await set(page, change);
  assert.deepEqual(await storedIn(page, "python"), [typed, MINE.python]);
  assert.deepEqual(await storedIn(page, "javascript"), [MINE.javascript]);
});

pageTest("code for two languages in one task goes each to its own", async ({ host }) => {
  for (const how of ["property", "attribute"]) {
    const page = await visit(host, OWN_EDITOR);
    await page.evaluate(async (how) => {
      const [one] = workbenches;
      one.code += "!";
      if (how === "property") one.language = "javascript";
      else one.setAttribute("language", "javascript");
      one.code = "// new";
      await settled();
    }, how);
    assert.deepEqual(await storedIn(page, "python"), [`${MINE.python}!`]);
    assert.deepEqual(await storedIn(page, "javascript"), ["// new", MINE.javascript]);
  }
});

engineTest("code that is set as the page is left is stored", async ({ host }) => {
  for (const type of ["beforeunload", "pagehide"]) {
    const page = await visit(host, OWN_EDITOR);
    await page.evaluate((type) => {
      addEventListener(type, () => {
        workbenches[0].code += "!";
      });
    }, type);
    await page.reload();
    assert.deepEqual(await storedIn(page, "python"), [`${MINE.python}!`], type);
  }
});

const orders = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

pageTest("properties mean the same in any order, set early or late", async ({ host }) => {
  const page = await visit(host);
  const given = { code: RIGHT, language: "javascript", panels: "editor verdict", remember: true };
  const before = await page.evaluate(() => ({ ...localStorage }));
  for (const isEarly of [false, true]) {
    for (const order of orders(Object.entries(given))) {
      const seen = await page.evaluate(
        async (order, before, isEarly) => {
          localStorage.clear();
          Object.assign(localStorage, before);
          // One from a template is not upgraded until it is in the page.
          const template = Object.assign(document.createElement("template"), {
            innerHTML: "<knight-workbench></knight-workbench>",
          });
          const chosen = template.content.firstChild;
          if (!isEarly) document.body.append(chosen);
          for (const [name, value] of order) chosen[name] = value;
          if (isEarly) document.body.append(chosen);
          await sleep(0);
          chosen.remove();
          return [chosen.language, chosen.code, Object.hasOwn(chosen, "code")];
        },
        order,
        before,
        isEarly,
      );
      const names = `${isEarly} ${order.map(([name]) => name)}`;
      assert.deepEqual(seen, ["javascript", RIGHT, false], names);
      assert.deepEqual(await storedIn(page, "javascript"), [RIGHT, MINE.javascript], names);
      assert.deepEqual(await storedIn(page, "python"), [MINE.python], names);
    }
  }
});

engineTest("properties set before the script has come are taken", async ({ host }) => {
  routes.set("*", serveFolders);
  const page = await host("<knight-workbench></knight-workbench>");
  const verdict = await page.evaluate(
    async (code, script) => {
      Object.assign(workbenches[0], { code, language: "javascript", panels: "verdict" });
      await import(script);
      return (await workbenches[0].run()).verdict;
    },
    RIGHT,
    WORKBENCH,
  );
  assert.equal(verdict, "accepted");
});

pageTest("a run in the same task grades the code, and undefined is no error", async ({ host }) => {
  const page = await hostWith(host, "");
  const { verdict } = await runWith(page, {
    code: RIGHT,
    language: "javascript",
    panels: "editor",
  });
  const seen = await page.evaluate(() => {
    const [one] = workbenches;
    for (const name of ["code", "language", "panels", "python", "lesson", "remember"])
      one[name] = undefined;
    return [one.error, one.panels, one.remember, one.code];
  });
  assert.deepEqual([verdict, ...seen], ["accepted", null, null, false, RIGHT]);
});

engineTest("undo outlasts a change of language and back", async ({ host }) => {
  const page = await visit(host, "remember");
  await shows(page, ".cm-content");
  await page.type(">>> .cm-content", "typed");
  for (const language of ["javascript", "python"]) await page.select(">>> #language", language);
  await page.focus(">>> .cm-content");
  await page.keyboard.down("Control");
  for (let presses = 0; presses < 8; presses++) await page.keyboard.press("z");
  assert.equal(await codeOf(page), MINE.python);
  assert.deepEqual(await storedIn(page, "javascript"), [MINE.javascript]);
});
