// One browser for a test file, and one loopback server for each test. TEST_BROWSER chooses the browser.
// With TEST_ENGINE_ONLY, only the tests whose outcome can depend on the browser are run.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { parse } from "node:path";
import { after, test } from "node:test";
import sirv from "sirv";
import { inRoot } from "../../tools/shell.js";
import { launch } from "../../tools/test/browsers.js";
import { installFakeClock } from "./fake-clock.js";
import { installProbes } from "./probes.js";
import { installTimeSkipping } from "./skip-time.js";

export const browserName = process.env.TEST_BROWSER ?? "chromium";
/** Firefox reports these console messages as page errors, though nothing was thrown. */
const FIREFOX_NOTICE =
  /^(Content-Security-Policy:|Loading module from|Cross-Origin Request|Firefox can’t establish|downloadable font|The resource at)/;
export const SCRIPT = '<script src="/knight-walk.min.js"></script>';

/** Paths that the current test answers itself, with * for all others, and the paths that it has been asked for. */
export const routes = new Map();
export const requests = [];

const FILES = readdirSync(inRoot("dist"), { recursive: true });
/** Where the build has put a file for the site's pages. */
export function built(name) {
  const { name: stem, ext } = parse(name);
  const pattern = new RegExp(`^(python/.*/${stem}|(workbench/)?${stem}-\\w{8})${ext}$`);
  return `/${FILES.find((file) => pattern.test(file)) ?? assert.fail(`dist/ lacks ${name}`)}`;
}

export const site = sirv(inRoot("dist"), { dev: true, etag: true });
let launching;
after(async () => (await launching)?.close());

/** A port is an origin, so a server of its own gives a test its own storage and cache. */
const servers = [];
function answer(request, response) {
  const [path] = request.url.split("?");
  if (path !== "/favicon.ico") requests.push(path);
  (routes.get(path) ?? routes.get("*") ?? site)(request, response);
}
export async function startServer(listener = answer) {
  const server = createServer(listener);
  // Kept open until the end, so that no later test is given the same port.
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}
after(() => {
  for (const server of servers) server.close().closeAllConnections();
});

export function route(path, body, headers = {}) {
  const type = path.endsWith(".js") ? "text/javascript" : "text/html";
  routes.set(path, (_, response) =>
    response.writeHead(200, { "content-type": `${type}; charset=utf-8`, ...headers }).end(body),
  );
}

/** Leaves a path unanswered until `release()`. `asked` resolves when the request has come. */
export function holdBack(path, serve = site) {
  const held = {};
  const released = new Promise((release) => Object.assign(held, { release }));
  held.asked = new Promise((onAsked) =>
    routes.set(path, (...exchange) => {
      onAsked();
      released.then(() => serve(...exchange));
    }),
  );
  return held;
}

export const documentOf = (body) =>
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Host</title><body>${body}`;

/** A test for every browser. It has its own storage, and fails on any uncaught error in its pages. */
export function engineTest(name, body, skip = false) {
  test(name, { timeout: 300_000, skip }, async () => {
    launching ??= launch(browserName);
    const context = (await launching).defaultBrowserContext();
    const origin = await startServer();
    const pages = [];
    const errors = [];
    routes.clear();
    requests.length = 0;

    async function open(path, { viewport, before, media, fakeClock, ready = true } = {}) {
      const page = await context.newPage();
      pages.push(page);
      page.on("pageerror", (error) => errors.push(error.message));
      await page.setViewport({ width: 1280, height: 720, ...viewport });
      if (media) {
        const features = Object.entries(media).map(([name, value]) => ({ name, value }));
        await (await page.createCDPSession()).send("Emulation.setEmulatedMedia", { features });
      }
      await page.evaluateOnNewDocument(installProbes);
      await page.evaluateOnNewDocument(fakeClock ? installFakeClock : installTimeSkipping);
      await before?.(page);
      await page.goto(new URL(path, origin).href);
      if (ready) await page.evaluate(() => settled());
      return page;
    }

    function host(markup, { headers, ...options } = {}) {
      route("/host.html", documentOf(markup), headers);
      return open("/host.html", options);
    }
    const embed = (attributes = "", options = {}) =>
      host(`${SCRIPT}<knight-walk ${attributes}></knight-walk>`, options);

    try {
      await body({ open, host, embed, context, origin });
      assert.deepEqual(
        errors.filter((message) => !FIREFOX_NOTICE.test(message)),
        [],
      );
    } finally {
      for (const page of pages) if (!page.isClosed()) await page.close();
    }
  });
}

/** For our own logic, which one browser is enough to test. */
export const pageTest = process.env.TEST_ENGINE_ONLY ? () => {} : engineTest;

/** One browser sweeps every case. The others, which show whether engines differ, take every third. */
export const swept = (cases) =>
  cases.filter((_, index) => !process.env.TEST_ENGINE_ONLY || index % 3 === 0);

/** For what only Chromium's protocol can emulate or measure. Other browsers list it as skipped. */
export const chromiumTest = (name, body) =>
  engineTest(name, body, browserName !== "chromium" && "needs Chromium's protocol");
