// The workbench: its layout, the learner's answers on the board, and their recorded run.
import assert from "node:assert/strict";
import {
  built,
  chromiumTest,
  engineTest,
  holdBack,
  pageTest,
  requests,
} from "../../support/browser.js";
import { examplesIn } from "../../support/examples.js";
import { listing, openEditor, paste, run, shows } from "../../support/practice.js";

const LAPTOP = { viewport: { width: 1366, height: 768 } };
const PHONE = { viewport: { width: 360, height: 640 } };
const EDGE_SLIP = listing("forward.js").replace("r + dr >= 0", "r + dr > 0");
const OVERWRITES = listing("forward.py").replace("+=", "=");

const text = (page, selector) => page.$eval(selector, (node) => node.innerText);
const inView = async (page, selector) =>
  (await page.$(selector)).isIntersectingViewport({ threshold: 0.99 });
async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

engineTest(
  "on a laptop, code, verdict and boards share a screen with the text a click away",
  async ({ open }) => {
    const page = await openEditor(open, "javascript", LAPTOP);
    const editorBox = async () => (await page.$(">>> #editor")).boundingBox();
    await run(page, EDGE_SLIP);
    const before = await editorBox();
    for (const part of [">>> #editor", ">>> #report", ">>> #worked canvas"])
      assert.ok(await inView(page, part), part);
    await page.click("nav a[href='#statement']");
    assert.ok(
      await page.$eval("#statement p", (line) =>
        line.checkVisibility({ visibilityProperty: true }),
      ),
    );
    assert.deepEqual(
      [await inView(page, ">>> #worked canvas"), await editorBox()],
      [false, before],
    );
    await page.click("#to-boards");
    assert.ok(await inView(page, ">>> #worked canvas"));
    await page.click(">>> .mistake a");
    await page.waitForFunction(() => location.hash === "#one-hop");
    assert.ok(await inView(page, "#one-hop"));
  },
);

pageTest(
  "a mistake with no part of the lesson to itself links to the code's method",
  async ({ open }) => {
    const page = await openEditor(open, "python", LAPTOP);
    for (const [code, section] of [
      [OVERWRITES, "#forward"],
      [listing("memo.py").replace("left == 0", "left <= 1"), "#recursion"],
    ]) {
      await run(page, code);
      assert.equal(await page.$eval(">>> .mistake a", ({ hash }) => hash), section);
    }
  },
);

pageTest("the answers open where they differ, and a square tells both values", async ({ open }) => {
  const page = await openEditor(open, "javascript", LAPTOP);
  await run(page, EDGE_SLIP);
  await page.click(">>> [aria-controls=compare]");
  assert.match(
    await text(page, ">>> #compare"),
    /k = 1.*5 of the 9 squares differ.*row 1, column 0, yours returned 0\.125, and the answer is 0\.25/s,
  );
  await page.focus(">>> #compare canvas");
  await press(page, "ArrowUp");
  assert.match(
    await text(page, ">>> #compare .sentence"),
    /row 0, column 0, yours returned 0\.25.*is 0\.25/,
  );
  await page.focus(">>> #compare input");
  await press(page, "Home");
  assert.match(await text(page, ">>> #compare"), /k = 0.*No square fails/s);
  const rows = await page.$$eval(">>> #cases tbody tr", (all) => all.map((row) => row.innerText));
  assert.deepEqual([rows.length, rows[7]], [15, "3, 2, 0, 0\t0.0625\t✗ 0.015625"]);
});

pageTest("an input of the learner's own is run, or refused by name", async ({ open }) => {
  const page = await openEditor(open, "javascript", LAPTOP);
  await paste(page, listing("forward.js"));
  const tryWith = async (n) => {
    await page.$eval(
      ">>> #own-input [name=n]",
      (field, value) => Object.assign(field, { value }),
      n,
    );
    await page.click(">>> #try");
    await shows(page, "#tried strong");
    return text(page, ">>> #tried");
  };
  assert.match(await tryWith(" ０３ "), /^Right.*n = 3, k = 2.*returned 0\.0625/s);
  assert.match(await tryWith("26"), /n must be a whole number from 1 to 25, got “26”/);
  assert.equal(await text(page, ">>> #report"), "");
});

engineTest(
  "the faulty line and Watch work by keyboard, and age with the code",
  async ({ open }) => {
    const page = await openEditor(open, undefined, LAPTOP);
    await run(page, OVERWRITES);
    await page.focus(">>> #find-fault");
    await press(page, "Enter");
    await shows(page, "#editor .lit");
    assert.match(await text(page, ">>> #editor .lit"), /next_grid\[r \+ dr\]\[c \+ dc\] =/);
    await page.focus(">>> #watch");
    await press(page, "Enter");
    await page.waitForFunction(() => focused().matches("#trace .primary"));
    await press(page, "Tab", "Tab", "Tab", "Tab", "Enter");
    assert.match(await text(page, ">>> #trace .sentence"), /^grid\[0\]\[0\] goes from 0 to 1/);
    await press(page, "Enter");
    const captions = await page.$$eval(">>> #trace figcaption code", (all) =>
      all.map((node) => node.textContent),
    );
    assert.deepEqual(captions, ["grid", "next_grid"]);
    await page.focus(">>> #trace input");
    await press(page, "End");
    assert.match(await text(page, ">>> #trace .sentence"), /It returns 0, and the answer is 0\.25/);
    await page.click(">>> #trace .primary");
    await page.waitForFunction(() => /^[2-9] of/.test(inWorkbench(".trace .count").textContent));

    await paste(page, `\n${OVERWRITES}`);
    assert.match(await text(page, ">>> #boards"), /This is old/);
    assert.equal(await page.$(">>> #editor .lit"), null);
  },
);

pageTest(
  "the line, the change and the edit each wait to be asked for, and Undo takes it back",
  async ({ open }) => {
    const page = await openEditor(open, "javascript", PHONE);
    const wrong = EDGE_SLIP.replace("let grid", "console.log(n); $&");
    const told = async () => (await text(page, ">>> #fault")).replace(/\s+/g, " ");
    assert.match(await run(page, wrong), /Check the edge test/);
    const printed = await text(page, ">>> #printed");
    assert.equal(await told(), "Find the faulty line");
    assert.ok(await inView(page, ">>> #find-fault"));

    await page.click(">>> #find-fault");
    await shows(page, "#editor .lit");
    assert.match(
      await told(),
      /^A change that works: an edit of line \d+\. With it, every case passes\. Show the change$/,
    );
    assert.match(await text(page, ">>> #editor .lit"), /r \+ dr > 0/);
    assert.doesNotMatch(await text(page, ">>> #report"), /Check the edge test/);
    assert.equal(await text(page, ">>> #printed"), printed);

    await page.click(">>> #find-fault");
    assert.match(await told(), /r \+ dr > 0.*r \+ dr >= 0.*Apply it$/);
    const codes = [];
    for (let press = 0; press < 3; press++) {
      codes.push(await page.$eval("knight-workbench", ({ code }) => code));
      await page.click(">>> #find-fault");
    }
    assert.deepEqual(codes, [wrong, wrong.replace("> 0", ">= 0"), wrong]);
    assert.match(await run(page), /^Accepted/);
    assert.equal(await page.$(">>> #fault:not([hidden])"), null);
  },
);

pageTest(
  "findFault() can be stopped, says when it finds nothing, and needs a verdict",
  async ({ open }) => {
    const page = await openEditor(open, "typescript", LAPTOP);
    const right = listing("forward.ts");
    const seen = await page.$eval(
      "knight-workbench",
      async (one, right) => {
        const told = () => inWorkbench("#fault").innerText;
        const seen = [await one.findFault().catch(({ message }) => message)];
        await one.run();
        seen.push(await one.findFault(), told());
        await Object.assign(one, { code: right.replace("/ 8", "/ 7") }).run();
        const stopped = one.findFault();
        one.stop();
        seen.push(await stopped, told(), (await one.findFault()).code);
        await Object.assign(one, { code: right }).run();
        return [...seen, await one.findFault()];
      },
      right,
    );
    const expected = [
      /call run\(\) first/,
      /^null$/,
      /^(Time ran out, and no|No) line was found.*n = 3, k = 1.*Worked out/,
      /^null$/,
      /^Stopped.*Find the faulty line/s,
    ];
    for (const [index, pattern] of expected.entries()) assert.match(String(seen[index]), pattern);
    assert.deepEqual(seen.slice(-2), [right, null]);
  },
);

pageTest("on a phone, a recorded line and its tables are on one screen", async ({ open }) => {
  const page = await openEditor(open, undefined, PHONE);
  await paste(page, listing("forward.py"));
  await page.click(">>> #watch");
  await shows(page, "#trace figure");
  await page.click(">>> #trace button::-p-text(Next write)");
  for (const part of [">>> .current-line", ">>> #trace canvas"])
    assert.ok(await inView(page, part), part);
  assert.equal(await page.$eval("html", (root) => root.scrollWidth - root.clientWidth), 0);
  await page.click("nav .to-code");
  assert.ok(await inView(page, ">>> #editor"));
});

pageTest(
  "on a phone, prints follow the verdict, and all results age together",
  async ({ open }) => {
    const page = await openEditor(open, "javascript", PHONE);
    const printing = EDGE_SLIP.replace("grid = next", "console.log(grid.join('\\n')); $&");
    await run(page, printing);
    const gap = await page.evaluate(
      () =>
        inWorkbench("#printed").getBoundingClientRect().top -
        inWorkbench("#fault").getBoundingClientRect().bottom,
    );
    assert.ok(gap >= 0 && gap < 30, `${gap} px`);
    assert.doesNotMatch(await text(page, ">>> #printed"), /cut off/);
    await paste(page, EDGE_SLIP);
    for (const part of ["#report", "#printed", "#cases", "#boards"])
      assert.match(await text(page, `>>> ${part}`), /This is old/, part);
  },
);

pageTest("a reader keeps their place in the lesson as its figures load", async ({ open }) => {
  for (const [screen, leaves] of [LAPTOP, PHONE].flatMap((one) => [
    [one, false],
    [one, true],
  ])) {
    const { release } = holdBack(built("figures.js"));
    const page = await openEditor(open, "javascript", screen);
    const place = () =>
      page.$eval("#table", async (section) => {
        await settled();
        return (
          section.checkVisibility({ visibilityProperty: true }) &&
          section.getBoundingClientRect().top
        );
      });
    await page.$eval("#table", (section) => section.scrollIntoView({ block: "center" }));
    const before = await place();
    if (leaves && screen === PHONE) await page.click("nav .to-code");
    if (leaves) await run(page, EDGE_SLIP);
    release();
    await page.waitForSelector("#tree canvas");
    if (leaves) await page.click("nav a[href='#intuition']");
    const after = await place();
    assert.ok(after !== false && Math.abs(after - before) < 2, `${before}, then ${after}`);
  }
});

pageTest(
  "the frame takes a language, drops its links, and posts each verdict",
  async ({ host }) => {
    const [markup] = examplesIn("docs/practice.md", "html");
    const [listener] = examplesIn("docs/practice.md", "js");
    const address = "practice.html?language=JavaScript&lesson=off";
    const page = await host(
      `${markup.replace("practice.html", address)}<script>${listener}</script>`,
    );
    const posted = await page.evaluateHandle(() => {
      const posted = [];
      addEventListener("message", ({ data }) => posted.push(data));
      return posted;
    });
    const frame = await (await page.$("iframe")).contentFrame();
    for (const code of [EDGE_SLIP, listing("forward.js")]) {
      await frame.$eval(
        "knight-workbench",
        (one, code) => Object.assign(one, { code }).run(),
        code,
      );
      assert.equal(await frame.$(">>> #report a"), null);
    }
    await page.waitForSelector("body.solved");
    const same = { type: "knight-probability:verdict", language: "javascript" };
    assert.deepEqual(await posted.jsonValue(), [
      { ...same, verdict: "wrong", solved: false },
      { ...same, verdict: "accepted", solved: true },
    ]);
  },
);

chromiumTest(
  "Python is fetched at the first edit, unless the visitor is saving data",
  async ({ open }) => {
    for (const saveData of [true, false]) {
      const before = (page) =>
        page.evaluateOnNewDocument((saveData) => {
          Object.defineProperty(navigator, "connection", { value: { saveData } });
          const { fetch } = window;
          window.fetch = (...given) => fetch(...Object.assign(window, { fetched: given }).fetched);
        }, saveData);
      const page = await openEditor(open, undefined, { before });
      await paste(page, `# ${saveData}`);
      assert.equal(await page.evaluate(() => "fetched" in window), !saveData);
    }
  },
);

engineTest(
  "the documented frame runs code, and shares the page's storage",
  async ({ open, host }) => {
    const page = await host(examplesIn("docs/practice.md", "html")[0], { ready: false, ...LAPTOP });
    const frame = await (await page.$("iframe")).contentFrame();
    await shows(frame, ".cm-content");
    await frame.select(">>> #language", "javascript");
    await frame.click(">>> #run");
    await shows(frame, "#report strong");
    assert.ok(await inView(frame, ">>> #worked canvas"));
    assert.ok(!requests.some((path) => path.startsWith("/problem")));
    const lesson = await open("/problem.html");
    assert.equal(await text(lesson, ">>> #progress"), "Attempted");
  },
);
