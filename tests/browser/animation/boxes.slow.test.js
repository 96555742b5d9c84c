// The layout's one rule, swept over boxes, paces, panels, languages and fonts.
import assert from "node:assert/strict";
import { engineTest, pageTest, SCRIPT, swept } from "../../support/browser.js";
import { installLayoutProbes } from "../../support/layout-probes.js";

const before = (page) => page.evaluateOnNewDocument(installLayoutProbes);
const grid = (widths, heights) =>
  widths.flatMap((width) => heights.map((height) => [width, height]));
/** A height of 0 stands for none. */
const BOXES = grid(
  [280, 330, 360, 400, 450, 500, 560, 640, 720, 900, 1250],
  [0, 200, 270, 315, 370, 430, 500, 570, 640],
);
const FEWER_BOXES = grid([280, 328, 400, 560, 720, 1000], [0, 270, 430, 640]);
const EVERY_PANEL = "board legend controls readout fields inspector ledger curve options";
const KINDS = ["", "editable", 'panels="board"', 'panels="board readout controls"'];

const elements = (kinds, problem) =>
  SCRIPT +
  kinds
    .flatMap((kind) => ["hop", "square"].map((pace) => `${kind} pace="${pace}"`))
    .map((name) => `<knight-walk data-name='${name}' ${name} ${problem}></knight-walk>`)
    .join("");

/** Runs in the page. Gives the first few faults that a probe finds in any element, in any box. */
async function sweep(boxes, ...probes) {
  const walks = [...document.querySelectorAll("knight-walk")];
  const faults = [];
  for (const [width, height] of boxes) {
    for (const { style } of walks)
      Object.assign(style, { width: `${width}px`, height: height ? `${height}px` : "" });
    await settled();
    for (const walk of walks) {
      const found = probes.flatMap((probe) => window[probe](walk));
      faults.push(...found.map((fault) => `${width}×${height} ${walk.dataset.name}: ${fault}`));
    }
  }
  return faults.slice(0, 20);
}

pageTest(
  "every box has the largest board that it can, and never under 120 px",
  async ({ host }) => {
    const page = await host(elements(KINDS, 'n="7" k="9" hop="3" substep="4"'), { before });
    const [given, free] = [true, false].map((is) =>
      BOXES.filter(([, height]) => height > 0 === is),
    );
    assert.deepEqual(await page.evaluate(sweep, given, "layoutFaults", "largerBoards"), []);
    assert.deepEqual(await page.evaluate(sweep, free, "layoutFaults"), []);
  },
);

engineTest(
  "with every text twice as long, no number is cut and nothing overlaps",
  async ({ host }) => {
    const problem = 'n="16" k="1000" row="7" column="9" hop="7" values="fraction" scale="fixed"';
    const kinds = ["editable", 'selected="8,8" view="survival"', `panels="${EVERY_PANEL}"`];
    const page = await host(elements(kinds, problem), { before });
    await page.$$eval("knight-walk", (walks) => {
      for (const walk of walks) walk.words = doubled(walk.words);
      part(".more", walks[2]).click();
    });
    assert.deepEqual(await page.evaluate(sweep, swept(FEWER_BOXES), "layoutFaults"), []);
    await page.$$eval("knight-walk", (walks) => {
      for (const walk of walks)
        Object.assign(walk, { n: 5, row: 1, column: 1, hop: 400, selected: "2,2" });
    });
    assert.deepEqual(await page.evaluate(sweep, swept(FEWER_BOXES), "layoutFaults"), []);
  },
);

pageTest(
  "a longer label stays whole where it fits, and leaves the answer whole",
  async ({ embed }) => {
    const page = await embed('k="7" hop="7" values="fraction" style="width: 328px"', { before });
    const seen = await page.evaluate(async () => {
      walk.words = { answer: "Probabilidad de seguir en el tablero:", play: "Reproducir" };
      await settled();
      return [layoutFaults(walk), part(".primary").innerText];
    });
    assert.deepEqual(seen, [[], "Reproducir"]);
  },
);

pageTest("text and marks follow the host's font size, in any box", async ({ host }) => {
  const page = await host(elements(KINDS.slice(1, 3), 'n="3" hop="1"'), { before });
  const sizesAt = (size) =>
    page.evaluate(async (size) => {
      document.body.style.fontSize = `${size}px`;
      Object.assign(walk.style, { width: "1200px", height: "700px" });
      await settled();
      await settled();
      const lineNumber = part("canvas").texts.find(({ text }) => text === "2");
      return [getComputedStyle(part(".sentence")).fontSize, lineNumber.font].map((size) =>
        Math.round(Number.parseFloat(size)),
      );
    }, size);
  assert.deepEqual(await sizesAt(16), [14, 11]);
  assert.deepEqual(await sizesAt(32), [28, 22]);
  for (const size of [10, 24]) {
    await sizesAt(size);
    assert.deepEqual(await page.evaluate(sweep, FEWER_BOXES, "layoutFaults"), [], `${size} px`);
  }
});

pageTest(
  "a board of any size is 120 px in the smallest box, at any pixel ratio",
  async ({ embed }) => {
    for (const deviceScaleFactor of [1, 2.625]) {
      const page = await embed('panels="board" style="width: 160px; font-size: 24px"', {
        before,
        viewport: { deviceScaleFactor },
      });
      const faults = await page.evaluate(async () => {
        const faults = [];
        for (let n = 1; n <= 64; n++) {
          await Object.assign(walk, { n }).ready;
          faults.push(...layoutFaults(walk).map((fault) => `${n}: ${fault}`));
        }
        return faults;
      });
      assert.deepEqual(faults, []);
    }
  },
);

const WINDOWS = [
  [335, 568],
  [360, 640],
  [375, 553],
  [390, 664],
  [667, 320],
  [844, 340],
  [768, 950],
  [1024, 600],
  [1280, 800],
  [1366, 650],
  [1920, 1080],
];

engineTest(
  "index.html fills its window, with the board, Play and the answer in view",
  async ({ open }) => {
    const page = await open("/?n=8&hop=3&selected=2,1", { before });
    for (const pace of ["square", "hop"]) {
      for (const [width, height] of WINDOWS) {
        await page.evaluate((pace) => Object.assign(walk, { pace }).ready, pace);
        await page.setViewport({ width, height });
        const faults = await page.evaluate(async () => {
          await settled();
          // On a short phone, one board keeps its size, and the page scrolls to the answer.
          const scrolls = innerWidth < 400 && innerHeight < 600 && walk.pace === "hop";
          const wanted = ["canvas", ".primary", ...(scrolls ? [] : [".answer strong"])];
          const hidden = wanted.filter((name) => !inView(part(name)));
          return [...layoutFaults(walk), ...hidden];
        });
        assert.deepEqual(faults, [], `${width}×${height} by ${pace}`);
      }
    }
    const [side, spill] = await page.$eval("html", (root) => [picture().side, root.scrollHeight]);
    assert.ok(side >= 720 && spill === 1080, `${side} px`);
  },
);

pageTest(
  "no control moves as the walk, the selection and the messages change",
  async ({ open }) => {
    for (const [width, height] of [[320, 640], ...WINDOWS]) {
      const page = await open("/?n=8&k=20&row=3&column=3", { before, viewport: { width, height } });
      const moved = await page.evaluate(async () => {
        const moved = [];
        const walking = Array.from({ length: 21 }, (_, hop) => ({ hop, selected: "3,3" }));
        const mistakes = [{ row: 9 }, { k: "x" }, { row: 3, k: 20, view: "x" }, { view: null }];
        const menus = [{ values: "fraction" }, { speed: 30 }];
        for (const changes of [[...walking, ...mistakes, { selected: null }], menus]) {
          const places = controlPlaces(".nudges *").join();
          for (const change of changes) {
            await Object.assign(walk, change).ready;
            if (!change.selected) await settled();
            const now = controlPlaces(".nudges *").join();
            if (now !== places) moved.push({ change, places, now });
          }
          part(".more").click();
          await settled();
        }
        return moved;
      });
      assert.deepEqual(moved, [], `${width}×${height}`);
      await page.close();
    }
  },
);

pageTest(
  "the buttons that move the selection hold still, even scrolled to the end",
  async ({ open }) => {
    for (const [width, height] of WINDOWS) {
      const page = await open("/?n=8&k=20&hop=7&selected=0,0&view=survival&values=fraction", {
        before,
        viewport: { width, height },
      });
      const places = await page.evaluate(async () => {
        part(".more").click();
        await settled();
        part(".layout").scrollTop = 9999;
        const places = new Set([controlPlaces().join()]);
        for (let press = 0; press < 14; press++) {
          part(`[aria-label="Select ${press % 2 ? "below" : "right"}"]`).click();
          await walk.ready;
          places.add(controlPlaces().join());
        }
        return [places.size, walk.selected];
      });
      assert.deepEqual(places, [1, "7,7"], `${width}×${height}`);
      await page.close();
    }
  },
);

pageTest("a clicked square, its rings and its sum are in view together", async ({ open }) => {
  for (const [width, height] of WINDOWS) {
    const page = await open("/?n=25&k=8&row=3&column=7&hop=4", { viewport: { width, height } });
    for (const withMenus of [false, true]) {
      if (withMenus) await page.click("knight-walk >>> .more");
      for (const [row, column] of [
        [4, 8],
        [7, 11],
      ]) {
        await page.evaluate(() => part("canvas").scrollIntoView({ block: "nearest" }));
        await page.mouse.click(...(await page.evaluate((at) => pointOf(...at), [row, column])));
        const seen = await page.evaluate(async () => {
          await settled();
          const [sum, cue] = [".sum", ".cue"].map((name) => part(name).getBoundingClientRect());
          const uncovered = cue.height === 0 || sum.bottom <= cue.top + 1;
          return [walk.selected, inView(part("canvas")), inView(part(".sum")) && uncovered];
        });
        assert.deepEqual(seen, [`${row},${column}`, true, true], `${width}×${height} ${withMenus}`);
      }
    }
    await page.close();
  }
});

pageTest("the cue scrolls to what is below, and goes at the end", async ({ embed }) => {
  const page = await embed('editable style="width: 330px; height: 270px"');
  for (
    let clicks = 0;
    clicks < 5 && (await page.$eval("knight-walk >>> .cue", (cue) => !cue.hidden));
    clicks++
  ) {
    await page.click("knight-walk >>> .cue");
    await page.evaluate(() => settled());
  }
  assert.deepEqual(await page.evaluate(() => [part(".cue").hidden, inView(part(".sentence"))]), [
    true,
    true,
  ]);
});

pageTest("with a sum in the sentence's place, the end still tells the answer", async ({ open }) => {
  const page = await open("/?n=3&k=2&hop=2&selected=0,0", {
    viewport: { width: 390, height: 664 },
  });
  const readout = () => page.evaluate(() => part(".readout").innerText);
  assert.match(await readout(), /^Hop 2 of 2\sThe answer is 0\.0625\..*gone$/s);
  await page.evaluate(() => Object.assign(walk, { row: 7 }).ready);
  assert.match(await readout(), /This is for n = 3, k = 2, row 0/);
});

engineTest(
  "a board holds still through every step, and resizing raises no error",
  async ({ open }) => {
    const page = await open("/?n=5&k=3&pace=square", {
      before: (page) =>
        page.evaluateOnNewDocument(() => {
          window.errors = [];
          addEventListener("error", ({ message }) => errors.push(message));
        }),
    });
    for (const [width, height] of [...WINDOWS, ...WINDOWS.toReversed()]) {
      await page.setViewport({ width, height });
      const places = await page.evaluate(async () => {
        await settled();
        const places = new Set();
        for (const selected of [null, "0,0", "2,2"]) {
          for (let substep = 0; substep < 12; substep++) {
            await Object.assign(walk, { hop: 2, substep, selected }).ready;
            const { offsetTop, offsetWidth } = part("canvas");
            places.add(`${offsetTop} ${offsetWidth} ${part(".legend").offsetHeight}`);
          }
        }
        walk.selected = null;
        return [...places];
      });
      assert.equal(places.length, 1, `${width}×${height}: ${places}`);
      assert.ok(places[0].split(" ")[1] >= 120, `${width}×${height}: ${places} is no board`);
    }
    assert.deepEqual(await page.evaluate(() => errors), []);
  },
);
