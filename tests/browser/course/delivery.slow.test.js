// What the practice page does when the network, the cache or the host's policy fails it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { inRoot } from "../../../tools/shell.js";
import {
  built,
  engineTest,
  holdBack,
  pageTest,
  requests,
  routes,
  site,
} from "../../support/browser.js";
import { POLICY, TRUSTED_TYPES } from "../../support/examples.js";
import { listing, openEditor, paste, reportOf, run, shows } from "../../support/practice.js";

const ACCEPTED = /^Accepted/;
const PYTHON = listing("forward.py");
const JAVASCRIPT = listing("forward.js");

const drop = (request) => request.socket.destroy();
const notFound = (_, response) => response.writeHead(404).end();
const cachedForever = (body) => (_, response) =>
  response.writeHead(200, { "cache-control": "max-age=31536000, immutable" }).end(body);
const underPolicy = (policy) =>
  routes.set("*", (request, response) =>
    site(request, response.setHeader("content-security-policy", policy)),
  );

async function retry(page) {
  routes.clear();
  await page.click(">>> #report button");
  return reportOf(page);
}

pageTest("JavaScript: each failed download says so, and Retry works", async ({ open }) => {
  for (const [file, fault, cause] of [
    ["checker.js", drop, /checker\.js did not load/],
    ["checker.js", cachedForever("<html>"), /checker\.js did not load/],
    ["checker.js", notFound, /404.*reload/],
    ["javascript-worker.js", drop, /download failed/],
    ["javascript-worker.js", cachedForever("<html>"), /SyntaxError/],
    ["javascript-worker.js", notFound, /404.*reload/],
    ["seal-frame.js", drop, /download failed/],
    ["seal-frame.js", cachedForever(""), /frame that seals a solution off could not load/],
    ["seal-frame.js", notFound, /404.*reload/],
  ]) {
    const page = await openEditor(open, "javascript");
    await (await page.createCDPSession()).send("Network.clearBrowserCache");
    routes.set(built(file), fault);
    const report = await run(page, JAVASCRIPT);
    assert.match(report, /^Could not start/);
    assert.match(report, cause);
    assert.match(await retry(page), ACCEPTED);
    await page.close();
  }
});

pageTest(
  "without the editor's script the line still shows, and it is tried again",
  async ({ open }) => {
    routes.set(built("code-mirror.js"), drop);
    const page = await open("/problem.html#practice");
    await page.$eval("knight-workbench", (one, code) => Object.assign(one, { code }), PYTHON);
    await page.click(">>> #watch");
    await shows(page, "#trace figure");
    await page.click(">>> #trace [aria-label=Step]");
    const line = await page.$(">>> .current-line");
    assert.ok(await line.isIntersectingViewport());
    assert.match(await line.evaluate((node) => node.innerText), /\d+.*\w+/s);

    routes.clear();
    await page.click(">>> #watch");
    await shows(page, ".cm-line.lit");
  },
);

pageTest("an editor that arrives late does not scroll the page", async ({ open }) => {
  const page = await open("/problem.html", { viewport: { width: 375, height: 700 } });
  const shift = await page.evaluate(async () => {
    inWorkbench("#run").scrollIntoView({ block: "center" });
    const before = inWorkbench("#run").getBoundingClientRect().top;
    await until(() => inWorkbench(".cm-editor"));
    await settled();
    return inWorkbench("#run").getBoundingClientRect().top - before;
  });
  assert.equal(shift, 0);
});

pageTest("an editor that arrives late keeps the selection, and shows it", async ({ open }) => {
  routes.set(built("code-mirror.js"), drop);
  const page = await open("/problem.html#practice");
  const code = `${"# a line\n".repeat(80)}abcd`;
  await page.$eval("knight-workbench", (one, code) => Object.assign(one, { code }), code);
  routes.clear();
  await page.evaluate(async ({ length }) => {
    inWorkbench("textarea").focus();
    inWorkbench("textarea").setSelectionRange(length - 2, length, "backward");
    // Each job tries the editor again.
    await until(() => inWorkbench(".cm-editor") || inWorkbench("#try").click());
    await settled();
  }, code);
  const lastLine = await page.$(">>> .cm-line:last-child");
  assert.equal(await lastLine.evaluate((line) => line.textContent), "abcd");
  assert.ok(await lastLine.isIntersectingViewport({ threshold: 0.9 }));
  await page.keyboard.down("Shift");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.up("Shift");
  await page.keyboard.press("Backspace");
  assert.equal(await page.$eval("knight-workbench", (one) => one.code), code.slice(0, -3));
});

pageTest("the site has one copy of CodeMirror and of Sucrase", () => {
  const scripts = readdirSync(inRoot("dist"), { recursive: true }).filter((file) =>
    file.endsWith(".js"),
  );
  const holding = (text) =>
    scripts.filter((file) => readFileSync(inRoot("dist", file), "utf8").includes(text));
  assert.deepEqual(
    ["cm-gutterElement", "interopRequireWildcard"].map((text) =>
      holding(text).map((file) => `/${file}`),
    ),
    [[built("code-mirror.js")], [built("typescript-worker.js")]],
  );
});

pageTest("a slow download is not the solution's time, and Stop ends the wait", async ({ open }) => {
  const page = await openEditor(open, "javascript");
  const worker = holdBack(built("javascript-worker.js"));
  await paste(page, JAVASCRIPT);
  await page.click(">>> #run");
  await page.click(">>> #stop");
  assert.equal(await reportOf(page), "Stopped");
  await page.click(">>> #run");
  await shows(page, "iframe");
  await page.evaluate(() => passTime(4000));
  worker.release();
  assert.match(await reportOf(page), ACCEPTED);
});

pageTest("Python: a stall or a bad cached file says so, and Retry works", async ({ open }) => {
  const page = await openEditor(open);
  const library = holdBack(built("python_stdlib.zip"));
  await paste(page, PYTHON);
  await page.click(">>> #run");
  await library.asked;
  await page.waitForNetworkIdle({ concurrency: 1, idleTime: 100 });
  // The other files may still be being read, and each piece starts the wait anew.
  await page.evaluate(() => until(() => inWorkbench("#report strong") || jumpTime(15_000)));
  assert.match(await reportOf(page), /^Could not start.*stalled/s);

  // Valid, but it imports what Pyodide does not offer.
  const unlinkable = Buffer.from("0061736d01000000010401600000020701016101620000", "hex");
  for (const [file, body] of [
    ["pyodide.asm.wasm", unlinkable],
    ["python_stdlib.zip", "not a zip"],
  ]) {
    routes.clear();
    routes.set(built(file), cachedForever(body));
    assert.match(await run(page), /^Could not start.*Python needs Chrome/s);
  }
  routes.clear();
  // Held back, since a quick download ends before its progress is drawn.
  const again = holdBack(built("python_stdlib.zip"));
  await page.click(">>> #report button");
  await page.evaluate(() =>
    until(() => /Downloading Python… [\d.]+ of 13\.\d MB/.test(inWorkbench("#report").textContent)),
  );
  again.release();
  assert.match(await reportOf(page), ACCEPTED);
});

engineTest(
  "under the documented policy, languages run, and outlast the server",
  async ({ open }) => {
    underPolicy(POLICY);
    const page = await openEditor(open);
    const violations = await page.evaluateHandle(() => {
      const blocked = [];
      addEventListener("securitypolicyviolation", ({ blockedURI }) => blocked.push(blockedURI));
      return blocked;
    });
    for (const offline of [false, true]) {
      if (offline) routes.set("*", drop);
      requests.length = 0;
      await page.select(">>> #language", "python");
      assert.match(await run(page, PYTHON), ACCEPTED);
      await page.select(">>> #language", "typescript");
      assert.match(await run(page, listing("forward.ts")), ACCEPTED);
    }
    assert.deepEqual([requests, await violations.jsonValue()], [[], []]);
    assert.equal(
      await page.$eval(">>> .cm-scroller", (node) => getComputedStyle(node).display),
      "flex",
    );
  },
);

engineTest(
  "with Trusted Types as documented, every language runs, and the frame has its code",
  async ({ open }) => {
    underPolicy(`${POLICY}; ${TRUSTED_TYPES}`);
    const page = await openEditor(open);
    const refuses = () => {
      try {
        document.createElement("p").innerHTML = "text";
      } catch {
        return true;
      }
    };
    assert.ok(await page.evaluate(refuses));
    for (const [language, code] of Object.entries({
      python: PYTHON,
      javascript: JAVASCRIPT,
      typescript: listing("forward.ts"),
    })) {
      await page.select(">>> #language", language);
      assert.match(await run(page, code), ACCEPTED);
    }
    assert.match(
      await run(page, "const knightProbability = () => fetch('/account')"),
      /cannot use the network/,
    );
    await (await open("/?pace=square&code=java")).waitForSelector(".lit");
  },
);

pageTest(
  "a list of policies that lacks ours is no obstacle, unless they are required",
  async ({ open }) => {
    underPolicy(`${POLICY}; trusted-types lit-html`);
    assert.match(await run(await openEditor(open, "javascript"), JAVASCRIPT), ACCEPTED);
  },
);

pageTest("a server that is busy is not blamed on how Python is hosted", async ({ open }) => {
  routes.set(built("pyodide.mjs"), (_, response) => response.writeHead(503).end());
  assert.match(
    await run(await openEditor(open), PYTHON),
    /answered 503\)\. Try again in a moment\./,
  );
});

engineTest("a stricter policy is named as the cause", async ({ open }) => {
  for (const [language, allowed, stricter, blocked] of [
    ["javascript", "worker-src blob:", "worker-src 'self'", /blob.*worker-src/],
    ["javascript", "'self' blob:", "'self'", /blob.*script-src/],
    ["python", "'self' blob:", "'self'", /blob.*script-src/],
    ["javascript", "connect-src 'self'", "connect-src 'none'", /connect-src/],
    ["javascript", "'wasm-unsafe-eval'", "", /wasm/],
  ]) {
    underPolicy(POLICY.replace(allowed, stricter));
    const page = await openEditor(open, language);
    const report = await run(page);
    assert.match(report, /^Could not start.*Content Security Policy/s);
    assert.match(report, blocked);
    await page.close();
  }
});

pageTest("the site serves the package's workbench, byte for byte", () => {
  const files = readdirSync(inRoot("pkg/workbench"));
  const entry = built("knight-workbench.js");
  const assertSame = (served, packed) =>
    assert.ok(readFileSync(inRoot("dist", served)).equals(readFileSync(inRoot(packed))), served);
  assert.equal(readdirSync(inRoot("dist/workbench")).length, files.length + 1);
  for (const file of files) assertSame(`workbench/${file}`, `pkg/workbench/${file}`);
  assertSame(entry, "pkg/workbench/knight-workbench.js");
  for (const page of ["problem.html", "practice.html"])
    assert.ok(readFileSync(inRoot("dist", page), "utf8").includes(`src="${entry.slice(1)}"`), page);
});

pageTest("all that the pages load is named by its content, or its version", () => {
  const files = readdirSync(inRoot("dist"), { recursive: true });
  const mayChange = files.filter((file) => !/-[A-Z\d]{8}\.\w+$|^python\/[\d.]+/.test(file));
  assert.deepEqual(mayChange.sort(), [
    "NOTICES.txt",
    "heatmap.html",
    "heatmap.js",
    "index.html",
    "knight-walk.min.js",
    "pkg",
    "pkg/index.js",
    "pkg/wasm.js",
    "practice.html",
    "problem.html",
    "python",
    "workbench",
    "workbench/NOTICES.txt",
    "workbench/knight-workbench.d.ts",
    "workbench/knight-workbench.js",
  ]);
  for (const page of files.filter((file) => file.endsWith(".html")))
    assert.doesNotMatch(
      readFileSync(inRoot("dist", page), "utf8"),
      /knight-(walk\.min|workbench)\.js"><\/script>/,
    );
});

pageTest("a lazy file imports only what its page has loaded, so that Retry can mend it", () => {
  const chunksOf = (name) =>
    readFileSync(inRoot("dist", built(name)), "utf8").match(/chunk-\w+\.js/g) ?? [];
  for (const [lazy, loaded] of [
    ["checker.js", "knight-workbench.js"],
    ["code-mirror.js", "knight-workbench.js"],
    ["figures.js", "problem.js"],
  ]) {
    const missing = chunksOf(lazy).filter((chunk) => !chunksOf(loaded).includes(chunk));
    assert.deepEqual(missing, [], lazy);
  }
});
