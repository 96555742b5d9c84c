// Keyboard, touch, screen readers and colour schemes.
import assert from "node:assert/strict";
import axe from "axe-core";
import { chromiumTest, engineTest, pageTest, SCRIPT } from "../../support/browser.js";
import { shows } from "../../support/practice.js";

async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  return violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join("; ")}`,
  );
}

for (const [scheme, width] of [
  ["light", 320],
  ["dark", 1280],
]) {
  chromiumTest(`no axe violations or sideways scroll: ${scheme}, ${width} px`, async ({ open }) => {
    const options = { media: { "prefers-color-scheme": scheme }, viewport: { width } };
    for (const path of ["/?hop=3&selected=2,1&pace=square&substep=2", "/?n=x", "/problem.html"]) {
      const page = await open(path, options);
      await page.evaluate(() => part(".more").click());
      if (path === "/problem.html") {
        await page.$$eval("details", (all) =>
          all.map((details) => details.toggleAttribute("open", true)),
        );
        await page.select(">>> #language", "javascript");
        await page.click(">>> #run");
        await shows(page, "#report strong");
        await shows(page, ".cm-editor");
        await page.evaluate(() => scrollTo(0, 0));
      }
      assert.deepEqual(await violations(page), [], path);
      assert.ok(await page.$eval("html", (root) => root.scrollWidth <= root.clientWidth));
    }
  });
}

engineTest("everything works by keyboard", async ({ embed }) => {
  const page = await embed("editable");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() => [walk.hop, walk.selected, walk.row, walk.column]);
  };
  await page.evaluate(() => part("input").focus());
  assert.deepEqual(
    await press("Tab", "Tab", "Tab", "Tab", "ArrowUp", "ArrowDown", "ArrowRight", "ArrowRight"),
    [0, "1,2", 0, 0],
  );
  assert.equal(await page.evaluate(() => text("[aria-live]")), "Row 1, column 2: 0.");
  assert.deepEqual(await press("PageDown"), [1, "1,2", 0, 0]);
  assert.equal(
    await page.evaluate(() => text("[aria-live]")),
    "Hop 1 of 10, survival 0.25. Row 1, column 2: 0.125.",
  );
  assert.deepEqual(await press("End", "PageUp"), [9, "1,2", 0, 0]);
  assert.deepEqual(await press("Enter", "Escape"), [0, null, 1, 2]);
  // Past Restart, Step back and Play to Step, and then to the scrubber.
  assert.deepEqual(await press("Tab", "Tab", "Tab", "Tab", " ", "Tab", "ArrowRight", "PageDown"), [
    3,
    null,
    1,
    2,
  ]);
});

engineTest(
  "a key with nothing to do is left to the host, so Escape closes its dialog",
  async ({ host }) => {
    const page = await host(`${SCRIPT}<dialog><knight-walk></knight-walk></dialog>`);
    await page.$eval("dialog", (dialog) => {
      dialog.showModal();
      window.taken = [];
      addEventListener("keydown", (event) => event.defaultPrevented && taken.push(event.key));
      return settled();
    });
    await page.focus("knight-walk >>> canvas");
    for (const key of ["Enter", "a", "ArrowDown", "Enter", "Escape", "Escape"])
      await page.keyboard.press(key);
    assert.deepEqual(await page.evaluate(() => taken), ["ArrowDown", "Escape"]);
    await page.waitForSelector("dialog:not([open])");
  },
);

pageTest("Escape closes the inspector from its buttons", async ({ embed }) => {
  const page = await embed('selected="1,1"');
  await page.focus('knight-walk >>> [aria-label="Select left"]');
  await page.keyboard.press("Escape");
  assert.deepEqual(
    await page.evaluate(() => [walk.selected, walk.shadowRoot.activeElement.tagName]),
    [null, "CANVAS"],
  );
});

pageTest(
  "square by square, keys and the scrubber make steps, which are announced",
  async ({ embed }) => {
    const page = await embed('n="3" k="2" pace="square"', { fakeClock: true });
    const press = async (selector, key) => {
      await page.focus(`knight-walk >>> ${selector}`);
      await page.keyboard.press(key);
      return page.evaluate(async () => {
        await advance(1100);
        return `${walk.hop} ${walk.substep} ${text("[aria-live]")}`;
      });
    };
    assert.match(await press("canvas", "PageDown"), /^0 1 Row 0, column 0 holds 1 and sends 0.125/);
    assert.match(await press("[type=range]", "ArrowRight"), /^1 0 Hop 1 is written/);
    assert.match(await press("canvas", "End"), /^2 1 .* The answer is 0.0625/);
    assert.match(await press('[aria-label="Step back"]', "Enter"), /^2 0 Hop 2, the last/);
    assert.match(await press("canvas", "Home"), /^0 0 The knight starts/);
  },
);

pageTest("play announces only where it stops", async ({ embed }) => {
  const page = await embed('n="3" k="4" speed="3"', { fakeClock: true });
  const heard = await page.evaluate(async () => {
    const heard = [];
    new MutationObserver(() => heard.push(text("[aria-live]"))).observe(part("[aria-live]"), {
      childList: true,
    });
    walk.play();
    await advance(2000);
    return heard;
  });
  assert.deepEqual(heard, ["Hop 4 of 4, survival 0.00390625. The answer is 0.00390625."]);
});

chromiumTest(
  "on 25×25 at 320 px, a tap and the nudge buttons reach any square",
  async ({ open }) => {
    const page = await open("/?n=25&row=9&column=9", {
      viewport: { width: 320, height: 640, hasTouch: true, isMobile: true },
    });
    await page.touchscreen.tap(...(await page.evaluate(() => pointOf(23, 1))));
    await page.waitForFunction(() => walk.selected === "23,1");
    assert.deepEqual(
      await page.evaluate(() => [inView(part(".detail strong")), text(".detail strong")]),
      [true, "Row 23, column 1: 0"],
    );
    for (const label of ["Select below", "Select left"]) {
      const button = await page.$(`knight-walk >>> [aria-label="${label}"]`);
      const { width, height } = await button.boundingBox();
      assert.ok(width >= 40 && height >= 40);
      await button.tap();
    }
    await page.waitForFunction(() => walk.selected === "24,0");
  },
);

pageTest("board and controls fit 1280×720, and a clicker steps without focus", async ({ open }) => {
  const page = await open("/?n=25&k=100&hop=16&row=12&column=12&selected=11,12");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageUp");
  assert.deepEqual(
    await page.evaluate(() => [walk.hop, document.documentElement.scrollHeight]),
    [17, 720],
  );
});

chromiumTest("forced colours keep the heat and its legend", async ({ embed }) => {
  const page = await embed('hop="1"', {
    media: { "forced-colors": "active", "prefers-color-scheme": "dark" },
  });
  const [lit, ramp, empty] = await page.evaluate(() => [
    litSquares(),
    getComputedStyle(part(".ramp")).borderImageSource,
    picture().colour(4, 4),
  ]);
  assert.deepEqual(
    [lit, empty],
    [
      ["1,2", "2,1"],
      [0, 0, 0],
    ],
  );
  assert.match(ramp, /linear-gradient/);
});
