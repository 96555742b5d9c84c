// The element in other people's pages.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inRoot } from "../../tools/shell.js";
import { chromiumTest, documentOf, pageTest, requests, route, SCRIPT } from "../support/browser.js";

const TAG = '<knight-walk n="5" row="0" column="1" hop="1"></knight-walk>';
const FIRST_HOP = ["1,3", "2,0", "2,2"];
const RELATIVE = documentOf(`<script src="walk.js"></script>${TAG}`);
const bundle = inRoot("pkg/knight-walk.min.js");
const lit = (page) => page.evaluate(() => litSquares());

pageTest("works from a sub-path with no further request", async ({ open }) => {
  route("/a/b/page.html", RELATIVE);
  route("/a/b/walk.js", readFileSync(bundle));
  assert.deepEqual(await lit(await open("/a/b/page.html")), FIRST_HOP);
  assert.deepEqual(requests, ["/a/b/page.html", "/a/b/walk.js"]);
});

pageTest("works from file://", async ({ open }) => {
  const folder = mkdtempSync(join(tmpdir(), "knight-file-"));
  writeFileSync(join(folder, "page.html"), RELATIVE);
  copyFileSync(bundle, join(folder, "walk.js"));
  assert.deepEqual(await lit(await open(pathToFileURL(join(folder, "page.html")).href)), FIRST_HOP);
  rmSync(folder, { recursive: true });
});

pageTest("leaks no global and no style", async ({ host }) => {
  const snapshot = "<script>document.known = Object.getOwnPropertyNames(window)</script>";
  const page = await host(`${snapshot}${SCRIPT}${TAG}`);
  const leaks = await page.evaluate(() => [
    ...Object.keys(window).filter(
      (name) => !document.known.includes(name) && !name.startsWith("__"),
    ),
    ...[...document.styleSheets, ...document.adoptedStyleSheets].map(String),
  ]);
  assert.deepEqual(leaks, []);
});

pageTest("aggressive host CSS changes nothing inside", async ({ host }) => {
  const layout = (page) =>
    page.evaluate(() =>
      [...walk.shadowRoot.querySelectorAll(".frame *")].map((node) =>
        [node.clientWidth, node.clientHeight, getComputedStyle(node).color].join(),
      ),
    );
  const boxed = `${SCRIPT}<div style="width: 600px !important">${TAG}</div>`;
  const css = `<style>html { font-size: 62.5% } body * { font: italic 40px/3 serif !important; color: lime !important; letter-spacing: 9px !important;
    text-transform: uppercase; text-align: right; white-space: pre; direction: rtl; box-sizing: content-box; transition: none !important }
    canvas, button, p, svg { display: none !important }</style>`;
  const plain = await layout(await host(boxed));
  const styled = await host(css + boxed);
  assert.deepEqual(await layout(styled), plain);
  assert.deepEqual(await lit(styled), FIRST_HOP);
});

pageTest("follows its container from 280 px up, also out of a hidden tab", async ({ host }) => {
  const page = await host(
    `${SCRIPT}<div hidden><knight-walk editable n="25" k="1000" hop="999" selected="9,9"></knight-walk></div>`,
  );
  for (const width of [280, 400, 659, 660, 1200]) {
    const seen = await page.evaluate(async (width) => {
      Object.assign(walk.parentNode, { hidden: false, style: `width: ${width}px` });
      await settled();
      return [
        walk.offsetWidth,
        part(".frame").scrollWidth,
        part("canvas").width - part("canvas").clientWidth,
        litSquares().length > 300,
      ];
    }, width);
    assert.deepEqual(seen, [width, width, 0, true]);
  }
});

pageTest("has a width where its parent shrinks to fit, and overflows none", async ({ host }) => {
  const parents = [
    `<dialog open style="border: 0; padding: 0">${TAG}</dialog>`,
    `<div style="display: flex"><p>Text</p><div>${TAG}</div></div>`,
    `<div style="display: flex; flex-direction: column; align-items: center"><div>${TAG}</div></div>`,
    `<div style="display: grid; grid-template-columns: 1fr; width: 300px"><div>${TAG}</div></div>`,
    `<div style="float: right">${TAG}</div>`,
  ];
  const page = await host(SCRIPT + parents.join(""));
  assert.deepEqual(
    await page.$$eval("knight-walk", (walks) => walks.map((walk) => walk.offsetWidth)),
    [480, 480, 480, 300, 480],
  );
});

pageTest("the reserving CSS holds the space that the element takes", async ({ host }) => {
  const widths = [280, 375, 520, 659, 660, 1100];
  const tags = ["", "editable"].flatMap((flag) =>
    widths.map(
      (width) => `<div style="width: ${width}px"><knight-walk ${flag}></knight-walk></div>`,
    ),
  );
  const page = await host(
    `<style>${readFileSync(inRoot("www/site/reserve.css"))}</style>${tags.join("")}`,
  );
  const heights = () =>
    page.$$eval("knight-walk", (walks) => walks.map((walk) => walk.offsetHeight));
  const reserved = await heights();
  await page.addScriptTag({ url: "/knight-walk.min.js" });
  await page.evaluate(() => settled());
  assert.deepEqual(await heights(), reserved);
});

pageTest("repaints when the host's theme changes", async ({ host }) => {
  const page = await host(SCRIPT + TAG);
  const brightness = await page.evaluate(async () => {
    const read = () => [picture().colour(4, 4)[0] > 127, picture().colour(2, 2)[0] > 127];
    const light = read();
    document.documentElement.style.colorScheme = "dark";
    await until(() => !read()[0]);
    const dark = read();
    walk.style.setProperty("--knight-background", "rgb(200 200 200)");
    await until(() => read()[0]);
    return { light, dark };
  });
  assert.deepEqual(brightness, { light: [true, false], dark: [false, true] });
});

pageTest("works under a strict policy with Trusted Types", async ({ host }) => {
  const policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  route(
    "/watch.js",
    "window.violations = []; addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective))",
  );
  const page = await host(`<script src="/watch.js"></script>${SCRIPT}${TAG}`, {
    headers: { "content-security-policy": policy },
  });
  assert.deepEqual(await lit(page), FIRST_HOP);
  const seen = await page.evaluate(() => [
    violations.filter((name) => name !== "img-src"),
    part("canvas").clientWidth,
  ]);
  assert.deepEqual(seen, [[], 480]);
});

pageTest("names the cause where wasm is blocked or missing", async ({ host }) => {
  const shown = (page) =>
    page.evaluate(() =>
      walk.offsetHeight > 0 && text("[part=error]") === walk.error ? walk.error : "",
    );
  const blocked = await host(SCRIPT + TAG, {
    headers: { "content-security-policy": "script-src 'self'" },
  });
  assert.match(await shown(blocked), /Content Security Policy.*wasm-unsafe-eval/);
  const missing = await host(`<script>delete window.WebAssembly</script>${SCRIPT}${TAG}`);
  assert.match(await shown(missing), /WebAssembly is missing.*Chrome 96/);
});

pageTest("twenty on a page are independent", async ({ host }) => {
  const page = await host(SCRIPT + '<knight-walk n="3" k="20"></knight-walk>'.repeat(20));
  const survivals = await page.$$eval("knight-walk", (walks) => {
    for (const [index, walk] of walks.entries()) walk.seek(index);
    return walks.map((walk) => walk.survival);
  });
  assert.deepEqual(
    survivals,
    Array.from({ length: 20 }, (_, hop) => 4 ** -hop),
  );
});

pageTest("runs no frames while paused, off screen or removed, and comes back", async ({ host }) => {
  const page = await host(
    `${SCRIPT}<knight-walk k="1000" speed="10"></knight-walk><div style="height: 4000px"></div>`,
  );
  const seen = await page.evaluate(async () => {
    const element = walk;
    const moves = async (change) => {
      change();
      await settled();
      return (await framesWithin(600)) > 0;
    };
    return [
      await moves(() => {}),
      await moves(() => element.play()),
      await moves(() => scrollTo(0, 3000)),
      await moves(() => scrollTo(0, 0)),
      await moves(() => element.remove()),
      await moves(() => document.body.prepend(element)),
      await moves(() => element.play()),
      litSquares().length > 0,
    ];
  });
  assert.deepEqual(seen, [false, true, false, true, false, false, true, true]);
});

pageTest(
  "a click lands on its square after scrolling, zooming and transforms",
  async ({ host }) => {
    const spacer = '<div style="height: 900px"></div>';
    for (const style of [
      "",
      "zoom: 1.25",
      "zoom: 0.6",
      "transform: scale(0.6) translate(90px, 30px)",
      "transform: rotate(180deg)",
    ]) {
      const page = await host(
        `${SCRIPT}${spacer}<div style="width: 500px; ${style}"><knight-walk row="4" column="3"></knight-walk></div>${spacer}`,
      );
      const [x, y] = await page.evaluate((turned) => {
        part("canvas").scrollIntoView({ block: "center" });
        const box = part("canvas").getBoundingClientRect();
        const [x, y] = pointOf(1, 6);
        return turned ? [box.left + box.right - x, box.top + box.bottom - y] : [x, y];
      }, style.includes("rotate"));
      await page.mouse.click(x, y);
      assert.equal(await page.evaluate(() => walk.selected), "1,6", style);
      await page.close();
    }
  },
);

pageTest("keys act only while it has focus", async ({ host }) => {
  const page = await host(`${SCRIPT}<input autofocus>${TAG}`);
  const press = async () => {
    for (const key of ["PageDown", "ArrowDown"]) await page.keyboard.press(key);
    return page.evaluate(() => [walk.hop, walk.selected]);
  };
  assert.deepEqual(await press(), [1, null]);
  await page.evaluate(() => part("canvas").focus());
  assert.deepEqual(await press(), [2, "0,1"]);
});

chromiumTest("a vertical swipe over the board scrolls the page", async ({ embed }) => {
  const page = await embed("", {
    viewport: { width: 320, height: 400, hasTouch: true, isMobile: true },
  });
  await page.touchscreen.touchStart(160, 330);
  for (let y = 310; y > 100; y -= 20) await page.touchscreen.touchMove(160, y);
  await page.touchscreen.touchEnd();
  await page.waitForFunction(() => scrollY > 100);
  assert.equal(await page.evaluate(() => walk.selected), null);
});

pageTest("index.html works in a sandboxed iframe", async ({ host }) => {
  const page = await host(
    '<iframe sandbox="allow-scripts" width="800" height="640" src="/index.html?n=3&k=2&hop=1"></iframe>',
  );
  const frame = await (await page.$("iframe")).contentFrame();
  await frame.waitForFunction(() => document.querySelector("knight-walk").survival === 0.25);
  const seen = await frame.evaluate(() => {
    const element = document.querySelector("knight-walk");
    element.shadowRoot.querySelector("[aria-label=Step]").click();
    return [element.survival, document.querySelector("header").offsetHeight];
  });
  assert.deepEqual(seen, [0.0625, 0]);
});

pageTest("keeps its styles when moved into another document", async ({ host }) => {
  const page = await host(`${SCRIPT}${TAG}<iframe width="600"></iframe>`);
  const barHeight = await page.evaluate(async () => {
    const element = walk;
    document.querySelector("iframe").contentDocument.body.append(element);
    await element.ready;
    return part(".bar", element).offsetHeight;
  });
  assert.equal(barHeight, 10);
});
