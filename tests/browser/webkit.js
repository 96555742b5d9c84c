// Runs the solver, the element, the editor and its seal once in WebKit, which puppeteer cannot drive.
// Needs Debian's webkit2gtk-driver and a display:
// xvfb-run node --import=./tools/typescript.js tests/browser/webkit.js
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { knight_probability } from "knight-probability";
import { readListing } from "../../tools/build/listings.js";
import { serve } from "../../tools/serve.js";
import { root, say } from "../../tools/shell.js";
import { leaveSecrets, PRYING } from "../support/prying.js";

const { server, url } = await serve(root, 0);
const { server: placeholder, url: driverUrl } = await serve(root, 0);
await once(placeholder.close(), "close");
const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${new URL(driverUrl).port}`], {
  stdio: "ignore",
});
let session = "session";
const leaks = [];
server.prependListener("request", ({ url }) => url.startsWith("/leak/") && leaks.push(url));

async function ask(path, body, method = body ? "POST" : "GET") {
  const response = await fetch(driverUrl + session + path, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

/** `body` is that of an async function, with `walk`, `part` and `until` at hand. */
const inPage = (body, ...args) =>
  ask("/execute/sync", {
    args,
    script: `const walk = document.querySelector("knight-walk"), part = (selector) => walk.shadowRoot.querySelector(selector);
      const until = async (holds) => { while (!holds()) await new Promise((resolve) => setTimeout(resolve, 20)); };
      return customElements.whenDefined("knight-walk").then(() => walk.ready).then(async () => { ${body} });`,
  });

try {
  const isListening = () => fetch(`${driverUrl}status`).catch(() => false);
  while (driver.exitCode === null && !(await isListening())) await sleep(20);
  const { sessionId, capabilities } = await ask("", {
    capabilities: { alwaysMatch: { timeouts: { script: 90_000 } } },
  });
  session += `/${sessionId}`;
  say(`${capabilities.browserName} ${capabilities.browserVersion}`);
  await ask("/window/rect", { width: 1280, height: 800 });

  await ask("/url", { url: `${url}dist/index.html?n=7&k=6&row=0&column=5&speed=3` });
  const answer = await inPage(
    'return String((await import("/pkg/index.js")).knight_probability(25, 100, 12, 12))',
  );
  assert.equal(Number(answer), knight_probability(25, 100, 12, 12));
  const survival = await inPage(
    "walk.play(); await until(() => walk.hop === 6); return String(walk.survival)",
  );
  assert.equal(Number(survival), knight_probability(7, 6, 0, 5));

  const [x, y] =
    await inPage(`const { left, top, width, height } = part("canvas").getBoundingClientRect();
    return [left + width / 2 + 0.28 * height, top + 0.25 * height].map(Math.round)`);
  const click = [
    { type: "pointerMove", x, y },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  await ask("/actions", { actions: [{ type: "pointer", id: "mouse", actions: click }] });
  assert.equal(await inPage("await until(() => walk.selected); return walk.selected"), "1,5");
  await inPage(`const red = () => part("canvas").getContext("2d").getImageData(part("canvas").width / 2, 40, 1, 1).data[0], before = red();
    document.documentElement.style.colorScheme = "dark"; await until(() => red() !== before)`);

  for (const [language, file] of [
    ["javascript", "forward.js"],
    ["python", "forward.py"],
  ]) {
    const stored = { language, [`draft:${language}`]: readListing(file) };
    await inPage(
      `for (const [name, value] of Object.entries(arguments[0]))
        localStorage.setItem("knight-probability:" + name, JSON.stringify({ version: 1, value }))`,
      stored,
    );
    await ask("/url", { url: `${url}dist/problem.html` });
    const report = await inPage(
      `const workbench = document.querySelector("knight-workbench").shadowRoot;
      workbench.querySelector("#run").click();
      await until(() => workbench.querySelector("#report strong") && workbench.querySelector(".cm-editor"));
      return workbench.querySelector("#report").textContent`,
    );
    assert.match(report, /^Accepted/);
  }

  // Each way out is tried at this test's own server.
  const printed = await inPage(
    `const workbench = document.querySelector("knight-workbench"), printed = [];
    await (${leaveSecrets})();
    for (const [language, code] of arguments[0]) {
      await Object.assign(workbench, { language, code }).run();
      printed.push(workbench.shadowRoot.querySelector("#printed pre").textContent.match(/worked.*/)[0]);
    }
    return printed`,
    Object.entries(PRYING).map(([language, codeFor]) => [language, codeFor(new URL(url).origin)]),
  );
  assert.deepEqual([printed, leaks], [["worked: []", "worked: []"], []]);
  say("All is well");
} finally {
  await ask("", undefined, "DELETE").catch(() => {});
  driver.kill();
  server.close().closeAllConnections();
}
