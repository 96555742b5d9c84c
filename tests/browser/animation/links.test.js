// A link to index.html gives the picture that its sender saw, and the page suits a lecture.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { inRoot } from "../../../tools/shell.js";
import { built, engineTest, pageTest, routes } from "../../support/browser.js";

/** Runs in the page. The words, and where each panel is. */
async function look() {
  await settled();
  await settled();
  part(".layout").scrollTop = 0;
  const boxes = [...walk.shadowRoot.querySelectorAll("[part]")].map((node) => {
    const { x, y, width } = node.getBoundingClientRect();
    return `${node.part} ${[x, y, width].map(Math.round)}`;
  });
  return [part(".content").innerText, ...boxes];
}

pageTest("a square of the board being written is still that after a reload", async ({ open }) => {
  const page = await open("/?n=5&k=3&row=1&column=2&values=fraction&pace=square&hop=2&substep=3");
  for (const [board, title] of [
    [1, /so far: 3\/512/],
    [0, /column 2: 0/],
  ]) {
    const point = await page.evaluate((board) => {
      const { x, y } = walk.shadowRoot.querySelectorAll("canvas")[board].getBoundingClientRect();
      const [across, down] = picture(walk, board).at(2, 2, 0.5);
      return [x + across, y + down];
    }, board);
    await page.mouse.click(...point);
    await page.waitForFunction(
      (board) =>
        location.search.includes("selected") &&
        location.search.includes("written") === Boolean(board),
      {},
      board,
    );
    const before = await page.evaluate(look);
    assert.match(before[0], title);
    await page.reload();
    assert.deepEqual(await page.evaluate(look), before);
  }
});

pageTest("in any window, the layout after each menu is that of its link", async ({ open }) => {
  for (const [width, height] of [
    [360, 640],
    [390, 720],
    [844, 340],
    [768, 950],
    [1024, 600],
    [1280, 800],
  ]) {
    const viewport = { width, height };
    const page = await open("/?n=5&k=6&hop=2", { viewport });
    await page.click("knight-walk >>> .more");
    for (const [name, value] of [
      ["pace", "square"],
      ["view", "survival"],
      ["scale", "fixed"],
    ]) {
      await page.select(`knight-walk >>> [name=${name}]`, value);
      await page.waitForFunction((pair) => location.search.includes(pair), {}, `${name}=${value}`);
      const seen = await page.evaluate(look);
      await page.reload();
      assert.deepEqual(await page.evaluate(look), seen, `${width}×${height} ${name}`);
    }
    await page.close();
  }
});

pageTest("whichever script is late, the element draws one problem in one box", async ({ open }) => {
  const before = (page) =>
    page.evaluateOnNewDocument(() => {
      window.drawn = new Set();
      const note = () => {
        const canvas = document.querySelector("knight-walk")?.shadowRoot?.querySelector("canvas");
        if (canvas?.heat) drawn.add(`${walk.n} ${walk.offsetWidth} ${canvas.offsetWidth}`);
        requestAnimationFrame(note);
      };
      note();
    });
  for (const name of ["animation.js", "knight-walk.min.js", "code.js"]) {
    routes.clear();
    routes.set(built(name), async (_, response) => {
      await sleep(300);
      response.writeHead(200, { "content-type": "text/javascript" });
      response.end(readFileSync(inRoot("dist", built(name))));
    });
    const page = await open("/?n=5&pace=square&code=python", { before });
    await page.waitForSelector(".lit");
    const drawn = await page.evaluate(() => settled().then(() => [...drawn]));
    assert.match(drawn.join(), /^5 \d+ \d+$/, name);
  }
});

pageTest("another site's tag leaves the opening on, and a near miss is named", async ({ open }) => {
  const tagged = await open("/?utm_source=x");
  assert.deepEqual(await tagged.evaluate(() => [walk.n, walk.playing]), [5, true]);
  for (const path of ["/", "/practice.html"]) {
    const page = await open(`${path}?theme=${encodeURIComponent("<b>drak")}`);
    const notice = await page.waitForSelector(".address-notice");
    assert.match(await notice.evaluate((node) => node.textContent), /got “<b>drak”/);
    await page.keyboard.press("Tab");
    assert.equal(await page.$(".address-notice"), null);
  }
});

engineTest("keys work with no click first, and a control keeps its own", async ({ open }) => {
  const page = await open("/?n=5&k=900&speed=0.001");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() => [walk.hop, walk.playing]);
  };
  assert.deepEqual(await press("ArrowRight", "ArrowDown", "PageDown"), [3, false]);
  assert.deepEqual(await press("ArrowLeft", "ArrowUp"), [1, false]);
  assert.equal((await press(" "))[1], true);
  const [hop, playing] = await press(" ");
  assert.equal(playing, false);
  await page.focus("knight-walk >>> [name=k]");
  assert.deepEqual(await press("ArrowLeft", "ArrowRight", "ArrowRight"), [hop, false]);
  await page.focus("knight-walk >>> [aria-label=Step]");
  assert.deepEqual(await press(" ", "ArrowRight"), [hop + 2, false]);
  await page.click("knight-walk >>> [aria-label=Restart]");
  assert.deepEqual(await press("ArrowRight"), [1, false]);
  const [later, isPlaying] = await press(" ");
  assert.ok(later > 0 && isPlaying, "Space plays, and does not press Restart again");
});
