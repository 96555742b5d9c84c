// <knight-workbench> in a host's own page, from pkg/workbench/.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { knight_probability } from "knight-probability";
import { checkInputs } from "knight-probability/check";
import {
  chromiumTest,
  engineTest,
  pageTest,
  requests,
  route,
  routes,
  startServer,
} from "../../support/browser.js";
import { exampleUnder, POLICY } from "../../support/examples.js";
import { hostWith, runWith, serveFolders, tagsOf, WORKBENCH } from "../../support/own-page.js";
import { codeOf, listing, shows } from "../../support/practice.js";

const RIGHT = listing("forward.js");
const WRONG = RIGHT.replace("r + dr >= 0", "r + dr > 0");
const ENDLESS = "function knightProbability() { for (;;); }";

engineTest("two workbenches leave each other, the document and storage alone", async ({ host }) => {
  const page = await hostWith(host, ...Array(3).fill('language="javascript"'));
  const seen = await page.evaluate(
    async (codes) => {
      const outside = () => [
        document.documentElement.outerHTML,
        document.adoptedStyleSheets.length,
        localStorage.length + sessionStorage.length,
        document.activeElement.tagName,
        scrollY,
      ];
      const before = outside();
      const heard = record("verdictchange");
      await until(() => inWorkbench(".cm-editor"));
      const runs = workbenches.map((one, index) =>
        Object.assign(one, { code: codes[index] }).run(),
      );
      await until(() => /Running/.test(text("#report", workbenches[2])));
      workbenches[2].stop();
      const verdicts = await Promise.all(runs);
      return {
        verdicts: verdicts.map(({ verdict }) => verdict),
        titles: workbenches.map((one) => text("#report strong", one).split(":")[0]),
        heard: heard.length,
        outside: [before, outside()],
      };
    },
    [RIGHT, WRONG, ENDLESS],
  );
  assert.deepEqual(seen.verdicts, ["accepted", "wrong", "stopped"]);
  assert.deepEqual(
    [seen.titles, seen.heard],
    [["Accepted", "Wrong answer with one hop", "Stopped"], 3],
  );
  assert.deepEqual(...seen.outside);
});

chromiumTest("removal ends every worker, and it runs again once it is back", async ({ host }) => {
  const page = await hostWith(host, 'language="javascript"');
  const session = await page.browser().target().createCDPSession();
  const countWorkers = async () =>
    (await session.send("Target.getTargets")).targetInfos.filter(({ type }) => type === "worker")
      .length;
  const one = await page.$("knight-workbench");
  const verdicts = [];
  for (const code of [ENDLESS, RIGHT, RIGHT]) {
    await one.evaluate(
      async (one, code, ends) => {
        document.body.append(one);
        window.running = Object.assign(one, { code }).run();
        await (ends ? running : until(() => /Running/.test(text("#report", one))));
      },
      code,
      code === RIGHT,
    );
    while ((await countWorkers()) === 0) await sleep(20);
    verdicts.push(await one.evaluate(async (one) => one.remove() ?? (await running).verdict));
    // Longer than the pool waits to start a spare.
    await page.evaluate(() => passTime(1200).then(settled));
    while ((await countWorkers()) > 0) await sleep(20);
  }
  assert.deepEqual(verdicts, ["stopped", "accepted", "accepted"]);
});

chromiumTest("removed workbenches are freed, editor and all", async ({ host }) => {
  const page = await hostWith(host, "", "", "");
  const removed = await page.evaluateHandle(async () => {
    const removed = [];
    for (const one of workbenches) {
      await until(() => inWorkbench(".cm-editor"));
      one.remove();
      removed.push(new WeakRef(one));
    }
    await settled();
    return removed;
  });
  await (await page.createCDPSession()).send("HeapProfiler.collectGarbage");
  // CodeMirror keeps a range in the last editor that it measured.
  const alive = await removed.evaluate((refs) => refs.filter((ref) => ref.deref()).length);
  assert.ok(alive <= 1, `${alive} are alive`);
});

engineTest("the editor comes along into another document", async ({ host }) => {
  const page = await hostWith(host, 'language="javascript"');
  await shows(page, ".cm-content");
  const display = await page.evaluate(async () => {
    const [one] = workbenches;
    const frame = document.body.appendChild(document.createElement("iframe"));
    await settled();
    frame.contentDocument.body.append(one);
    await until(() => part(".cm-editor", one));
    return getComputedStyle(part(".cm-editor", one)).display;
  });
  assert.equal(display, "flex");
});

pageTest("two that remember follow each other's edits", async ({ host }) => {
  const page = await hostWith(host, "remember", "remember");
  await shows(page, ".cm-content");
  await page.type(">>> .cm-content", "#A");
  const [first, second] = await page.evaluate(() => workbenches.map(({ code }) => code));
  assert.ok(first.includes("#A") && second === first);
});

pageTest("at any height, the editor and the verdict can be reached", async ({ host }) => {
  const page = await hostWith(host, 'language="javascript"');
  const least = await page.evaluate(async (code) => {
    await Object.assign(workbenches[0], { code }).run();
    const heights = [];
    for (let height = 200; height <= 700; height += 50) {
      workbenches[0].style.height = `${height}px`;
      heights.push(inWorkbench("#editor").offsetHeight, inWorkbench(".results").offsetHeight);
    }
    return Math.min(...heights);
  }, WRONG);
  assert.ok(least >= 80, `${least} px`);
});

pageTest(
  "what is on show before a run looks the same once the styles for results come",
  async ({ host }) => {
    const page = await hostWith(host, 'language="javascript" remember');
    await shows(page, ".cm-content");
    const looks = () =>
      page.$$eval(">>> .toolbar:is([part], :has(#run)) :is(button, select, input, #run *)", (all) =>
        all.map((node) => {
          const { color, backgroundColor, border, font, filter } = getComputedStyle(node);
          return [color, backgroundColor, border, font, filter].join();
        }),
      );
    const before = await looks();
    await runWith(page, { code: RIGHT });
    assert.ok(before.length >= 9);
    assert.deepEqual(await looks(), before);
  },
);

pageTest("each choice of panels shows just those", async ({ host }) => {
  const page = await hostWith(host, 'language="javascript"');
  const wrong = await page.evaluate(async (code) => {
    const [one] = workbenches;
    await Object.assign(one, { code }).run();
    const names = ["editor", "input", "verdict", "cases", "printed", "boards"];
    const wrong = [];
    for (let mask = 1; mask < 2 ** names.length; mask++) {
      one.panels = names.filter((_, index) => (mask >> index) & 1).join(" ");
      await sleep(0);
      const shown = names.filter((name) =>
        inWorkbench(name === "verdict" ? "#report" : `[part=${name}]`).checkVisibility(),
      );
      if (shown.join(" ") !== one.panels) wrong.push([one.panels, shown]);
    }
    return wrong;
  }, `console.log(1);\n${WRONG}`);
  assert.deepEqual(wrong, []);
});

pageTest(
  "a judge's results are drawn with no worker, and an error stays text",
  async ({ host }) => {
    const page = await hostWith(host, 'panels="verdict cases boards"');
    const results = checkInputs.map(() => 1).with(0, { error: "<img src=x> `boom`" });
    const seen = await page.evaluate(async (results) => {
      const heard = record("verdictchange");
      for (const code of ["class A", "class B"]) workbenches[0].code = code;
      const { verdict, language } = await workbenches[0].show(results);
      const drawn = [inWorkbench("#worked canvas").checkVisibility(), inWorkbench("img")];
      return [
        verdict,
        language,
        heard.length,
        inWorkbench("iframe"),
        ...drawn,
        inWorkbench("#report").innerText,
      ];
    }, results);
    assert.match(seen.pop(), /<img src=x> `boom`/);
    assert.deepEqual(seen, ["error", "python", 1, null, true, null]);
    assert.ok(!requests.some((path) => path.includes("python")));
  },
);

pageTest(
  "the docs' page marks a late verdict as old, and tells of a judge that fails",
  async ({ host }) => {
    routes.set("*", serveFolders);
    const recipe = exampleUnder("docs/judge.md", "On the page", "html");
    const page = await host(recipe.replace("workbench/knight-workbench.js", WORKBENCH));
    const report = () => page.$eval(">>> #report", (node) => node.innerText);
    async function submit() {
      const asked = new Promise((resolve) =>
        routes.set("/judge", (_, response) => resolve(response)),
      );
      await page.click("#send");
      return asked;
    }
    await page.type("#code", "right");
    const response = await submit();
    await page.type("#code", " and then broken");
    assert.match(await report(), /Waiting for the judge/);
    response.end(
      JSON.stringify(
        checkInputs.map(({ n, k, row, column }) => knight_probability(n, k, row, column)),
      ),
    );
    await shows(page, "#report strong");
    assert.match(await report(), /^This is old.*Accepted/s);

    (await submit()).writeHead(502).end();
    await page.waitForFunction(() => failure.value.includes("no result"));
    await submit();
    await page.click(">>> #stop");
    await page.waitForFunction(() => inWorkbench("#report").innerText.startsWith("Stopped"));
  },
);

pageTest("after a judge's run, the search is offered only where it can work", async ({ host }) => {
  const page = await hostWith(host, "");
  const results = checkInputs.map(() => 0);
  const offered = await page.evaluate(
    async (results, python, javascript) => {
      const offered = [];
      for (const properties of [
        { code: python },
        { code: python, python: "/any/path/python/" },
        { code: python, panels: "input verdict" },
        { code: javascript, language: "javascript" },
        { code: "class Solution {}", language: "java" },
        { code: "class Solution {};", language: "cpp" },
      ]) {
        const plain = { panels: "verdict cases boards", python: null, language: "python" };
        await Object.assign(workbenches[0], { ...plain, ...properties }).show(results);
        offered.push(Boolean(inWorkbench("#find-fault")));
      }
      return offered;
    },
    results,
    listing("forward.py"),
    WRONG,
  );
  assert.deepEqual(offered, [false, true, true, true, false, false]);
});

pageTest(
  "C++ is taken only with no editor, runs nothing, and keeps a draft of its own",
  async ({ host }) => {
    const page = await hostWith(host, 'language="c++" panels="input verdict" remember');
    const seen = await page.evaluate(async () => {
      const [one] = workbenches;
      one.code = "class Solution {};";
      const refusals = await Promise.all(
        [one.run(), one.findFault()].map((job) => job.catch(({ message }) => message)),
      );
      await settled();
      const buttons = [...one.shadowRoot.querySelectorAll("button")];
      const before = [
        one.language,
        one.error,
        buttons.filter((button) => button.checkVisibility()).length,
      ];
      one.panels = null;
      return {
        refusals,
        before,
        after: [one.language, one.error],
        stored: Object.keys(localStorage),
      };
    });
    for (const message of seen.refusals) assert.match(message, /cannot \w+ C\+\+/);
    assert.deepEqual(seen.before, ["cpp", null, 0]);
    assert.match(seen.after.join(" "), /^python language must be .* cpp if there is no editor/);
    assert.deepEqual(seen.stored, ["knight-probability:draft:cpp"]);
  },
);

pageTest("a wrong python address, or another Pyodide, is named", async ({ host }) => {
  const page = await hostWith(host, "");
  route("/old/pyodide.mjs", 'export const version = "0.26.4"', {
    "content-type": "text/javascript",
  });
  route("/app/pyodide.mjs", "<!doctype html>");
  for (const [python, cause] of [
    ["/nowhere", /no Pyodide came from http:\S+\/nowhere\/.*404/],
    ["/old/", /\/old\/ holds another version of Pyodide, 0\.26\.4.*pyodide@314/],
    ["/app/", /\/app\/ holds is not Pyodide/],
  ]) {
    const { verdict, message } = await page.evaluate(
      (python) => Object.assign(workbenches[0], { python }).run(),
      python,
    );
    assert.equal(verdict, "unavailable");
    assert.match(message, cause);
  }
});

pageTest("a bad attribute or argument gets an error that names it", async ({ host }) => {
  const page = await hostWith(host, 'panels="bords"');
  const messages = await page.evaluate(async () => {
    const [one] = workbenches;
    const shown = inWorkbench("[part=error]").innerText;
    const attempts = [
      () => one.run(),
      () => Object.assign(one, { panels: null, code: 5 }),
      () => one.watch(),
      () => one.watch({ n: 9, k: 1, row: 0, column: 0 }),
      () => one.show([1]),
      () => Object.assign(one, { language: "javascript" }).watch({ n: 3, k: 1, row: 0, column: 0 }),
    ];
    const messages = [shown];
    for (const attempt of attempts)
      messages.push(await (async () => attempt())().catch(({ message }) => message));
    return messages;
  });
  const expected = [
    /^panels must be chosen from .*“bords”/,
    /^panels must be/,
    /^code must be a string, got number/,
    /^watch\(\) needs an input/,
    /^n must be a whole number from 1 to 8, got “9”/,
    /^results must have .*908, got 1/,
    /only Python/,
  ];
  for (const [index, pattern] of expected.entries()) assert.match(messages[index], pattern);
});

pageTest("no run or watch sees what an earlier one changed in Python", async ({ host }) => {
  const page = await hostWith(host, 'panels="printed boards"');
  const code = `import builtins, math, os, sys, types
print(hasattr(builtins, "left"), math.pi == 3, "left" in sys.modules, os.path.exists("left"))
builtins.left, math.pi, sys.modules["left"] = 1, 3, types.ModuleType("left")
open("left", "w").close()
def knight_probability(n, k, row, column): return 1`;
  const printed = await page.evaluate(async (code) => {
    const one = Object.assign(workbenches[0], { code });
    const watch = () => one.watch({ n: 3, k: 1, row: 0, column: 0 });
    const printed = [];
    for (const job of [() => one.run(), watch, watch, () => one.run()]) {
      await job();
      printed.push(inWorkbench("#printed pre").textContent);
    }
    return printed;
  }, code);
  assert.deepEqual(printed, Array(4).fill("False False False False\n"));
});

pageTest("only a module or TypeScript downloads the larger worker", async ({ host }) => {
  const page = await hostWith(host, 'language="javascript" panels="verdict"');
  for (const [code, files] of [
    [RIGHT, ["checker", "javascript-worker", "seal-frame"]],
    [`${RIGHT}\nexport default knightProbability;`, ["typescript-worker"]],
  ]) {
    requests.length = 0;
    const { verdict } = await page.evaluate(
      (code) => Object.assign(workbenches[0], { code }).run(),
      code,
    );
    const fetched = requests.map((path) => path.match(/([a-z-]+)-\w+\.js$/)[1]);
    assert.deepEqual([verdict, fetched.sort()], ["accepted", files]);
  }
});

engineTest("keys typed in the workbench do not reach a host's shortcuts", async ({ host }) => {
  const page = await hostWith(host, 'language="javascript"');
  await shows(page, ".cm-content");
  await page.evaluate(() => {
    workbenches[0].code = "";
    window.heard = new Set();
    for (const type of ["keydown", "keypress", "keyup"])
      document.addEventListener(type, (event) => heard.add(event.key) && event.preventDefault());
  });
  await page.type(">>> .cm-content", "let half = n / 2");
  await page.type(">>> #own-input input", "1");
  await page.keyboard.press("Escape");
  assert.equal(await codeOf(page), "let half = n / 2");
  assert.deepEqual(await page.evaluate(() => [...heard]), ["Escape"]);
});

pageTest("no code or print is left for a translator to change", async ({ host }) => {
  const page = await hostWith(host, "remember");
  const code = `print("words")\n${listing("forward.py").replace("+=", "=")}`;
  const translated = await page.evaluate(async (code) => {
    const [one] = workbenches;
    await Object.assign(one, { code: "# an earlier draft of some length" }).run();
    await Object.assign(one, { code }).run();
    await one.findFault();
    await one.watch({ n: 3, k: 1, row: 0, column: 0 });
    const shown = [...one.shadowRoot.querySelectorAll("pre, code, textarea, .cm-content")];
    return [shown.length > 4, shown.filter((node) => node.translate).map((node) => node.outerHTML)];
  }, code);
  assert.deepEqual(translated, [true, []]);
});

engineTest("a Python on another origin is not blamed on the connection", async ({ host }) => {
  const python = `${await startServer(serveFolders)}/any/path/python/`;
  routes.set("*", serveFolders);
  for (const [headers, cause] of [
    [{}, /does not let this site read its files \(CORS\)/],
    [{ "content-security-policy": POLICY }, /Content Security Policy blocks .*connect-src/],
  ]) {
    const { verdict, message } = await runWith(await host(tagsOf([""]), { headers }), { python });
    assert.equal(verdict, "unavailable");
    assert.match(message, cause);
    assert.doesNotMatch(message, /connection/);
  }
});
