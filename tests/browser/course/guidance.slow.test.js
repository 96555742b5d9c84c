// From nothing to Accepted: the stages, the input that is worked out, and the lesson's tasks.
import assert from "node:assert/strict";
import { knight_probability } from "knight-probability";
import { checkInputs } from "knight-probability/check";
import { resultsOf } from "../../course/check/solutions.js";
import { engineTest, pageTest } from "../../support/browser.js";
import { hostWith, runWith } from "../../support/own-page.js";
import { DEF, everyPath, listing, openEditor, run, shows } from "../../support/practice.js";

const PHONE = { viewport: { width: 360, height: 640 } };
const ONE_HOP = listing("one_hop.js");

const text = (page, selector) => page.$eval(`>>> ${selector}`, (node) => node.innerText);
const marks = async (page) => (await text(page, ".stages")).match(/[✓✗○…]/g).join("");
const inView = async (page, selector) =>
  (await page.$(selector)).isIntersectingViewport({ threshold: 0.99 });

engineTest(
  "on a phone, each task leads to the editor and back, and shows that it is passed",
  async ({ open }) => {
    const page = await openEditor(open, "javascript", PHONE);
    const passed = () =>
      page.$$eval(".task .done", (all) => all.map((one) => one.checkVisibility()));
    for (const [stage, code, title, stages, done] of [
      ["one-hop", ONE_HOP, /^One hop is right.*The next step/s, "✓✗✗", [true, false, false]],
      ["few-hops", listing("recursion.js"), /^Its answers are right/, "✓✓○", [true, true, false]],
      ["all", listing("memo.js"), /^Accepted.*Next, .*The cost/s, "✓✓✓", [true, true, true]],
      // A task stays done.
      ["one-hop", "const knightProbability = () => 0;", /^Wrong answer/, "✗✗✗", [true, true, true]],
    ]) {
      await page.click(`#task-${stage} a`);
      assert.ok(await inView(page, ">>> #language"));
      assert.match(await run(page, code), title);
      assert.deepEqual([await marks(page), await passed()], [stages, done]);
      // Boards that would be alike are left out.
      assert.equal(await page.$eval(">>> #boards", ({ hidden }) => hidden), !stages.includes("✗"));
      const back = `#tasks [href="#task-${stage}"].passed`;
      assert.ok(await inView(page, back));
      await page.click(back);
      assert.ok(await inView(page, `#task-${stage}`));
      assert.equal(await page.$eval("html", (root) => root.scrollWidth - root.clientWidth), 0);
    }
  },
);

engineTest(
  "the verdict, both boards and Try it speak of one input, which plays hop by hop",
  async ({ host }) => {
    const page = await hostWith(host, 'language="javascript"');
    await runWith(page, { code: ONE_HOP });
    const input = /n = 3, k = 2, row = 0, column = 0/;
    assert.match(await text(page, "#report"), /4 of the 64 paths stay on\. Yours counts 16/);
    const seen = [];
    await page.focus(">>> #worked input");
    for (const key of ["Home", "ArrowRight", "ArrowRight"]) {
      await page.keyboard.press(key);
      await page.evaluate(() => until(() => inWorkbench("#worked [aria-current]")));
      seen.push(await text(page, "#worked [aria-current]"));
    }
    assert.match(seen.join("|"), /starts on row 0.*\|Hop 1.* 2 land.*\|Hop 2.* 4 land/);
    await page.click(">>> #try");
    await shows(page, "#tried strong");
    for (const part of ["#report", "#worked", "#tried"])
      assert.match(await text(page, part), input);
    await page.click(">>> [aria-controls=compare]");
    assert.match(await text(page, "#compare"), /k = 2.*On 3×3, from row 0, column 0/s);
  },
);

pageTest("each stage shows as it finishes", async ({ host }) => {
  const page = await hostWith(host, 'language="javascript"');
  const code = everyPath(1).replace("if (k === 0)", "while (k === 3 && n === 6);\n$&");
  await page.evaluate((code) => void Object.assign(workbenches[0], { code }).run(), code);
  await shows(page, "#report:has(progress) .stages .good");
  assert.equal(await marks(page), "✓……");
});

pageTest(
  "a judge's results have stages too, and a run that is cut short a next step",
  async ({ host }) => {
    const page = await hostWith(host, 'panels="verdict cases boards"');
    const results = resultsOf(knight_probability).map((one, at) =>
      checkInputs[at].k > 9 ? null : one,
    );
    await page.evaluate((results) => workbenches[0].show(results), results);
    assert.equal(await marks(page), "✓✓○");
    assert.match(await text(page, "#report"), /^Its answers are right.*If it follows every path/s);
  },
);

pageTest(
  "an exception's line is lit, and a missing nonlocal is explained and mended",
  async ({ host }) => {
    const page = await hostWith(host, "");
    const right = `${listing("one_hop.py").split("\n")[0]}
${DEF}
    count = 0
    def walk(r, c, left):
        nonlocal count
        count += left == 0
        for dr, dc in MOVES if left else []:
            if 0 <= r + dr < n and 0 <= c + dc < n:
                walk(r + dr, c + dc, left - 1)
    walk(row, column, k)
    return count / 8**k`;
    await page.evaluate(() =>
      addEventListener("linechange", ({ detail }) => Object.assign(window, detail)),
    );
    const { message, mistake } = await runWith(page, { code: right.replace(/ +nonlocal.*\n/, "") });
    assert.match(message, /begin walk with: nonlocal count\..*\(line 5\)/);
    assert.deepEqual([mistake, await page.evaluate(() => line)], [undefined, 5]);
    const fault = await page.evaluate(
      async () => (await workbenches[0].findFault()) ?? workbenches[0].findFault(),
    );
    assert.deepEqual(fault, { line: 5, lines: [5], code: right, solved: false });
    assert.match(await text(page, "#fault"), /^A change that works: .* time multiplies/);

    await page.evaluate((code) => void Object.assign(workbenches[0], { code }).run(), right);
    await shows(page, "#report:has(progress) b");
    await page.evaluate(() => passTime(25_000));
    assert.match(await text(page, "#report"), /stopped after 10 seconds/);
    assert.equal(await page.$(">>> #find-fault"), null);
    assert.equal(await page.evaluate(() => workbenches[0].findFault()), null);
  },
);

pageTest("a slip in a memo is not mended by breaking the memo", async ({ host }) => {
  const page = await hostWith(host, 'language="javascript"');
  const memo = listing("memo.js");
  for (const code of [
    // Its key lacks the hops left, and no one line can put them in.
    memo.replace(/ *const key.*\n/, "").replaceAll("(key", "(r * 99 + c"),
    memo.replace("memo.get(key)", "memo[key]").replaceAll("memo", "seen"),
  ]) {
    assert.equal((await runWith(page, { code })).verdict, "wrong");
    assert.notEqual((await page.evaluate(() => workbenches[0].findFault()))?.solved, false);
  }
});

pageTest("two slips light two lines, and are applied together", async ({ host }) => {
  const page = await hostWith(host, 'language="javascript"');
  await shows(page, ".cm-content");
  const right = listing("forward.js");
  await runWith(page, { code: right.replace("r + dr >= 0", "r + dr > 0").replace("/ 8", "/ 7") });
  await page.evaluate(async () => (await workbenches[0].findFault()) ?? workbenches[0].findFault());
  assert.equal((await page.$$(">>> #editor .lit")).length, 2);
  for (const label of ["Show the change", "Apply it"]) {
    assert.equal(await text(page, "#find-fault"), label);
    await page.$eval(">>> #find-fault", (button) => button.click());
  }
  assert.equal(await page.evaluate(() => workbenches[0].code), right);
});

pageTest("Keep looking gets past a change that takes long to prove", async ({ host }) => {
  const page = await hostWith(host, 'language="javascript"');
  // Only once it is mended does it dawdle, for 8 s in all. A proof is silent, so no test can tell when to skip time.
  const code = `${listing("forward.js").replace("+= grid", "= grid").replace("function knightProbability", "function solve")}
let naps = 0;
function knightProbability(n, k, row, column) {
  if (k > 20 && solve(3, 2, 0, 0) === 1 / 16 && naps++ < 4)
    for (const end = Date.now() + 2000; Date.now() < end; );
  return solve(n, k, row, column);
}`;
  await runWith(page, { code });
  const fault = await page.evaluate(
    async () => (await workbenches[0].findFault()) ?? workbenches[0].findFault(),
  );
  assert.equal(fault.line, 14);
});
