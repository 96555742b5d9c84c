// What reaches the screen. What the element asks to have drawn is tested in tests/animation.
import assert from "node:assert/strict";
import { chromiumTest, engineTest, pageTest } from "../../support/browser.js";

engineTest("rows run down and columns across, with their numbers and values", async ({ embed }) => {
  const page = await embed('n="3" column="1" hop="1"');
  const numbers = ["0", "1", "2"].flatMap((line) => [
    [`-1,${line}`, line],
    [`${line},-1`, line],
  ]);
  assert.deepEqual(await page.evaluate(() => [litSquares(), picture().texts]), [
    ["2,0", "2,2"],
    { ...Object.fromEntries(numbers), "0,1": "start", "2,0": "0.125", "2,2": "0.125" },
  ]);
});

pageTest("rings hold the hop before, and the legend says so", async ({ embed }) => {
  const page = await embed('n="4" hop="2" selected="0,2" values="fraction"');
  const [texts, legend] = await page.evaluate(() => [picture().texts, part(".legend").innerText]);
  assert.deepEqual(
    ["1,0", "2,1", "2,3", "0,2"].map((square) => texts[square]),
    ["0", "1/8", "0", "1/64"],
  );
  assert.match(
    legend,
    /^Chance of standing here\s+>0\s+2\/64\s+0\s+started here\s+falls off\s+at hop 1$/,
  );
});

engineTest("square by square, one board is read and one written", async ({ embed }) => {
  const page = await embed('n="3" pace="square" hop="1" substep="1"');
  const seen = await page.evaluate(() => [
    litSquares(),
    litSquares(walk, 1),
    part(".boards").innerText,
  ]);
  assert.deepEqual(seen.slice(0, 2), [
    ["1,2", "2,1"],
    ["0,0", "2,0"],
  ]);
  assert.match(seen[2], /^Reading hop 1\s+Writing hop 2/);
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

engineTest("squares are sharp and equal at any pixel ratio", async ({ embed }) => {
  for (const deviceScaleFactor of [1, 1.5, 3]) {
    const page = await embed('n="25" k="40" hop="40" row="12" column="11"', {
      viewport: { deviceScaleFactor },
    });
    const { width, shownWidth, runs } = await page.evaluate(() => {
      const { width, left, top, side, pixel } = picture();
      const runs = [];
      for (let x = left; x < left + side; x++) {
        if (`${pixel(x, top + 2)}` === `${pixel(x - 1, top + 2)}`) runs[runs.length - 1]++;
        else runs.push(1);
      }
      return { width, shownWidth: part("canvas").clientWidth, runs };
    });
    assert.ok(Math.abs(width - shownWidth * deviceScaleFactor) <= 0.5, `${width}`);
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
      legend: part(".legend").innerText,
    };
  });
  assert.ok(jump > 0 && jump < 8, `neighbouring pixels differ by ${jump}`);
  assert.match(legend, /^Chance of standing here\s+less\s+more\s+Two hops blended/);
});

/** Runs in the page, on the fake clock: the most flashes of one square within a second. */
async function countFlashes(attributes, stepEvery, board) {
  document.body.replaceChildren(Object.assign(document.createElement("knight-walk"), attributes));
  await settled();
  const point = picture(walk, board).at(1, 2, 0.78);
  const context = walk.shadowRoot.querySelectorAll("canvas")[board].getContext("2d");
  const green = () => context.getImageData(...point, 1, 1).data[1];
  const turns = [];
  let [last, direction, lastStep] = [green(), 0, performance.now()];
  if (!stepEvery) walk.play();
  await advance(2200, (now) => {
    const change = green() - last;
    if (Math.abs(change) >= 25) {
      if (Math.sign(change) !== direction) turns.push(now);
      [last, direction] = [last + change, Math.sign(change)];
    }
    if (!stepEvery || now - lastStep < stepEvery) return;
    lastStep = now;
    walk.step();
  });
  const inASecond = turns.map(
    (from) => turns.filter((at) => at >= from && at < from + 1000).length,
  );
  const blended = () => /blended/.test(part(".legend").innerText);
  const seen = { flashes: Math.max(0, ...inASecond) / 2, blended: blended(), hops: walk.hop - 30 };
  walk.pause();
  await advance(500);
  return { ...seen, settles: !blended() };
}

pageTest("no square flashes more than three times a second, at either pace", async ({ embed }) => {
  const page = await embed("", { fakeClock: true, viewport: { width: 500 } });
  const [byHop, bySquare] = [{ n: 16 }, { n: 3, pace: "square" }];
  for (const [attributes, stepEvery, blends] of [
    [{ ...byHop, speed: 3 }, 0, false],
    [{ ...byHop, speed: 4 }, 0, true],
    [{ ...byHop, speed: 60 }, 0, true],
    [byHop, 40, true],
    [byHop, 130, true],
    [byHop, 260, false],
    [{ ...bySquare, speed: 8 }, 0, false],
    [{ ...bySquare, speed: 15 }, 0, true],
    [{ ...bySquare, speed: 60 }, 0, true],
    [bySquare, 40, true],
  ]) {
    for (const board of attributes.pace ? [0, 1] : [0]) {
      const settings = { ...attributes, k: 1000, hop: 30 };
      const seen = await page.evaluate(countFlashes, settings, stepEvery, board);
      const story = JSON.stringify([attributes, stepEvery, board, seen]);
      assert.ok(seen.hops > 0 && seen.flashes <= 3 && seen.settles, story);
      assert.equal(seen.blended, blends, story);
      // Unblended, the probe must see the square change, or it proves nothing.
      assert.ok(blends || seen.flashes > 0, story);
    }
  }
});

pageTest("a step is seen to cross the edge, and its crosses stay", async ({ embed }) => {
  const page = await embed('n="3" row="1" column="1"', { fakeClock: true });
  const seen = await page.evaluate(async () => {
    const { left, top, side } = picture();
    const context = part("canvas").getContext("2d");
    const crossed = () => context.getImageData(left + side + 6, top, 1, side).data.some(Boolean);
    const seen = [crossed()];
    walk.step();
    for (const ms of [200, 400, 5000]) seen.push(await advance(ms).then(crossed));
    return seen;
  });
  assert.deepEqual(seen, [false, false, true, true]);
});

pageTest("autoplay plays to the end, unless pause() or step() overrules it", async ({ embed }) => {
  const page = await embed('k="3" autoplay', { fakeClock: true });
  const seen = await page.evaluate(async () => {
    await advance(3000);
    const seen = [walk.hop, walk.playing];
    for (const method of ["pause", "step", "toString"]) {
      walk.n++;
      walk[method]();
      await walk.ready;
      seen.push(walk.playing);
    }
    return seen;
  });
  assert.deepEqual(seen, [3, false, false, false, true]);
});

engineTest("a canvas that lost its context is painted again", async ({ embed }) => {
  const page = await embed('n="3" hop="1"');
  const seen = await page.evaluate(async () => {
    part("canvas").getContext("2d").reset();
    const lost = litSquares();
    part("canvas").dispatchEvent(new Event("contextrestored"));
    await settled();
    return [lost, litSquares()];
  });
  assert.deepEqual(seen, [[], ["1,2", "2,1"]]);
});

chromiumTest("with reduced motion nothing autoplays or tweens", async ({ embed }) => {
  const page = await embed("autoplay", { media: { "prefers-reduced-motion": "reduce" } });
  const seen = await page.evaluate(async () => {
    const playing = walk.playing;
    walk.step();
    return [playing, await framesWithin(300), litSquares()];
  });
  assert.deepEqual(seen, [false, 0, ["1,2", "2,1"]]);
  const bySquare = await page.evaluate(async () => {
    Object.assign(walk, { n: 3, pace: "square" }).step();
    await settled();
    return [await framesWithin(300), litSquares(walk, 1)];
  });
  assert.deepEqual(bySquare, [0, ["1,2", "2,1"]]);
});

pageTest("the survival view shows the backward grid", async ({ embed }) => {
  const page = await embed('n="3" view="survival" hop="1"');
  const seen = await page.evaluate(() => [litSquares().join(" "), walk.survival]);
  assert.deepEqual(seen, ["0,0 0,1 0,2 1,0 1,2 2,0 2,1 2,2", 0.25]);
});

pageTest("the menus, the ledger and the curve are one click away", async ({ embed }) => {
  const page = await embed('n="3" hop="2" selected="0,0"');
  const folded = () =>
    page.evaluate(() =>
      ["options", "ledger", "curve"].map((name) => part(`[part=${name}]`).hidden),
    );
  assert.deepEqual(await folded(), [true, true, true]);
  await page.click("knight-walk >>> .more");
  assert.deepEqual(await folded(), [false, false, false]);
  const [ledger, detail] = await page.evaluate(() => [part(".ledger").innerText, text(".detail")]);
  assert.match(ledger, /^0.0625 on board \+ 0.9375 gone = 1\s+0.1875 fell off in this hop$/);
  assert.ok(detail.includes("Row 0, column 0: 0.03125(0.125 + 0.125) ÷ 8 = 0.03125"), detail);
});

pageTest("the curve reaches only as far as the hop on show", async ({ embed }) => {
  const page = await embed('n="3" k="100" panels="curve"');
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
    [51, 50, "10⁻³¹"],
    [11, 10, "10⁻⁷"],
    [1, 0, "0.1"],
  ]);
});

pageTest(
  "on the fixed scale the board pales, and the legend and the bar say how",
  async ({ embed }) => {
    const page = await embed('k="20" scale="fixed"');
    const seen = [];
    for (const hop of [4, 10, 20]) {
      await page.evaluate((hop) => Object.assign(walk, { hop }).ready, hop);
      seen.push(
        await page.evaluate(() => ({
          green: picture().colour(3, 3)[1],
          legend: part(".legend").innerText,
          error: Math.abs(part(".on-board").offsetWidth - walk.survival * part(".bar").offsetWidth),
        })),
      );
    }
    assert.ok(seen[0].green + 10 < seen[1].green && seen[1].green + 10 < seen[2].green);
    for (const { legend, error } of seen) {
      assert.match(legend, /≤7×10⁻⁶\s+1\s+One log scale for all hops/);
      assert.ok(error <= 1);
    }
    assert.match(
      await page.evaluate(() => part(".readout").innerText),
      /on board\s+just fell\s+gone/,
    );
  },
);

engineTest(
  "a square of the board being written is selected there, by click or key",
  async ({ embed }) => {
    const page = await embed('n="3" k="3" pace="square" hop="1" substep="1" values="fraction"');
    const click = async (board) =>
      page.mouse.click(...(await page.evaluate((board) => pointOf(0, 0, board), board)));
    const told = () => page.evaluate(() => [text(".detail strong"), text(".sum")].join(" "));
    await click(1);
    assert.equal(await told(), "Row 0, column 0, so far: 1/64 (1/8) ÷ 8 = 1/64");
    await page.keyboard.press("PageDown");
    await page.waitForFunction(() => text(".sum") === "(1/8 + 1/8) ÷ 8 = 2/64");
    await page.keyboard.press("ArrowRight");
    assert.match(await told(), /^Row 0, column 1, so far: 0/);
    await page.click('knight-walk >>> [aria-label="Select left"]');
    assert.match(await told(), /^Row 0, column 0, so far/);
    await click(0);
    assert.match(await told(), /^Row 0, column 0: 0 /);
    await click(1);
    await page.evaluate(() => Object.assign(walk, { selected: "2,2" }).ready);
    assert.match(await told(), /^Row 2, column 2: 0 /);
  },
);

chromiumTest(
  "on paper a board stays square, and the legend keeps its colours",
  async ({ open }) => {
    const page = await open("/?n=5&hop=2&pace=square", { viewport: { width: 1400, height: 500 } });
    // Paper is laid out anew, and no script runs before it is printed.
    await page.emulateMediaType("print");
    const seen = await page.evaluate(() =>
      [300, 700, 1400].map((width) => {
        walk.style.width = `${width}px`;
        const { offsetWidth, offsetHeight } = part("canvas");
        return [offsetWidth - offsetHeight, getComputedStyle(part(".ramp")).printColorAdjust];
      }),
    );
    assert.deepEqual(seen, Array(3).fill([0, "exact"]));
  },
);
