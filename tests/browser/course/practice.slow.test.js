// Running a learner's code, with real Python.
import assert from "node:assert/strict";
import { LANGUAGES } from "../../../www/course/workbench/languages/index.ts";
import { engineTest, pageTest, requests } from "../../support/browser.js";
import {
  codeOf,
  DEF,
  listing,
  openEditor,
  paste,
  RECURSIVE,
  reportOf,
  run,
  runOutOfTime,
  shows,
} from "../../support/practice.js";

const ACCEPTED = /^Accepted: 15 of 15/;
const PYTHON = listing("forward.py");
const JAVASCRIPT = listing("forward.js");
const printed = (page) => page.$eval(">>> #printed pre", (pre) => pre.textContent);

engineTest(
  "Python: a pasted solution passes, and an endless recursion is told",
  async ({ open }) => {
    const page = await openEditor(open);
    assert.match(
      await codeOf(page),
      /^def knight_probability\(n: int, k: int, row: int, column: int\) -> float:/,
    );
    assert.ok(!requests.some((path) => /python|check/.test(path)));
    const bare = PYTHON.split("# For a judge")[0];
    const mangled = `\ufeff${bare}print(“it’s”, ‘ok’)\n`
      .replace("    grid[row]", "\tgrid[row]")
      .replaceAll("    for", "\u00a0\u00a0\u00a0\u00a0for")
      .replaceAll("\n", "\r\n");
    assert.match(await run(page, mangled), ACCEPTED);
    assert.equal(await printed(page), "it’s ok\n");
    assert.equal(await page.$eval(">>> #progress", (badge) => badge.textContent), "✓ Solved");
    // How this ends depends on the engine's stack.
    const endless = `@cache\n${DEF}\n    return sum(knight_probability(n, k - 1, row, column) for _ in [0])`;
    assert.match(await run(page, endless), /has a base case/);
    assert.equal(await printed(page), "");
  },
);

pageTest("Python: errors reach the report, and each run starts afresh", async ({ open }) => {
  const page = await openEditor(open);
  assert.match(
    await run(page, "import builtins; builtins.leftover = 1\nmissing"),
    /did not load\s+NameError.*\(line 2\)/,
  );
  const code = `${DEF}\n    return leftover\ntry: input()\nexcept EOFError: print("no input")`;
  assert.match(await run(page, code), /NameError: name 'leftover' is not defined \(line 2\)/);
  assert.equal(await printed(page), "no input\n");
});

pageTest(
  "Python: the 8^k recursion is advised as it runs, and the next run need not wait",
  async ({ open }) => {
    const page = await openEditor(open);
    await paste(page, RECURSIVE.replace("        @cache\n", ""));
    await page.click(">>> #run");
    await shows(page, "#report:has(progress) a");
    const ticks = await page.$$eval(".task .done", (all) => all.map(({ hidden }) => !hidden));
    assert.deepEqual(ticks, [true, true, false]);
    assert.match(
      await page.$eval(">>> #report", (node) => node.innerText),
      /hops took over.*every path/s,
    );
    assert.match(await run(page, RECURSIVE), ACCEPTED);
  },
);

pageTest(
  "a test of the learner's that is too slow is named and left out, in a script too",
  async ({ open }) => {
    for (const language of ["javascript", "typescript"]) {
      const page = await openEditor(open, language);
      const code = `console.log("before")\nconst sum = [1].map(() => {\n  for (;;);\n})\n${JAVASCRIPT}`;
      assert.match(await run(page, code), /^Accepted.*did not end in 3 seconds \(line 2\)/s);
      assert.equal(await printed(page), "before\n");
    }
  },
);

pageTest("Python: a test of the learner's that never ends is theirs", async ({ open }) => {
  const page = await openEditor(open);
  const code = `print("before")\nwhile True: pass\nwhile True: pass\n${PYTHON}`;
  assert.match(
    await runOutOfTime(page, code, 10),
    /^Accepted.*did not end in 10 seconds \(line 2\)/s,
  );
  assert.equal(await printed(page), "before\n");
});

pageTest("JavaScript: functions, classes and modules pass", async ({ open }) => {
  const page = await openEditor(open, "javascript");
  const forms = [
    JAVASCRIPT,
    JAVASCRIPT.replace("function knightProbability", "export default function knightProbability"),
    JAVASCRIPT.replace("function knightProbability", "export default function"),
    `${JAVASCRIPT}export {\n  knightProbability as default,\n};`,
    `${JAVASCRIPT.replace("function knightProbability", "export class Solution { knightProbability")}}`,
    `import assert from "node:assert";\n${JAVASCRIPT}assert.equal(1, 2);`,
    JAVASCRIPT.replace("let grid", "grid"),
    `\`\`\`js\n${JAVASCRIPT}\`\`\`\n`,
    JAVASCRIPT + LANGUAGES.javascript.starter,
    listing("forward.ts"),
    JAVASCRIPT.replace("function knightProbability", "const knight_probability = async function"),
    JAVASCRIPT.replace(
      "function knightProbability",
      "module.exports.knight_probability = function",
    ),
    `${JAVASCRIPT.replace("function knightProbability", "class Solution { knight_probability")}}`,
    `${JAVASCRIPT.replaceAll("  ", "\u00a0\t")}console.log(“done”, typeof document, new Map([[1, 2n]])); module.exports = { knightProbability };`,
  ];
  for (const code of forms) assert.match(await run(page, code), ACCEPTED, code);
  assert.equal(await printed(page), "done undefined Map{ 1 => 2n }\n");
  assert.ok(!requests.some((path) => path.includes("python")));
});

pageTest("JavaScript: valid code runs unaltered, and prints what it holds", async ({ open }) => {
  const page = await openEditor(open, "javascript");
  const nested = `\`\${\`“a”\`}\u00a0\``;
  const code = `console.log(/−/.source, ${nested}, [NaN, 1 / 0, undefined], { a: [NaN] });`;
  assert.match(await run(page, JAVASCRIPT + code), ACCEPTED);
  assert.equal(await printed(page), "− “a”\u00a0 [ NaN, Infinity, undefined ] { a: [ NaN ] }\n");
});

pageTest("TypeScript: types are removed, and lines keep their numbers", async ({ open }) => {
  const page = await openEditor(open, "typescript");
  assert.match(await run(page), /^Wrong answer/);
  const generic = "console.log(new Array<number>(2).length);";
  assert.match(await run(page, listing("forward.ts") + generic), ACCEPTED);
  assert.equal(await printed(page), "2\n");
  const broken = `interface A {\n  a: 1\n}\nenum B { b }\nexport function knightProbability(n: A) {\n  throw new Error(B[0]);\n}`;
  assert.match(await run(page, broken), /threw Error: b \(line 6\)/);
  assert.match(await run(page, "\nlet a: = 1"), /did not load\s+SyntaxError.*\(line 2\)/);
});

pageTest(
  "a verdict is old while the code differs, and a huge draft is refused",
  async ({ open }) => {
    const page = await openEditor(open, "javascript");
    await run(page, JAVASCRIPT);
    await paste(page, "// other");
    assert.match(await reportOf(page), /^This is old/);
    await paste(page, JAVASCRIPT);
    assert.match(await reportOf(page), ACCEPTED);
    assert.match(await run(page, "// x\n".repeat(30_000)), /150,000 characters.*limit is 100,000/);
  },
);

engineTest(
  "JavaScript: errors have the learner's line, and output is capped text",
  async ({ open }) => {
    const page = await openEditor(open, "javascript");
    assert.match(await run(page, "\n\nlet = = 1"), /did not load\s+SyntaxError.*\(line 3\)/);
    assert.match(await run(page, "\nmissing()"), /did not load\s+ReferenceError.*\(line 2\)/);
    assert.match(
      await run(page, "function knightProbability() {}"),
      /returned undefined.*finite number/,
    );
    assert.match(await run(page, "let other"), /Define a function knightProbability/);
    assert.match(
      await run(page, "function knightProbability() {\n\n  return null.x;\n}"),
      /TypeError.*\(line 3\)/,
    );
    assert.match(
      await run(
        page,
        'const knightProbability = () => { for (let i = 0; i < 9999; i++) console.log("<b>x</b>"); return "<i>" }',
      ),
      /returned "<i>"/,
    );
    const output = await printed(page);
    const [first, second] = output.split("cut off.\n");
    assert.ok(
      first.startsWith("n = 3, k = 1, row = 0, column = 0\n<b>x</b>") &&
        first.split("\n").length === 5003,
    );
    assert.ok(second.startsWith("n = 3, k = 1, row = 1, column = 1\n<b>x</b>"));
  },
);

engineTest(
  "an endless loop ends by the limit or by Stop, and the next run works",
  async ({ open }) => {
    const page = await openEditor(open, "javascript");
    const endless = JAVASCRIPT.replace(
      "  let grid",
      '  if (n === 8) { console.log("here"); for (;;); }\n$&',
    );
    assert.match(
      await runOutOfTime(page, endless, 3),
      /Too slow.*n = 8, k = 1, row = 3, column = 3.*endless/s,
    );
    await page.evaluate(async () => {
      inWorkbench("#run").click();
      await until(() => !inWorkbench("#printed").hidden);
      inWorkbench("#stop").click();
    });
    assert.match(await reportOf(page), /^Stopped.*It was on n = 8, k = 1, row = 3, column = 3.$/s);
    assert.match(await run(page, JAVASCRIPT), ACCEPTED);
  },
);

engineTest("Tab indents only while editing, so the editor is no trap", async ({ open }) => {
  const page = await openEditor(open);
  const starter = await codeOf(page);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return [await page.evaluate(() => focused().id), await codeOf(page)];
  };
  await page.focus(">>> #reset");
  assert.deepEqual(await press("Tab", "Tab"), ["run", starter]);
  await page.focus(">>> #reset");
  assert.deepEqual(await press("Tab", "Home", "Tab", "Escape", "Tab"), ["run", `    ${starter}`]);
});

engineTest(
  "Tab still indents after another window, but not after another field",
  async ({ open }) => {
    const page = await openEditor(open);
    const starter = await codeOf(page);
    await page.focus(">>> .cm-content");
    await page.keyboard.press("Home");
    // A window that loses the focus blurs its active element, which stays the active one.
    await page.evaluate(() => focused().dispatchEvent(new FocusEvent("blur")));
    await page.keyboard.press("Tab");
    assert.equal(await codeOf(page), `    ${starter}`);
    await page.focus(">>> #reset");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(() => focused().id), "run");
  },
);

pageTest("a change from outside the editor leaves its scroll and caret alone", async ({ open }) => {
  const page = await openEditor(open);
  const around = (line, end = "") => `${"#\n".repeat(80)}${line}${"\n#".repeat(80)}${end}`;
  await paste(page, around("x = 1", "!"));
  await page.keyboard.press("ArrowLeft");
  const [before, after] = await page.evaluate(
    async (code) => {
      const scroller = inWorkbench(".cm-scroller");
      await settled();
      scroller.scrollTop = (scroller.scrollHeight - scroller.clientHeight) / 2;
      await settled();
      const before = scroller.scrollTop;
      document.querySelector("knight-workbench").code = code;
      await settled();
      return [before, scroller.scrollTop];
    },
    around("x = 11", "!"),
  );
  assert.ok(before > 500 && Math.abs(after - before) < 2, `from ${before} to ${after}`);
  await page.keyboard.type("?");
  assert.equal(await page.$eval("knight-workbench", ({ code }) => code), around("x = 11", "?!"));
});

pageTest("on a phone the verdict comes into view, with its code set as code", async ({ open }) => {
  const page = await openEditor(open, "javascript", { viewport: { width: 320, height: 640 } });
  await paste(page, JAVASCRIPT.replace("+=", "="));
  await page.$eval(">>> #run", (button) => {
    button.scrollIntoView({ block: "end" });
    button.click();
  });
  await shows(page, "[data-mistake=overwrites]");
  assert.equal(await page.$eval(">>> .mistake code", (code) => code.textContent), "=");
  assert.ok(await (await page.$(">>> #report")).isIntersectingViewport({ threshold: 0.99 }));
  assert.equal(await page.$eval("html", (root) => root.scrollWidth - root.clientWidth), 0);
});

pageTest("a solution that hangs on one large input is not told of 8^k", async ({ open }) => {
  const page = await openEditor(open, "javascript");
  const report = await runOutOfTime(
    page,
    JAVASCRIPT.replace("  let grid", "  if (n === 25 && k > 50) for (console.log(k); ; );\n$&"),
    3,
  );
  assert.match(report, /too slow for n = 25.*endless on this input/s);
  assert.doesNotMatch(report, /8\^k/);
});

pageTest("any state kept between calls comes with the call that left it", async ({ open }) => {
  const page = await openEditor(open, "javascript");
  const spoiled = /For n = 3, k = 1.*on a second call.*returned 0\.5.*earlier calls/s;
  const javascript = JAVASCRIPT.replace("return grid.flat()", "return total += grid.flat()");
  assert.match(await run(page, `let total = 0;\n${javascript}`), spoiled);
  await page.select(">>> #language", "python");
  const python = PYTHON.replace(
    "    return sum(map(sum, grid))",
    "    ALL.extend(grid)\n    return sum(map(sum, ALL))",
  );
  assert.match(await run(page, `ALL = []\n${python}`), spoiled);
});
