// Verdicts that are easy to get wrong, from pkg/workbench/ in a host's page.
import assert from "node:assert/strict";
import { built, engineTest, holdBack, pageTest } from "../../support/browser.js";
import { hostWith, runWith, serveFolders } from "../../support/own-page.js";
import { everyPath, listing, shows } from "../../support/practice.js";

const RIGHT = listing("forward.js");
const SLIPPED = RIGHT.replace("+= grid", "= grid");
const inJavaScript = (host) => hostWith(host, 'language="javascript"');
const fenced = (code) => `\`\`\`js\n${code}\n\`\`\`\n`;

pageTest("a slow solution is told why, and a wrong one its mistake too", async ({ host }) => {
  const page = await inJavaScript(host);
  const slow = await runWith(page, { code: everyPath(1) });
  assert.equal(slow.verdict, "too-slow");
  assert.match(slow.message, /8\^k/);
  const { verdict, counterexample } = await runWith(page, { code: everyPath(2) });
  assert.deepEqual([verdict, counterexample.k, counterexample.actual], ["wrong", 0, 2]);
  const undivided = await runWith(page, { code: everyPath(1).replace(" / 8", "") });
  assert.equal(undivided.mistake.id, "not-divided");
  assert.ok(await page.evaluate(() => inWorkbench("#worked canvas").checkVisibility()));
});

engineTest(
  "after a first run, the editor and the boards both have their styles",
  async ({ host }) => {
    const page = await inJavaScript(host);
    await shows(page, ".cm-content");
    await runWith(page, { code: SLIPPED });
    const seen = await page.evaluate(() => [
      getComputedStyle(inWorkbench(".cm-scroller")).display,
      getComputedStyle(inWorkbench("#compare canvas")).cursor,
    ]);
    assert.deepEqual(seen, ["flex", "pointer"]);
  },
);

engineTest("a busy page is not the solution's time", async ({ host }) => {
  const page = await inJavaScript(host);
  const code = `let calls = 0;
${RIGHT.replace("function knightProbability", "function solve")}
async function knightProbability(...input) {
  if (calls++ === 0) await new Promise((resolve) => setTimeout(resolve, 300, console.log("begun")));
  return solve(...input);
}`;
  const verdict = await page.evaluate(async (code) => {
    const running = Object.assign(workbenches[0], { code }).run();
    await until(() => inWorkbench("#printed pre")?.textContent);
    jumpTime(60_000);
    return (await running).verdict;
  }, code);
  assert.equal(verdict, "accepted");
});

pageTest("of several fenced blocks, none is graded", async ({ host }) => {
  const page = await inJavaScript(host);
  const code = `A first try:\n${fenced(RIGHT)}The final version:\n${fenced(SLIPPED)}`;
  const { verdict, message } = await runWith(page, { code });
  assert.equal(verdict, "not-loaded");
  assert.match(message, /2 blocks of code, so none was graded/);
});

pageTest("TypeScript that cannot be run is told the cause and the line", async ({ host }) => {
  const page = await hostWith(host, 'language="typescript"');
  for (const [code, cause] of [
    ...["namespace K{", "namespace K {", "export namespace A.B\n{", "module K{"].map((heading) => [
      `// one\n${heading}\nexport ${RIGHT}}`,
      /namespace is not supported.*line 2/,
    ]),
    [
      "class Solution {\n  @memo\n  knightProbability() {}\n}",
      /decorator is not supported.*line 2/,
    ],
    ["@sealed class Solution {}", /decorator is not supported.*line 1/],
    [`// namespace K{ @memo\nconst text = "namespace K{ @memo";\n${RIGHT}`, /^Accepted|^All/],
  ]) {
    assert.match((await runWith(page, { code })).message, cause, code);
  }
});

pageTest("findFault() gives nothing for code that was edited meanwhile", async ({ host }) => {
  const page = await inJavaScript(host);
  await runWith(page, { code: SLIPPED });
  const fault = await page.evaluate(async () => {
    const finding = workbenches[0].findFault();
    workbenches[0].code += "// and a new idea";
    return finding;
  });
  assert.equal(fault, null);
});

pageTest("a slow download is not the search's time", async ({ host }) => {
  const page = await inJavaScript(host);
  await runWith(page, { code: SLIPPED });
  const path = built("typescript-worker.js").replace("/workbench/", "/any/path/");
  const worker = holdBack(path, serveFolders);
  const finding = page.evaluate(() => workbenches[0].findFault());
  await worker.asked;
  await page.evaluate(() => passTime(8000));
  worker.release();
  assert.deepEqual(await finding, {
    line: 14,
    lines: [14],
    code: RIGHT,
    solved: true,
  });
});

pageTest("99,000 blank lines change neither the verdict nor the line", async ({ host }) => {
  const page = await hostWith(host, 'language="javascript" panels="verdict"');
  const code = `${"\n".repeat(99_000)}${RIGHT.replace("grid.flat()", "grid.flot()")}`;
  const { verdict, message } = await runWith(page, { code });
  assert.equal(verdict, "error");
  assert.match(message, /line 99021/);
});

pageTest("on a phone, no number in the cases is broken across lines", async ({ host }) => {
  const page = await inJavaScript(host);
  await runWith(page, { code: RIGHT.replace("/ 8", "/ 7") });
  for (const width of [360, 375, 390, 430]) {
    await page.setViewport({ width, height: 700 });
    const lines = await page.$$eval(">>> #cases td:not(:first-child)", (cells) =>
      cells.map(({ lastElementChild: span }) => {
        const number = new Range();
        number.selectNodeContents(span);
        return number.getClientRects().length;
      }),
    );
    assert.deepEqual(lines, Array(30).fill(1), `${width} px`);
  }
});
