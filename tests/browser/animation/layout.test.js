// The element's size among a host's boxes. What is where inside it is tested in boxes.slow.test.js.
import assert from "node:assert/strict";
import { engineTest, pageTest, SCRIPT } from "../../support/browser.js";

const TAG = '<knight-walk n="5"></knight-walk>';
const PANELS = "board legend controls readout fields inspector ledger curve options".split(" ");

engineTest("one click on Play both applies a corrected field and plays", async ({ open }) => {
  const page = await open("/?n=5&k=900&row=7", { viewport: { width: 390, height: 664 } });
  await page.evaluate(() => part("[name=row]").focus() ?? part("[name=row]").select());
  await page.keyboard.type("1");
  await page.click("knight-walk >>> .primary");
  assert.deepEqual(await page.evaluate(() => [walk.row, walk.playing]), [1, true]);
});

engineTest("panels shows what it names, and is only as tall as that", async ({ host }) => {
  const tags = PANELS.map((name) => `<knight-walk panels="${name}" hop="2"></knight-walk>`);
  const page = await host(`${SCRIPT}<div style="width: 700px">${tags.join("")}</div>`);
  const seen = await page.$$eval("knight-walk", (walks) =>
    walks.map((walk) => {
      const shown = [...walk.shadowRoot.querySelectorAll("[part]")].filter(
        (node) => node.offsetHeight,
      );
      return [
        shown.map((node) => `${node.part}`).join(),
        walk.offsetHeight - shown[0].offsetHeight,
      ];
    }),
  );
  assert.deepEqual(
    seen,
    PANELS.map((name) => [name, 0]),
  );
});

engineTest("a board alone is square from 160 px, and a caption sits under it", async ({ host }) => {
  const page = await host(
    `${SCRIPT}<knight-walk panels="board" n="3" hop="1">Fallback</knight-walk>`,
  );
  for (const width of [160, 333, 600]) {
    const seen = await page.evaluate(async (width) => {
      walk.style.width = `${width}px`;
      await settled();
      return [walk.offsetWidth, walk.offsetHeight, litSquares(), picture().texts["1,2"]];
    }, width);
    assert.deepEqual(seen, [width, width, ["1,2", "2,1"], "0.125"]);
  }
  const seen = await page.evaluate(() => {
    const caption = Object.assign(document.createElement("div"), {
      slot: "caption",
      textContent: "One hop",
    });
    walk.append(caption);
    return [
      caption.getBoundingClientRect().top - part("canvas").getBoundingClientRect().bottom,
      walk.innerText,
    ];
  });
  assert.equal(seen[0], 0);
  assert.doesNotMatch(seen[1], /Fallback/);
});

engineTest("padding, a border and margins do not overflow the page", async ({ embed }) => {
  const page = await embed('style="padding: 16px; border: 1px solid; margin: 20px"', {
    viewport: { width: 390, height: 844 },
  });
  const seen = await page.$eval("html", (root) => [
    root.scrollWidth,
    root.clientWidth - walk.offsetWidth,
  ]);
  assert.deepEqual(seen, [390, 2 * (8 + 20)]);
});

engineTest("follows its container from 280 px up, also out of a hidden tab", async ({ host }) => {
  const page = await host(
    `${SCRIPT}<div hidden><knight-walk editable n="25" k="1000" hop="999" selected="9,9"></knight-walk></div>`,
  );
  for (const width of [280, 400, 599, 600, 1200]) {
    const seen = await page.evaluate(async (width) => {
      Object.assign(walk.parentNode, { hidden: false, style: `width: ${width}px` });
      await settled();
      return [
        walk.offsetWidth,
        part(".layout").scrollWidth,
        part("canvas").width - part("canvas").clientWidth,
        litSquares().length > 300,
      ];
    }, width);
    assert.deepEqual(seen, [width, width, 0, true]);
  }
});

engineTest("has a width where its parent shrinks to fit, and overflows none", async ({ host }) => {
  const parents = [
    `<dialog open style="border: 0; padding: 0">${TAG}</dialog>`,
    `<div style="display: flex"><p>Text</p><div>${TAG}</div></div>`,
    `<div style="display: flex; flex-direction: column; align-items: center"><div>${TAG}</div></div>`,
    `<div style="display: grid; grid-template-columns: 1fr; width: 300px"><div>${TAG}</div></div>`,
    `<div style="display: flex; width: 340px">${'<knight-walk panels="board"></knight-walk>'.repeat(2)}</div>`,
    `<div style="float: right">${TAG}</div>`,
  ];
  const page = await host(SCRIPT + parents.join(""));
  assert.deepEqual(
    await page.$$eval("knight-walk", (walks) => walks.map((walk) => walk.offsetWidth)),
    [480, 480, 480, 300, 170, 170, 480],
  );
});

pageTest("a square's explanation comes into view from under the open menus", async ({ open }) => {
  const page = await open("/index.html?n=5&k=6&hop=2", { viewport: { width: 1024, height: 600 } });
  await page.click("knight-walk >>> .more");
  await page.evaluate(() => Object.assign(walk, { selected: "2,2" }).ready);
  assert.ok(
    await (await page.$("knight-walk >>> .sum")).isIntersectingViewport({ threshold: 0.9 }),
  );
});
