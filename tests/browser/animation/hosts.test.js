// The element in other people's pages.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inRoot } from "../../../tools/shell.js";
import {
  chromiumTest,
  documentOf,
  engineTest,
  pageTest,
  requests,
  route,
  SCRIPT,
} from "../../support/browser.js";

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

engineTest("works from file://", async ({ open }) => {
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

engineTest("aggressive host CSS changes nothing inside", async ({ host }) => {
  const layout = (page) =>
    page.evaluate(() =>
      [...walk.shadowRoot.querySelectorAll(".frame *")].map((node) =>
        [node.clientWidth, node.clientHeight, getComputedStyle(node).color].join(),
      ),
    );
  const boxed = `${SCRIPT}<div style="width: 600px !important">${TAG}</div>`;
  const css = `<style>html { font-size: 62.5% } body * { font: italic 16px/3 serif !important; color: lime !important; letter-spacing: 9px !important;
    text-transform: uppercase; text-align: right; white-space: pre; direction: rtl; box-sizing: content-box; transition: none !important }
    canvas, button, p, svg { display: none !important }</style>`;
  const plain = await layout(await host(boxed));
  const styled = await host(css + boxed);
  assert.deepEqual(await layout(styled), plain);
  assert.deepEqual(await lit(styled), FIRST_HOP);
});

engineTest("repaints when the host's theme changes", async ({ host }) => {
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

engineTest("works under a strict policy with Trusted Types", async ({ host }) => {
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
    walk.offsetHeight,
  ]);
  assert.deepEqual(seen, [[], 540]);
});

engineTest("names the cause where wasm is blocked or missing", async ({ host }) => {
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

engineTest(
  "takes a heat and a font of the host's, and keeps Play on no background",
  async ({ host }) => {
    const page = await host(SCRIPT + TAG);
    await page.evaluate(async () => {
      const becomes = (rgb) => until(() => `${picture().colour(2, 2)}` === rgb);
      walk.style.setProperty("--knight-heat", "white, light-dark(rgb(0, 0, 255), red)");
      await becomes("0,0,255");
      walk.style.setProperty("--knight-heat", "white oklch(0.62796 0.25768 29.234)");
      await becomes("255,0,0");
      walk.style.setProperty("--knight-heat", "#fff #080");
      await becomes("0,136,0");
      await settled();
      walk.style.setProperty("--knight-font", "monospace");
      await until(() => part("canvas").texts[0].font.endsWith("monospace"));
      walk.style.setProperty("--knight-background", "transparent");
    });
    assert.match(
      await page.evaluate(() => part(".ramp").style.borderImageSource),
      /rgb\(0, 136, 0\)\)$/,
    );
    const icon = await (await page.$("knight-walk >>> .primary svg")).screenshot({
      encoding: "base64",
    });
    const contrast = await page.evaluate(async (icon) => {
      const image = await createImageBitmap(
        await (await fetch(`data:image/png;base64,${icon}`)).blob(),
      );
      const context = new OffscreenCanvas(20, 20).getContext("2d");
      context.drawImage(image, 0, 0, 20, 20);
      const green = (at) => context.getImageData(at, at, 1, 1).data[1];
      return Math.abs(green(10) - green(1));
    }, icon);
    assert.ok(contrast > 200, `${contrast}`);
  },
);

engineTest("takes properties set before it was defined, and a second load", async ({ host }) => {
  const early =
    '<script>Object.assign(walk, { n: 3, k: 2, hop: 2, words: { play: "Los" } })</script>';
  const page = await host(`<knight-walk></knight-walk>${early}${SCRIPT}${SCRIPT}`);
  assert.deepEqual(
    await page.evaluate(() => [walk.getAttribute("n"), walk.hop, walk.survival, text(".primary")]),
    ["3", 2, 0.0625, "Los"],
  );
});

pageTest("events leave a shadow root, and play sends one for each hop", async ({ host }) => {
  const page = await host(`${SCRIPT}${TAG}<div></div>`, {
    fakeClock: true,
    viewport: { height: 1200 },
  });
  const log = await page.evaluate(async () => {
    const inner = Object.assign(document.createElement("knight-walk"), { n: 3, k: 2 });
    document.querySelector("div").attachShadow({ mode: "open" }).append(inner);
    await inner.ready;
    const log = record("hopchange", "playchange", "selectedchange");
    inner.play();
    await advance(2000);
    await Object.assign(inner, { selected: "1, 2" }).ready;
    return log.map(([, detail]) => detail);
  });
  assert.deepEqual(log, [
    { playing: true },
    { hop: 1, survival: 0.25 },
    { hop: 2, survival: 0.0625 },
    { playing: false },
    { selected: "1,2" },
  ]);
});

engineTest("plays on through moveBefore()", async ({ host }) => {
  const page = await host(`${SCRIPT}${TAG}<div></div>`, { fakeClock: true });
  const seen = await page.evaluate(async () => {
    walk.play();
    document.querySelector("div").moveBefore(walk, null);
    await advance(1000);
    return [walk.playing, walk.hop];
  });
  assert.deepEqual(seen, [true, 3]);
});

pageTest(
  "a bad attribute is shown as text, over the last good picture or alone",
  async ({ host }) => {
    const page = await host(`${SCRIPT}${TAG}<knight-walk n="<img src=x>"></knight-walk>`);
    const seen = await page.$$eval("knight-walk", async (walks) => {
      await Object.assign(walks[0], { view: "<img src=x>" }).ready;
      return walks.map((walk) => {
        const shown = part("[part=error]", walk);
        return [
          shown.innerText === walk.error,
          shown.offsetHeight > 0,
          shown.childElementCount,
          part("canvas", walk).clientWidth > 0,
        ];
      });
    });
    assert.deepEqual(seen, [
      [true, true, 0, true],
      [true, true, 0, false],
    ]);
  },
);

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

engineTest(
  "runs no frames while paused, off screen or removed, and comes back",
  async ({ host }) => {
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
  },
);

engineTest(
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
  const page = await embed('style="margin-bottom: 900px"', {
    viewport: { width: 320, height: 400, hasTouch: true, isMobile: true },
  });
  await page.touchscreen.touchStart(160, 160);
  for (let y = 140; y > 0; y -= 20) await page.touchscreen.touchMove(160, y);
  await page.touchscreen.touchEnd();
  await page.waitForFunction(() => scrollY > 100);
  assert.equal(await page.evaluate(() => walk.selected), null);
});

engineTest("index.html works in a sandboxed iframe", async ({ host }) => {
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

engineTest("keeps its styles when moved into another document", async ({ host }) => {
  const page = await host(`${SCRIPT}${TAG}<iframe width="600"></iframe>`);
  const rampHeight = await page.evaluate(async () => {
    const element = walk;
    document.querySelector("iframe").contentDocument.body.append(element);
    await element.ready;
    return part(".ramp", element).offsetHeight;
  });
  assert.equal(rampHeight, 10);
});

engineTest(
  "in a pop-up it plays and resizes, though its first window gives no frames",
  async ({ embed }) => {
    const page = await embed('n="3" k="2"');
    const seen = await page.evaluate(async () => {
      const moved = walk;
      const popUp = open("", "", "width=700,height=600");
      await sleep(300);
      // A hidden window does this.
      window.requestAnimationFrame = () => 0;
      for (const Observer of [ResizeObserver, IntersectionObserver])
        Observer.prototype.observe = () => {};
      popUp.document.body.append(moved);
      await moved.ready;
      moved.play();
      await until(() => moved.hop === 2 && !moved.playing);
      await sleep(300);
      moved.style.width = "290px";
      await until(() => picture(moved).side < 290 * popUp.devicePixelRatio);
      const lit = litSquares(moved);
      popUp.close();
      return lit;
    });
    assert.deepEqual(seen, ["0,0", "0,2", "2,0"]);
  },
);

chromiumTest(
  "under forced dark mode, Play, the bar and the legend have a dark page's colours",
  async ({ embed }) => {
    const colours = [];
    for (const enabled of [true, false]) {
      const page = await embed(
        `n="4" hop="1" style="${enabled ? "--knight-text: #222; --knight-background: #fff" : "color-scheme: dark"}"`,
        {
          before: async (page) =>
            (await page.createCDPSession()).send("Emulation.setAutoDarkModeOverride", { enabled }),
        },
      );
      const sample = async (screenshot) => {
        const image = Object.assign(new Image(), { src: `data:image/png;base64,${screenshot}` });
        await image.decode();
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        return [".primary", "i.on-board", "i.just-gone", ".bar", ".ramp", ".on-board svg"].map(
          (name) => {
            const { right, top, height } = part(name).getBoundingClientRect();
            return context.getImageData(right - 4, top + height / 2, 1, 1).data.join();
          },
        );
      };
      colours.push(await page.evaluate(sample, await page.screenshot({ encoding: "base64" })));
    }
    assert.deepEqual(colours[0], colours[1]);
  },
);
