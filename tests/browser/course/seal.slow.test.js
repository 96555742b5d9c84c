// A solution reaches no network, cookie or storage, wherever the workbench is hosted.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inRoot } from "../../../tools/shell.js";
import {
  built,
  documentOf,
  engineTest,
  pageTest,
  requests,
  route,
  routes,
  site,
  startServer,
} from "../../support/browser.js";
import { POLICY } from "../../support/examples.js";
import { hostWith, runWith, serveFolders, tagsOf, WORKBENCH } from "../../support/own-page.js";
import { listing } from "../../support/practice.js";
import { leaveSecrets, PRYING, pryingCall } from "../../support/prying.js";

const RIGHT = { language: "javascript", code: listing("forward.js") };
const LOGIN = { "set-cookie": "login=secret; HttpOnly; SameSite=Lax" };
const leaks = () => requests.filter((path) => path.startsWith("/leak/"));

/** Answers whoever asks, so that only the seal can be what stops a request. */
function serveLeaks(serve) {
  routes.set("*", (request, response) => {
    if (!request.url.startsWith("/leak/")) return serve(request, response);
    const headers = { "content-type": "text/javascript", "access-control-allow-origin": "*" };
    response.writeHead(200, headers).end();
  });
}

async function assertSealed(page, server, languages = ["javascript"]) {
  await page.evaluate(leaveSecrets);
  for (const language of languages) {
    const { verdict } = await runWith(page, { language, code: PRYING[language](server) });
    const printed = await page.evaluate(() => inWorkbench("#printed pre").textContent);
    assert.deepEqual([verdict, printed.match(/worked.*/)?.[0]], ["wrong", "worked: []"], language);
  }
  const traces = await page.evaluate(async () => [await caches.keys(), overheard]);
  assert.deepEqual([leaks(), traces], [[], [["secrets"], []]]);
}

engineTest("the probes do get out of a plain worker", async ({ host, origin }) => {
  serveLeaks(serveFolders);
  const page = await host("", { headers: LOGIN });
  await page.evaluate(leaveSecrets);
  const printed = await page.evaluate(async (call) => {
    const worker = new Worker(URL.createObjectURL(new Blob([`${call}.then(postMessage)`])));
    return (await new Promise((resolve) => worker.addEventListener("message", resolve))).data;
  }, pryingCall(origin));
  for (const way of [
    "fetch",
    "xhr",
    "import",
    "importScripts",
    "nested",
    "indexedDB",
    "caches",
    "leftovers",
  ])
    assert.match(printed, new RegExp(`\\b${way}\\b`));
  for (const way of ["events", "socket"]) assert.ok(leaks().includes(`/leak/${way}`), way);
  assert.deepEqual(await page.evaluate(() => overheard), ["hello"]);
});

for (const [name, headers] of [
  ["no policy", LOGIN],
  ["the documented policy", { ...LOGIN, "content-security-policy": POLICY }],
]) {
  engineTest(`sealed under ${name}`, async ({ host, origin }) => {
    serveLeaks(serveFolders);
    const page = await host(tagsOf([""]), { headers });
    await assertSealed(page, origin, ["javascript", "python"]);
  });
}

engineTest("sealed under a policy that trusts scripts by a nonce", async ({ host, origin }) => {
  serveLeaks(serveFolders);
  const policy = POLICY.replace("script-src", "script-src 'nonce-abcd' 'strict-dynamic'");
  const markup = tagsOf([""]).replace("<script", '<script nonce="abcd"');
  const page = await host(markup, { headers: { ...LOGIN, "content-security-policy": policy } });
  await assertSealed(page, origin, ["javascript", "python"]);
});

engineTest("sealed from a CDN", async ({ host, origin }) => {
  const cdn = await startServer((request, response) =>
    serveFolders(request, response.setHeader("access-control-allow-origin", "*")),
  );
  serveLeaks(serveFolders);
  const page = await host(tagsOf([""], cdn + WORKBENCH), { headers: LOGIN });
  await assertSealed(page, origin, ["javascript", "python"]);
  assert.deepEqual(requests, ["/host.html"]);
});

engineTest("sealed in practice.html's frame", async ({ open, origin }) => {
  serveLeaks(site);
  const other = await startServer((_, response) =>
    response
      .writeHead(200, { "content-type": "text/html" })
      .end(documentOf(`<iframe src="${origin}/practice.html" width=1000 height=600></iframe>`)),
  );
  const page = await open(other);
  const frame = await page.waitForFrame((frame) => frame.url().endsWith("/practice.html"));
  await frame.waitForFunction(() => document.querySelector("knight-workbench")?.run);
  await assertSealed(frame, origin);
});

engineTest(
  "a solution that asks for the network is told why it fails",
  async ({ host, origin }) => {
    const page = await hostWith(host, 'language="javascript"');
    for (const request of [
      `await fetch("${origin}/leak/fetch")`,
      'await fetch("/leak/fetch")',
      `const xhr = new XMLHttpRequest(); xhr.open("GET", "${origin}/leak/xhr", false); xhr.send()`,
    ]) {
      const { message } = await runWith(page, {
        code: `async function knightProbability() { ${request}; }`,
      });
      assert.match(message, /A solution cannot use the network/);
    }
  },
);

const needsLogin = (request, response) =>
  request.headers.cookie ? serveFolders(request, response) : response.writeHead(401).end();
const forOwnPagesOnly = (request, response) =>
  serveFolders(request, response.setHeader("cross-origin-resource-policy", "same-origin"));

engineTest("sealed where the server gives strangers no files", async ({ host, origin }) => {
  for (const serve of [needsLogin, forOwnPagesOnly]) {
    serveLeaks(serve);
    await assertSealed(await host(tagsOf([""]), { headers: LOGIN }), origin);
  }
});

engineTest(
  "where the frame can load no script, nothing runs, and it says why",
  async ({ host }) => {
    routes.set("*", forOwnPagesOnly);
    const page = await host(tagsOf([""]), { headers: { "content-security-policy": POLICY } });
    const { verdict, message } = await runWith(page, RIGHT);
    assert.equal(verdict, "unavailable");
    assert.match(message, /could not load http\S+seal-frame.*any origin, with no login/s);
  },
);

engineTest("where the policy does not hold, nothing runs", async ({ host, origin }) => {
  serveLeaks(serveFolders);
  // An extension that turns policies off has this effect.
  const script = built("seal-frame.js");
  const text = readFileSync(inRoot("dist", script), "utf8");
  route(script.replace("/workbench/", "/any/path/"), text.replace("Content-Security-Policy", "x"));
  const page = await host(tagsOf([""]));
  const code = PRYING.javascript(origin);
  const { verdict, message } = await runWith(page, { language: "javascript", code });
  assert.deepEqual([verdict, leaks()], ["unavailable", []]);
  assert.match(message, /does not keep the seal/);
});

engineTest("a workbench that is in no document runs sealed too", async ({ host }) => {
  const page = await hostWith(host);
  const seen = await page.evaluate(async (right) => {
    const one = document.createElement("knight-workbench");
    const { verdict } = await Object.assign(one, right).run();
    const code = "function knightProbability() { throw origin; }";
    const { message } = await Object.assign(one, { code }).run();
    return [verdict, /null/.test(message), document.querySelector("iframe")];
  }, RIGHT);
  assert.deepEqual(seen, ["accepted", true, null]);
});

pageTest("a frame that has died is told from slowness, and is replaced", async ({ host }) => {
  const page = await hostWith(host, "");
  const verdicts = await page.evaluate(async (right) => {
    const one = Object.assign(workbenches[0], right);
    const verdicts = [(await one.run()).verdict];
    inWorkbench("iframe").remove();
    verdicts.push((await one.run()).verdict);
    one.code = "function knightProbability() { console.log(1); for (;;); }";
    const running = one.run();
    await until(() => inWorkbench("#printed pre")?.textContent);
    inWorkbench("iframe").remove();
    return [...verdicts, (await running).verdict, (await Object.assign(one, right).run()).verdict];
  }, RIGHT);
  assert.deepEqual(verdicts, ["accepted", "accepted", "crashed", "accepted"]);
});
