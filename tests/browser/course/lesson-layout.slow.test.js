// The lesson over a grid of screens, and on paper.
import assert from "node:assert/strict";
import { browserName, chromiumTest, engineTest, swept } from "../../support/browser.js";

const PHONES = [360, 375, 393, 412, 430].flatMap((width) =>
  [640, 667, 740, 812, 852, 932].map((height) => ({ width, height })),
);
const LAPTOPS = [768, 1024, 1280, 1366, 1440, 1920].flatMap((width) =>
  [640, 680, 768, 800, 900, 1080].map((height) => ({ width, height })),
);

/** Runs in the page. Steps through the forward loop and the tree in each language, and lists what is wrong. */
async function faultsOfFigures(everyStep) {
  const faults = new Set();
  const expect = (holds, fault) => holds || faults.add(fault);
  const boxOf = (node) => node.getBoundingClientRect();
  const within = (inner, outer) =>
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1 &&
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1;
  const screen = { top: 44, left: 0, bottom: innerHeight, right: innerWidth };
  const litInView = (figure) => {
    const lit = [...figure.querySelectorAll(".lit")].map(boxOf);
    const listing = boxOf(figure.querySelector("pre"));
    return lit.length > 0 && lit.every((box) => within(box, listing) && within(box, screen));
  };
  await settled();
  const forward = stage.querySelector("knight-walk");
  const [memo, scrubber] = tree.querySelectorAll("input");
  const menu = stage.querySelector("select");

  for (const { value } of menu.options) {
    Object.assign(menu, { value }).dispatchEvent(new Event("change"));
    stage.scrollIntoView();
    // The start, a square, the swap and the answer.
    for (const [hop, substep] of [
      [0, 0],
      [0, 1],
      [1, 0],
      [2, 1],
    ]) {
      await Object.assign(forward, { hop, substep }).ready;
      expect(litInView(stage), `forward, ${value}: lit lines are cut off`);
      for (const board of [0, 1])
        expect(picture(forward, board).side >= 140 * devicePixelRatio, "forward: a board is small");
    }
    if (!["python", "java", "javascript"].includes(value)) continue;

    const { height } = boxOf(tree);
    // A phone has no room for the switch too.
    const first = innerWidth < 540 ? tree.querySelector(".tree") : tree;
    scrollBy(0, boxOf(first).top - screen.top);
    for (let turn = 0; turn < 2; turn++) {
      memo.click();
      // The few are an ask, a base case, an answer, and with the memo a recall.
      const all = [...Array(Number(scrubber.max) + 1).keys()];
      for (const position of everyStep && value === "python" ? all : [0, 4, 6, 17]) {
        Object.assign(scrubber, { value: position }).dispatchEvent(new Event("input"));
        expect(litInView(tree), `tree, ${value}: lit lines are cut off`);
        expect(boxOf(tree).height === height, "tree: its height changes");
      }
    }
  }
  for (const listing of document.querySelectorAll(".figure pre")) {
    const lines =
      listing.clientHeight / Number.parseFloat(getComputedStyle(listing.firstChild).lineHeight);
    expect(innerWidth < 540 || innerHeight < 680 || lines >= 8, "a listing shows few lines");
  }
  for (const node of tree.querySelectorAll(".tree button"))
    expect(
      node.scrollWidth <= node.clientWidth && node.clientWidth >= 19,
      "tree: a node is squeezed",
    );
  for (const walk of document.querySelectorAll("knight-walk")) {
    const { scrollHeight, clientHeight } = part(".layout", walk);
    expect(
      scrollHeight <= clientHeight + 1,
      `${walk.panels}, n = ${walk.n}: scrolls within its box`,
    );
  }
  for (const listing of document.querySelectorAll("pre"))
    expect(listing.scrollWidth <= listing.clientWidth, "a listing scrolls sideways");
  expect(document.documentElement.scrollWidth <= innerWidth, "the page scrolls sideways");
  return [...faults];
}

engineTest("the figures fit every screen, with their lit lines in view", async ({ open }) => {
  // A phone's scrollbars take no room, which only Chromium can emulate.
  const groups = browserName === "chromium" ? [PHONES, LAPTOPS] : [LAPTOPS];
  for (const screens of groups) {
    const phone = screens === PHONES ? { isMobile: true, deviceScaleFactor: 3 } : {};
    const page = await open("/problem.html#tree", { viewport: { ...screens[0], ...phone } });
    await page.waitForSelector("#tree canvas");
    await page.evaluate(() => exact.toggleAttribute("open"));
    const faults = [];
    for (const screen of swept(screens)) {
      await page.setViewport({ ...screen, ...phone });
      // How a sentence wraps depends on the width alone.
      for (const fault of await page.evaluate(faultsOfFigures, screen.height === 640))
        faults.push(`${screen.width}×${screen.height}: ${fault}`);
    }
    assert.deepEqual(faults, []);
  }
});

chromiumTest("on paper there is the statement and the lesson, with its code", async ({ open }) => {
  for (const viewport of [PHONES[0], { width: 1366, height: 768 }]) {
    const page = await open("/problem.html#tree", { viewport });
    await (await page.waitForSelector("#tree [aria-label=Restart]")).click();
    await page.select("#stage select", "java");
    // As they are when a run's boards cover the text.
    await page.evaluate(() => document.documentElement.classList.add("boards-open"));
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await page.emulateMediaType("print");
    const { printed, text, cutOff, overlapping } = await page.evaluate(async () => {
      await settled();
      const shown = (selector) =>
        [...document.querySelectorAll(selector)].filter((node) =>
          node.checkVisibility({ visibilityProperty: true }),
        );
      const blocks = shown(".text > *").map((node) => node.getBoundingClientRect());
      return {
        printed: shown("nav, main > [id], #exact, #checking, select, input").map(({ id }) => id),
        text: document.body.innerText,
        cutOff: shown("pre, knight-walk").filter(
          (node) => node.scrollHeight > node.clientHeight + 1,
        ).length,
        overlapping: blocks.filter(({ top }, at) => at > 0 && top < blocks[at - 1].bottom).length,
      };
    });
    assert.deepEqual([printed, cutOff, overlapping], [["statement", "intuition"], 0, 0]);
    assert.equal(text.match(/class Solution/g).length, 5);
    assert.match(text, /never comes back.*121 calls.*Knight Dialer/s);
    assert.doesNotMatch(text, /Send knights|billions of knights|Play it|turn on the/i);
    await page.evaluate(() => dispatchEvent(new Event("afterprint")) && settled());
    assert.equal((await page.$$(".listing[open]")).length, 0);
  }
});

chromiumTest("“The exact way” is printed if it is open, with its listing", async ({ open }) => {
  const page = await open("/problem.html#exact");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMediaType("print");
  const text = await page.$eval("body", (body) => body.innerText);
  assert.match(text, /The exact way.*needs big ones.*Exact, in Python.*Fraction/s);
  assert.doesNotMatch(text, /How this is checked|Licences/);
});

chromiumTest("a dark page prints light boards, with both loops under way", async ({ open }) => {
  const page = await open("/problem.html", { media: { "prefers-color-scheme": "dark" } });
  const look = () =>
    [...document.querySelectorAll(".grids knight-walk")].map((walk) => {
      // An empty square is a faint wash of the text's colour.
      const { pixel, at } = picture(walk, 1);
      const [red] = pixel(...at(walk.n - 1, walk.n - 2, 0.2));
      return [red < 100 ? "light" : "dark", part(".hop", walk).textContent.match(/\d/)[0]];
    });
  // Added last, so that it sees what is then printed.
  await page.evaluate(`addEventListener("beforeprint", () => { window.printed = (${look})(); })`);
  await page.pdf();
  assert.deepEqual(await page.evaluate(() => printed), Array(2).fill(["light", "1"]));
  await page.evaluate(() => settled());
  assert.deepEqual(await page.evaluate(look), Array(2).fill(["dark", "0"]));
});
