// What the board and the panels beside it show.
import assert from "node:assert/strict";
import { chromiumTest, pageTest } from "../support/browser.js";

pageTest("rows run down and columns across", async ({ embed }) => {
  const page = await embed('n="7" row="0" column="5" hop="1"');
  assert.deepEqual(await page.evaluate(() => litSquares()), ["1,3", "2,4", "2,6"]);
});

/** What one repaint writes and rings, by the square it falls on. */
const marksAfter = (page, change) =>
  page.evaluate(async (change) => {
    const context = part("canvas").getContext("2d");
    const { first, square } = picture();
    const at = (x, y) => [y, x].map((pixel) => Math.floor((pixel - first) / square)).join();
    const [texts, rings] = [{}, new Set()];
    context.fillText = (text, x, y) => Object.assign(texts, { [at(x, y)]: text });
    Path2D.prototype.arc = (x, y) => rings.add(at(x, y));
    Object.assign(walk, change);
    await settled();
    return { texts, rings: [...rings].sort() };
  }, change);

pageTest("squares carry their values, and rows and columns their numbers", async ({ embed }) => {
  const { texts } = await marksAfter(await embed('n="3" column="1"'), { hop: 1 });
  const numbers = ["0", "1", "2"].flatMap((line) => [
    [`-1,${line}`, line],
    [`${line},-1`, line],
  ]);
  assert.deepEqual(texts, { ...Object.fromEntries(numbers), "2,0": "0.125", "2,2": "0.125" });
});

pageTest("a selected square's feeders are ringed, with their earlier values", async ({ embed }) => {
  const page = await embed('n="4" hop="2"');
  const { texts, rings } = await marksAfter(page, { selected: "0,2" });
  assert.deepEqual(rings, ["1,0", "2,1", "2,3"]);
  assert.deepEqual(
    rings.map((square) => texts[square]),
    ["0", "0.125", "0"],
  );
});

pageTest("the log scale tells apart squares that the relative one cannot", async ({ embed }) => {
  const page = await embed('n="25" k="12" hop="12"');
  const alike = (scale) =>
    page.evaluate(async (scale) => {
      walk.scale = scale;
      await settled();
      const { colour } = picture();
      return `${colour(24, 12)}` === `${colour(18, 18)}`;
    }, scale);
  assert.deepEqual([await alike("relative"), await alike("log")], [true, false]);
});

pageTest("the least likely square still has a colour", async ({ embed }) => {
  const page = await embed('n="25" k="12" hop="12"');
  const lit = await page.evaluate(() => litSquares());
  assert.ok(lit.includes("24,12") && !lit.includes("24,24") && !lit.includes("24,11"));
});

pageTest("squares are sharp and equal at any pixel ratio", async ({ embed }) => {
  for (const deviceScaleFactor of [1, 1.5, 3]) {
    const page = await embed('n="25" k="40" hop="40" row="12" column="11"', {
      viewport: { deviceScaleFactor },
    });
    const { width, runs } = await page.evaluate(() => {
      const { width, first, square, pixel } = picture();
      const runs = [];
      for (let x = first; x < first + 25 * square; x++) {
        if (`${pixel(x, first + 2)}` === `${pixel(x - 1, first + 2)}`) runs[runs.length - 1]++;
        else runs.push(1);
      }
      return { width, runs };
    });
    assert.equal(width, 480 * deviceScaleFactor);
    assert.deepEqual(runs, Array(25).fill(runs[0]));
  }
});

pageTest("a large board has no chequer to shimmer, and says so", async ({ embed }) => {
  const page = await embed('n="200" k="900" hop="900" row="100" column="100"');
  const { jump, legend } = await page.evaluate(() => {
    const { pixel } = picture();
    const greens = Array.from({ length: 300 }, (_, x) => pixel(100 + x, 200)[1]);
    return {
      jump: Math.max(...greens.slice(1).map((green, x) => Math.abs(green - greens[x]))),
      legend: text(".legend"),
    };
  });
  assert.ok(jump > 0 && jump < 8, `neighbouring pixels differ by ${jump}`);
  assert.match(legend, /Two hops blended/);
});

pageTest(
  "no square flashes more than three times a second, however hops are made",
  async ({ embed }) => {
    for (const [speed, stepEvery] of [[3], [4], [7], [60], [1, 40], [1, 130], [1, 260]]) {
      const page = await embed(`n="16" k="1000" hop="30" speed="${speed}"`);
      const { flashes, hops, legend } = await page.evaluate(async (stepEvery) => {
        const { at } = picture();
        const context = part("canvas").getContext("2d");
        const green = () => context.getImageData(...at(7, 8, 0.88), 1, 1).data[1];
        const timer = stepEvery ? setInterval(() => walk.step(), stepEvery) : walk.play();
        const turns = [];
        let [last, direction] = [green(), 0];
        for (const start = performance.now(); performance.now() - start < 2200; await sleep(4)) {
          const change = green() - last;
          if (Math.abs(change) < 25) continue;
          if (Math.sign(change) !== direction) turns.push(performance.now());
          [last, direction] = [last + change, Math.sign(change)];
        }
        clearInterval(timer);
        const inASecond = turns.map(
          (from) => turns.filter((time) => time >= from && time < from + 1000).length,
        );
        return {
          flashes: Math.max(0, ...inASecond) / 2,
          hops: walk.hop - 30,
          legend: text(".legend"),
        };
      }, stepEvery);
      assert.ok(
        hops > 0 && flashes <= 3,
        `${flashes} flashes at speed ${speed}, stepping every ${stepEvery} ms`,
      );
      if (!stepEvery) assert.equal(/blended/.test(legend), speed > 3);
      await page.evaluate(async () => {
        walk.pause();
        await until(() => litSquares().length === 128);
      });
      await page.close();
    }
  },
);

pageTest("a step on a small board is seen to cross the edge", async ({ embed }) => {
  const page = await embed('n="3" row="1" column="1"');
  const crossed = await page.evaluate(async () => {
    const { width, first, square, pixel } = picture();
    const beyond = first + 3 * square + 3;
    const before = pixel(beyond, width >> 1)[3];
    const context = part("canvas").getContext("2d");
    let seen = false;
    // Looks after every painting, so that no frame is missed.
    const paint = context.resetTransform.bind(context);
    context.resetTransform = () => {
      paint();
      seen ||= context.getImageData(beyond, first, 1, 3 * square).data.some(Boolean);
    };
    walk.step();
    await until(() => seen);
    return [before, seen];
  });
  assert.deepEqual(crossed, [0, true]);
});

chromiumTest("with reduced motion nothing autoplays or tweens", async ({ embed }) => {
  const page = await embed("autoplay", { media: { "prefers-reduced-motion": "reduce" } });
  const seen = await page.evaluate(async () => {
    const playing = walk.playing;
    walk.step();
    return [playing, await framesWithin(300), litSquares()];
  });
  assert.deepEqual(seen, [false, 0, ["1,2", "2,1"]]);
});

pageTest(
  "the inspector gives the sum, the exact count and the exits, in both views",
  async ({ embed }) => {
    const page = await embed('n="4" k="18" hop="3" selected="1,2"');
    const read = (change) =>
      page.evaluate(async (change) => {
        Object.assign(walk, change);
        await settled();
        return text(".detail");
      }, change);
    const forward = await read({});
    assert.match(forward, /Row 1, column 2: 0\.01172/);
    assert.ok(forward.includes("(0.03125 + 0.01563 + 0.01563 + 0.03125) ÷ 8 = 0.01172"));
    assert.match(
      forward,
      /Exactly 6 of 8³ = 512 paths\. Of its own 8 hops, 4 \(×\) leave.*up 2 left 1, up 2 right 1, up 1 right 2, down 1 right 2/,
    );
    assert.match(await read({ selected: "1,1" }), /changes square colour/);
    assert.ok(
      (await read({ view: "survival", hop: 2, selected: "0,0" })).includes(
        "(0.5 + 0.5) ÷ 8 = 0.125",
      ),
    );
    assert.match(await read({ hop: 17 }), /Exactly [\d,]+ of 8¹⁷ = 2,251,799,813,685,248 paths/);
    assert.doesNotMatch(await read({ hop: 18 }), /Exactly/);
  },
);

pageTest("the survival view shows the backward grid", async ({ embed }) => {
  const page = await embed('n="3" view="survival" hop="1"');
  const seen = await page.evaluate(() => [litSquares().join(" "), walk.survival]);
  assert.deepEqual(seen, ["0,0 0,1 0,2 1,0 1,2 2,0 2,1 2,2", 0.25]);
});

pageTest("on board and gone add up to 1", async ({ embed }) => {
  const page = await embed('n="3" hop="2"');
  assert.equal(
    await page.evaluate(() => text(".ledger")),
    "0.0625 on board + 0.9375 gone = 10.1875 fell off in this hop",
  );
});

pageTest("the curve reaches only as far as the visitor has been", async ({ embed }) => {
  const page = await embed('n="3" k="100"');
  const seen = await page.evaluate(async () => {
    const states = [];
    for (const change of [{}, { hop: 50 }, { hop: 10 }, { n: 4 }]) {
      Object.assign(walk, change);
      await settled();
      states.push([
        part(".line").getAttribute("d").split("L").length,
        Math.round(part(".dot").getBBox().x),
        text(".heights :last-child"),
      ]);
    }
    return states;
  });
  assert.deepEqual(seen, [
    [1, 0, "0.1"],
    [51, 50, "1e-31"],
    [51, 10, "1e-31"],
    [1, 0, "0.1"],
  ]);
});
