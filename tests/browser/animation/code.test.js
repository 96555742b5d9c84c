// index.html?code=…
import assert from "node:assert/strict";
import { listings } from "knight-probability/listings";
import { built, engineTest, pageTest, requests } from "../../support/browser.js";
import { exampleUnder } from "../../support/examples.js";

/** Runs in the page. */
const panel = () => ({
  message: document.querySelector(".code-message").textContent,
  source: document.querySelector(".code:not([hidden])")?.textContent,
  lit: [...document.querySelectorAll(".code:not([hidden]) code > *")].flatMap((line, index) =>
    line.matches(".lit") ? index + 1 : [],
  ),
});

async function openWithCode(open, query, options) {
  const page = await open(`/?${query}`, options);
  await page.waitForSelector(".code-panel");
  return page;
}

pageTest("every language shows its listing for each view, lit at each step", async ({ open }) => {
  for (const language of new Set(listings.map((listing) => listing.language))) {
    const page = await openWithCode(open, `n=1&k=1&pace=square&code=${language}`);
    for (const [view, approach] of [
      ["position", "forward"],
      ["survival", "backward"],
    ]) {
      const listing = listings.find(
        (one) => one.language === language && one.approach === approach,
      );
      await page.evaluate((view) => Object.assign(walk, { view, hop: 0, substep: 0 }).ready, view);
      for (const phase of ["start", "square", "swap", "answer"]) {
        const { message, source, lit } = await page.evaluate(panel);
        assert.deepEqual(
          [source, lit],
          [
            listing?.source.split("\n\n# For a judge")[0].replaceAll("\t", "    "),
            listing?.lines[phase] ?? [],
          ],
        );
        assert.match(message, listing ? /^$/ : /^There is no \S+ listing for the survival view/);
        await page.evaluate(() => walk.step());
      }
    }
    await page.close();
  }
});

pageTest(
  "a link lights its own step, keeps its code, and by hop lights nothing",
  async ({ open }) => {
    const { lines } = listings.find(({ language }) => language === "cpp");
    for (const [place, phase] of [
      ["substep=1", "square"],
      ["hop=1", "swap"],
      ["hop=2&substep=1", "answer"],
    ]) {
      const page = await openWithCode(open, `n=3&k=2&pace=square&code=C++&${place}`);
      assert.deepEqual((await page.evaluate(panel)).lit, lines[phase]);
      await page.evaluate(() => Object.assign(walk, { pace: "hop" }).ready);
      await page.waitForFunction(() => !location.search.includes("pace"));
      const copy = await openWithCode(open, await page.evaluate(() => location.search.slice(1)));
      for (const { source, lit } of [await page.evaluate(panel), await copy.evaluate(panel)])
        assert.deepEqual([/std::vector/.test(source), lit], [true, []]);
    }
  },
);

pageTest("an unknown language is named as text, and the walk still shows", async ({ open }) => {
  const page = await openWithCode(open, `n=3&code=${encodeURIComponent("<b>Cobol")}`);
  assert.match(
    (await page.evaluate(panel)).message,
    /^code must be one of python, .*“<b>Cobol”\.$/,
  );
  assert.deepEqual(await page.evaluate(() => litSquares()), ["0,0"]);
});

pageTest("without code, none of it is downloaded", async ({ open }) => {
  await open("/?n=3&pace=square");
  assert.ok(!requests.includes(built("code.js")) && !requests.includes(built("code.css")));
});

engineTest(
  "in the docs' frame, the boards and the lit lines are in view together",
  async ({ host }) => {
    const page = await host(exampleUnder("docs/embedding.md", "Code in the frame", "html"));
    const frame = await (await page.$("iframe")).contentFrame();
    await frame.waitForSelector(".lit");
    for (const [width, height] of [
      ...[280, 300, 311, 312, 320, 328, 336, 344].flatMap((column) => [
        [column + 16, 600],
        [column + 16, 667],
      ]),
      [700, 720],
      [844, 340],
      [1280, 720],
    ]) {
      await page.setViewport({ width, height });
      const hidden = await frame.evaluate(async () => {
        const walk = document.querySelector("knight-walk");
        for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
        walk.step();
        await walk.ready;
        const within = (node, box) => {
          const [inner, outer] = [node, box].map((one) => one.getBoundingClientRect());
          return inner.top >= outer.top && inner.bottom <= Math.min(outer.bottom, innerHeight) + 1;
        };
        return [
          ...[...walk.shadowRoot.querySelectorAll("canvas, .primary")].filter(
            (node) => !within(node, walk),
          ),
          ...[...document.querySelectorAll(".lit")].filter(
            // In the narrowest frames, a step's lines wrap to more than the listing can show.
            (line) => innerWidth >= 312 && !within(line, line.closest("pre")),
          ),
        ].map((node) => node.tagName);
      });
      assert.deepEqual(hidden, [], `${width}×${height}`);
    }
  },
);

pageTest("the page offers the code, and keeps its language in the address", async ({ open }) => {
  const page = await open("/?n=3&k=2");
  await page.click("#show-code");
  await page.waitForSelector(".lit");
  await page.keyboard.press(" ");
  assert.ok(await page.evaluate(() => walk.playing));
  await page.select("#code select", "go");
  await page.waitForFunction(() => /pace=square.*code=go/.test(location.search));
  assert.match((await page.evaluate(panel)).source, /func knightProbability/);
  await page.click("#show-code");
  await page.waitForFunction(() => !location.search.includes("code") && code.hidden);
});

engineTest(
  "Space plays after the code is shown by keyboard, and hiding it undoes its pace",
  async ({ open }) => {
    for (const pace of ["hop", "square"]) {
      const page = await open(`/?n=5&k=9&pace=${pace}`);
      await page.focus("#show-code");
      await page.keyboard.press("Enter");
      await page.waitForSelector(".lit");
      await page.keyboard.press(" ");
      assert.deepEqual(await page.evaluate(() => [walk.playing, code.hidden]), [true, false]);
      await page.click("#show-code");
      assert.deepEqual(await page.evaluate(() => [walk.pace, code.hidden]), [pace, true]);
    }
  },
);

pageTest(
  "on the shortest phone, the code leaves Play in view, and takes its pace with it",
  async ({ open }) => {
    const viewport = { width: 320, height: 454, isMobile: true };
    const page = await openWithCode(open, "n=8&pace=square&code=java", { viewport });
    assert.ok(await page.evaluate(() => inView(part(".primary"))));
    await page.click("#show-code");
    assert.equal(await page.evaluate(() => walk.pace), "hop");
  },
);
