// Runs the docs' HTML and CSS examples.
import assert from "node:assert/strict";
import { launch } from "../../tools/test/browsers.js";
import { browserName, documentOf, engineTest, pageTest, route } from "../support/browser.js";
import { examplesIn, exampleUnder } from "../support/examples.js";

const example = (heading, language = "html") =>
  exampleUnder("docs/embedding.md", heading, language);

pageTest("the one tag, and its theme", async ({ host }) => {
  for (const markup of [...examplesIn("README.md", "html"), example("One tag")]) {
    const page = await host(`<style>${example("Colours and font", "css")}</style>${markup}`);
    const seen = await page.evaluate(() => [
      litSquares(),
      picture().colour(0, 0),
      getComputedStyle(part(".dot")).stroke,
    ]);
    assert.deepEqual(seen, [["0,0"], [0, 0, 128], "rgb(0, 128, 128)"]);
  }
});

pageTest("the one tag needs no more than the docs' policy", async ({ host }) => {
  const [, policy] = example("Content Security Policy", "text").trim().split(": ");
  const page = await host(example("One tag"), { headers: { "content-security-policy": policy } });
  assert.deepEqual(await page.evaluate(() => [litSquares(), walk.offsetHeight]), [["0,0"], 540]);
});

pageTest("a board with the host's own buttons", async ({ host }) => {
  const page = await host(example("Your own controls"));
  await page.click("button");
  assert.equal(await page.$eval("output", (output) => output.value), "hop 1: 0.25 on 2 squares");
});

engineTest(
  "a host's own listing is lit by CSS at each step, and fits a phone",
  async ({ host }) => {
    const page = await host(example("Square by square"), { viewport: { width: 360, height: 553 } });
    const steps = await page.evaluate(() =>
      Array.from({ length: 7 }, () => {
        const lit = [...document.querySelectorAll("pre span")].filter(
          (span) => getComputedStyle(span).backgroundColor !== "rgba(0, 0, 0, 0)",
        );
        const seen = `${lit.map((span) => span.className)} ${walk.phase} ${walk.square}`;
        walk.step();
        return seen;
      }),
    );
    assert.deepEqual(steps, [
      "start start null",
      "square square 0,0",
      "swap swap null",
      "square square 1,2",
      "square square 2,1",
      "swap swap null",
      "answer answer null",
    ]);
    const spill = await page.$eval("html", (root) => [root.scrollWidth, root.scrollHeight]);
    assert.deepEqual(spill, [360, 553]);
    for (let width = 296; width <= 360; width += 4) {
      await page.setViewport({ width, height: 553 });
      assert.ok(
        await page.evaluate(() => settled().then(() => inView(part(".primary")))),
        `${width}`,
      );
    }
  },
);

pageTest("another language", async ({ host }) => {
  const page = await host(example("Another language"));
  assert.equal(
    await page.evaluate(() => part("[part=readout]").innerText.replace(/\s+/g, " ")),
    "Zug 1 von 1 Noch auf dem Brett: 0,375 auf dem Brett gerade gefallen weg 5 der 8 Züge führen vom Brett, also bleibt 0,375. Die Antwort ist 0,375.",
  );
});

engineTest(
  "the placeholder holds the element's space, and its fallback shows until the script comes",
  async ({ host }) => {
    const tag = "<knight-walk><div>Fallback</div></knight-walk>";
    for (const viewport of [
      { width: 1280, height: 720 },
      { width: 390, height: 500 },
      { width: 844, height: 340 },
    ]) {
      const page = await host(`<style>${example("Size", "css")}</style>${tag}`, { viewport });
      const look = () => [walk.offsetHeight, walk.firstChild.checkVisibility()];
      const before = await page.evaluate(look);
      await page.addScriptTag({ url: "/knight-walk.min.js" });
      await page.evaluate(() => settled());
      const height = viewport.width === 844 ? 316 : 540;
      assert.deepEqual(
        [before, await page.evaluate(look)],
        [
          [height, true],
          [height, false],
        ],
      );
    }
  },
);

async function frameIn(page) {
  const frame = await (await page.$("iframe")).contentFrame();
  await frame.waitForFunction(() => document.querySelector("knight-walk").survival < 1);
  return frame;
}

engineTest("the iframe fits a phone and a column, with Play in view", async ({ host }) => {
  for (const [width, height] of [
    [360, 640],
    [696, 720],
  ]) {
    const page = await host(example("In an iframe"), { viewport: { width, height } });
    const [hop, right, bottom] = await (await frameIn(page)).$eval("knight-walk", (walk) => {
      const { right, bottom } = walk.shadowRoot.querySelector(".primary").getBoundingClientRect();
      return [walk.hop, innerWidth - right, innerHeight - bottom];
    });
    assert.ok(hop === 2 && right > 0 && bottom > 0);
    const spill = await page.$eval("html", (root) => [
      root.scrollWidth - innerWidth,
      root.scrollHeight - innerHeight,
    ]);
    assert.ok(
      spill.every((pixels) => pixels <= 0),
      `${spill}`,
    );
  }
});

engineTest(
  "on a dark system the iframe is light unless asked, and the page itself dark",
  async ({ origin }) => {
    const browser = await launch(browserName, { darkSystem: true });
    const background = () => getComputedStyle(document.body).backgroundColor;
    try {
      const page = await browser.newPage();
      await page.goto(`${origin}/index.html?n=3`);
      const colours = [await page.evaluate(background)];
      for (const extra of ["?", "?theme=dark&"]) {
        route("/host.html", documentOf(example("In an iframe").replace("?", extra)));
        await page.goto(`${origin}/host.html`);
        colours.push(await (await frameIn(page)).evaluate(background));
      }
      assert.deepEqual(colours, ["rgb(15, 17, 23)", "rgb(255, 255, 255)", "rgb(23, 26, 35)"]);
    } finally {
      await browser.close();
    }
  },
);
