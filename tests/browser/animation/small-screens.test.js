// What a phone shows of the boards, and the limits of a canvas.
import assert from "node:assert/strict";
import { chromiumTest, engineTest, SCRIPT } from "../../support/browser.js";

const phone = (width, deviceScaleFactor) => ({
  width,
  height: 720,
  isMobile: true,
  deviceScaleFactor,
});

chromiumTest("on a phone it says once that a square can be tapped", async ({ open }) => {
  for (const query of ["", "pace=square", "pace=square&code=java"]) {
    const page = await open(`/?n=5&${query}`, { viewport: phone(390, 3) });
    const hints = await page.evaluate(() =>
      [...walk.shadowRoot.querySelectorAll(".hint")]
        .filter((hint) => hint.offsetHeight && inView(hint))
        .map((hint) => hint.innerText),
    );
    assert.match(hints.join(), /^Tap [^,]+$/, query);
  }
});

chromiumTest(
  "on a short phone the board is at least 260 px, and a tap shows its sum",
  async ({ open, embed }) => {
    for (const width of [320, 360, 375, 390, 414]) {
      for (const height of [440, 454, 553, 600, 640, 660, 661, 700]) {
        const viewport = { width, height, isMobile: true };
        const own = await embed("editable", { viewport });
        const ownSide = await own.evaluate(() => picture().side);
        await own.close();
        const page = await open("/?n=8&hop=3", { viewport });
        const sides = [ownSide, await page.evaluate(() => picture().side)];
        assert.ok(
          sides[0] >= (width > 320 ? 260 : 240) && sides[1] >= 260,
          `${width}×${height}: ${sides}`,
        );
        await page.mouse.click(...(await page.evaluate(() => pointOf(1, 2))));
        await page.evaluate(() => settled());
        assert.ok(
          height < 500 || (await page.evaluate(() => inView(part(".sum")))),
          `${width}×${height}`,
        );
        await page.close();
      }
    }
  },
);

chromiumTest(
  "square by square on a phone, the squares of boards to 25×25 are sharp",
  async ({ open }) => {
    for (const viewport of [phone(360, 2), phone(390, 3), phone(412, 2.625)]) {
      const page = await open("/?k=9&hop=8&pace=square", { viewport });
      const blurred = await page.evaluate(async () => {
        const blurred = [];
        for (let n = 12; n <= 25; n++) {
          await Object.assign(walk, { n, hop: 8 }).ready;
          await sleep(0);
          const { pixel, at, square } = picture();
          const [first, last] = [0, 1 - 1 / square + 1e-6].map((inset) =>
            pixel(...at(6, 6, inset)).join(),
          );
          if (first !== last || !Number.isInteger(square)) blurred.push(n);
        }
        return blurred;
      });
      assert.deepEqual(blurred, [], `${viewport.width}`);
    }
  },
);

engineTest("no line of the start's frame is within a value's width", async ({ embed }) => {
  const page = await embed('panels="board" n="5" k="4" row="2" column="2" hop="2"');
  const covered = await page.evaluate(async () => {
    const covered = [];
    for (let width = 160; width <= 320; width += 8) {
      walk.style.width = `${width}px`;
      await settled();
      const { pixel, at, square } = picture();
      const [left, top] = at(2, 2, 0);
      // A line across the square, between the frame's top and the value.
      const line = Array.from({ length: square - 4 }, (_, x) => `${pixel(left + 2 + x, top + 4)}`);
      if (new Set(line).size > 1) covered.push(width);
    }
    return covered;
  });
  assert.deepEqual(covered, []);
});

engineTest("a host's heat does not depend on reading a canvas back", async ({ host }) => {
  const noise = `<script>CanvasRenderingContext2D.prototype.getImageData = () => { throw new Error("read back"); }</script>`;
  const style = "--knight-heat: white, rgb(0 0 255 / 0.5), navy; --knight-background: transparent";
  const page = await host(`${noise}${SCRIPT}<knight-walk style="${style}"></knight-walk>`);
  const ramp = await page.evaluate(() => part(".ramp").style.borderImageSource);
  assert.match(ramp, /rgb\(255, 255, 255\).*rgba\(0, 0, 25\d, 0\.5\d*\).*rgb\(0, 0, 128\)\)$/);
});

chromiumTest("a board of 18,000 device pixels is drawn, and can be clicked", async ({ embed }) => {
  const page = await embed('panels="board" n="30" style="width: 6000px"', {
    viewport: { deviceScaleFactor: 3 },
  });
  assert.deepEqual(await page.evaluate(() => [part("canvas").width, litSquares()]), [
    4096,
    ["0,0"],
  ]);
  await page.mouse.click(540, 340);
  assert.equal(await page.evaluate(() => walk.selected), "1,2");
});
