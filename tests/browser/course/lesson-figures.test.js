// The lesson's experiment, call tree and forward loop, on the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { survivalGrid } from "knight-probability";
import { readListing } from "../../../tools/build/listings.js";
import { inRoot } from "../../../tools/shell.js";
import {
  describeHop,
  headcounts,
  hopAtRandom,
} from "../../../www/course/lesson/figures/knights.ts";
import { recordCalls, TREE_INPUT } from "../../../www/course/lesson/figures/tree-record.ts";
import { answerOf, describeStep } from "../../../www/course/lesson/figures/tree-words.ts";
import { CATALOGUE } from "../../../www/listings/catalogue.ts";
import { LANGUAGE_NAMES } from "../../../www/shared/languages.ts";
import { built, chromiumTest, engineTest, pageTest, routes } from "../../support/browser.js";
import { seeded } from "../../support/random.js";

const STILL = { "prefers-reduced-motion": "reduce" };
const textOf = (page, selector) => page.$eval(selector, (node) => node.textContent);

async function openFigure(open, id, options) {
  const page = await open(`/problem.html#${id}`, options);
  await page.waitForSelector(`#${id} canvas`);
  return page;
}

/** Runs in the page. What is seen of the tree at each of its steps. */
function everyStep() {
  const scrubber = tree.querySelector("[type=range]");
  return Array.from({ length: Number(scrubber.max) + 1 }, (_, position) => {
    scrubber.value = position;
    scrubber.dispatchEvent(new Event("input"));
    const seen = [...tree.querySelectorAll(".tree button")].filter((node) =>
      node.checkVisibility({ visibilityProperty: true }),
    );
    return {
      nodes: seen.map(({ style, textContent, nextSibling }) => [
        ["--left", "--row", "--column"].map((name) => style.getPropertyValue(name)).join(),
        textContent,
        Number.parseInt(nextSibling.textContent || "0", 10),
      ]),
      calls: Number.parseInt(tree.querySelector("strong").textContent, 10),
      sentence: tree.querySelector(".narration").textContent,
      lit: [...tree.querySelectorAll(".lit")].map((line) => line.textContent.trimEnd()),
    };
  });
}

chromiumTest("the tree shows every step, in every language", async ({ open }) => {
  const page = await openFigure(open, "tree", { media: STILL });
  const plainEnd = recordCalls(TREE_INPUT, false).at(-1);
  for (const approach of ["recursion", "memo"]) {
    const withMemo = approach === "memo";
    if (withMemo) await page.click("#tree [role=switch]");
    for (const [language, name] of Object.entries(LANGUAGE_NAMES)) {
      await page.select("#tree select", language);
      const shown = { typescript: "javascript", cpp: "python", go: "python", rust: "python" }[
        language
      ];
      const { file, callSpans } = CATALOGUE.find(
        (one) => one.approach === approach && one.language === (shown ?? language),
      );
      const lines = readListing(file).split("\n");
      const expected = recordCalls(TREE_INPUT, withMemo).map((step) => ({
        nodes: step.nodes.map((node) => [node.state, answerOf(node), node.fallen]),
        calls: step.calls,
        sentence: describeStep(step, withMemo, plainEnd),
        lit: lines.slice(callSpans[step.kind][0] - 1, callSpans[step.kind][1]),
      }));
      assert.deepEqual(await page.evaluate(everyStep), expected);
      assert.equal(await textOf(page, "#tree pre"), readListing(file));
      assert.equal(
        await textOf(page, "#tree .stand-in"),
        shown ? `No ${name} version, so this is ${LANGUAGE_NAMES[shown]}.` : "",
      );
    }
  }
});

pageTest("the shaded calls are those that the memo answers, and then say so", async ({ open }) => {
  const page = await openFigure(open, "tree");
  const shaded = () =>
    page.$$eval(".tree li", (all) =>
      all
        .filter((item) => getComputedStyle(item).backgroundColor !== "rgba(0, 0, 0, 0)")
        .map((item) => [item.dataset.path, getComputedStyle(item, "::after").content]),
    );
  const recalls = recordCalls(TREE_INPUT, true).filter(({ kind }) => kind === "recall");
  assert.deepEqual(
    await shaded(),
    recalls.map(({ node }) => [node.path, "none"]),
  );
  await page.click("#use-memo");
  assert.deepEqual(
    await shaded(),
    recalls.map(({ node }) => [node.path, '"in the memo"']),
  );
});

pageTest("at every step, the memo switch keeps to the call, or to its repeat", async ({ open }) => {
  const page = await openFigure(open, "tree");
  const pairs = await page.evaluate(() => {
    const [memo, scrubber] = tree.querySelectorAll("input");
    const path = () => tree.querySelector("[aria-current=true]").parentNode.dataset.path;
    return [46, 31].flatMap((length, withMemo) =>
      Array.from({ length }, (_, position) => {
        if (memo.checked !== Boolean(withMemo)) memo.click();
        scrubber.value = position;
        scrubber.dispatchEvent(new Event("input"));
        const before = path();
        memo.click();
        return [before, path(), tree.querySelector(".narration").textContent];
      }),
    );
  });
  for (const [before, after, sentence] of pairs)
    assert.ok(before === after || (before.startsWith(after) && /is in the memo/.test(sentence)));
});

engineTest("the tree works by keyboard, and a chosen node shows its twins", async ({ open }) => {
  const page = await openFigure(open, "tree");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() => [
      focused().getAttribute("aria-label")?.replace(/\s/g, " "),
      tree.querySelectorAll("li:not(.uncalled) > .twin").length,
      tree.querySelector("strong").textContent,
    ]);
  };
  const board = () => page.$eval("#tree canvas", (canvas) => canvas.toDataURL());
  const atRoot = await board();
  await page.focus("#tree [role=switch]");
  assert.deepEqual(await press("Tab", "ArrowDown"), [
    "(1, 2) with 3 hops left: 1/64",
    1,
    "121 calls",
  ]);
  assert.notEqual(await board(), atRoot);
  assert.deepEqual(await press("ArrowRight", "ArrowDown"), [
    "(0, 0) with 2 hops left: 1/16",
    2,
    "121 calls",
  ]);
  assert.equal(await board(), atRoot);
  assert.deepEqual(await press("ArrowDown"), ["(1, 2) with 1 hop left: 1/4", 3, "121 calls"]);
  assert.match(await textOf(page, "#tree .narration"), /3 times/);
  assert.deepEqual(await press("ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft"), [
    "(1, 2) with 3 hops left: 1/64",
    1,
    "121 calls",
  ]);
  // Past Restart to Step back.
  assert.deepEqual(await press("Tab", "Tab", "Enter"), ["Step back", 1, "121 calls so far"]);
  assert.deepEqual(await press("Tab", "Enter"), ["Pause", 1, "121 calls so far"]);
  await page.waitForFunction(() => tree.querySelector("strong").textContent === "121 calls");
  await page.focus("#tree [role=switch]");
  assert.equal((await press(" "))[2], "81 calls, not 121");
});

pageTest(
  "the table is told in hops left, and every step of it is the solver's",
  async ({ open }) => {
    const page = await openFigure(open, "tree");
    const steps = await page.$eval("[view=survival]", async (table) => {
      const steps = [];
      for (let step = 0; step < 36; step++) {
        await table.ready;
        const titles = [...table.shadowRoot.querySelectorAll(".boards .room")];
        steps.push([
          table.hop,
          titles.map(({ textContent }) => textContent).join(),
          [...table.grid],
        ]);
        table.step();
      }
      return steps;
    });
    for (const [left, titles, grid] of steps) {
      const writing = left < 2 ? `Write: ${left + 1} left` : "Nothing to write";
      assert.deepEqual(
        [titles, grid],
        [`Read: ${left} left,${writing}`, [...survivalGrid(4, left)]],
      );
    }
  },
);

pageTest("the slider counts the calls for its k", async ({ open }) => {
  const page = await openFigure(open, "tree");
  await page.focus("#calls input");
  await page.keyboard.press("Home");
  await page.waitForFunction(() => calls.querySelector("dl").textContent.match(/memo9.*one9/));
});

/** From now on the page's dice fall as those that this returns. */
async function loadDice(page, seed) {
  await page.evaluate(`Math.random = (${seeded})(${seed})`);
  return seeded(seed);
}

pageTest("one knight, and then a crowd, are told hop by hop", async ({ open }) => {
  const page = await openFigure(open, "experiment", { fakeClock: true });
  for (const [button, count, seed] of [
    [1, 1, 1],
    [1, 1, 2],
    [2, 1000, 3],
  ]) {
    const random = await loadDice(page, seed);
    const paths = Array.from({ length: count }, () => hopAtRandom(random));
    await page.click(`#experiment button:nth-child(${button})`);
    const said = await page.evaluate(async () => {
      const said = new Set();
      await advance(4000, () => said.add(experiment.querySelector(".narration").textContent));
      return [...said];
    });
    const hops = count === 1 ? [...paths[0].keys()] : [0, 1, 2, 3];
    assert.deepEqual(
      said,
      hops.map((hop) => describeHop(paths, hop)),
    );
  }
  assert.equal((await page.$$("#experiment polyline")).length, 1);
});

chromiumTest("each crowd is on the board, and its line ends at its share", async ({ open }) => {
  const page = await openFigure(open, "experiment", { media: STILL });
  const random = await loadDice(page, 4);
  for (let crowd = 1; crowd <= 8; crowd++) {
    const paths = Array.from({ length: 1000 }, () => hopAtRandom(random));
    const counts = [...headcounts(paths, 3)].filter(Boolean);
    await page.click("#experiment button + button");
    const { texts, lines, share } = await page.evaluate(() => {
      const line = experiment.querySelector("polyline:last-child");
      const end = line.points[999].matrixTransform(line.getScreenCTM());
      const { bottom, height } = experiment.querySelector("svg").getBoundingClientRect();
      return {
        texts: experiment.querySelector("canvas").texts.map(({ text }) => Number(text)),
        lines: line.parentNode.childElementCount,
        share: ((bottom - end.y) / height) * 0.5,
      };
    });
    assert.deepEqual([texts.slice(0, counts.length), lines], [counts, Math.min(crowd, 6)]);
    assert.ok(Math.abs(share - counts.reduce((sum, count) => sum + count) / 1000) < 0.003);
  }
  assert.match(await textOf(page, ".chart"), /50%exact 25%0%/);
});

for (const [status, told] of [
  [503, /did not load.*Check your connection/],
  [404, /did not load.*reload the page/],
]) {
  pageTest(
    `figures that answer ${status} say what to do, and Retry starts them`,
    async ({ open }) => {
      routes.set(built("figures.js"), (_, response) => response.writeHead(status).end());
      const page = await open("/problem.html#tree");
      const retry = await page.waitForSelector("#tree .narration button");
      assert.match(await textOf(page, "#tree .narration"), told);
      routes.clear();
      await retry.click();
      await page.waitForSelector("#experiment canvas");
      await page.click("#tree [role=switch]");
      assert.equal(await textOf(page, "#tree strong"), "81 calls, not 121");
    },
  );
}

pageTest(
  "a press before the figures come is kept, and the answer is held back",
  async ({ open }) => {
    let deliver;
    routes.set(built("figures.js"), (_, response) => {
      const script = readFileSync(inRoot("dist", built("figures.js")));
      deliver = () => response.writeHead(200, { "content-type": "text/javascript" }).end(script);
    });
    const page = await open("/problem.html#experiment");
    const chart = () => page.$eval(".chart", (node) => `${node.innerText} ${node.ariaLabel}`);
    assert.doesNotMatch(await chart(), /exact|25/);
    assert.match(await chart(), /50%.*0%.*1,000/s);
    await page.click("#experiment button + button");
    deliver();
    await page.waitForSelector(".chart polyline");
    assert.match(await chart(), /exact 25%.*exact chance is 25%/s);
  },
);

pageTest(
  "the forward loop takes the learner's input, and links to it full size",
  async ({ open }) => {
    const page = await open("/problem.html#stage");
    for (const [name, value] of Object.entries({ n: 5, k: 3, row: 1, column: 2 })) {
      await page.$eval(
        `#stage knight-walk >>> [name=${name}]`,
        (field) => field.focus() ?? field.select(),
      );
      await page.keyboard.type(`${value}\n`);
    }
    await page.select("#stage select", "java");
    await page.click("#stage knight-walk >>> [aria-label=Step]");
    assert.match(
      await textOf(page, "#stage knight-walk >>> .sentence"),
      /^Row 1, column 2 holds 1 /,
    );
    await Promise.all([page.waitForNavigation(), page.click("#stage a")]);
    await page.waitForSelector(".lit");
    assert.deepEqual(
      await page.evaluate(() => [walk.n, walk.k, walk.row, walk.column, walk.pace]),
      [5, 3, 1, 2, "square"],
    );
    assert.match(await textOf(page, ".code"), /double\[\]\[\] grid/);
  },
);

pageTest("a tap on a loop's square is explained beside each step's sentence", async ({ open }) => {
  const page = await openFigure(open, "tree", {
    media: STILL,
    viewport: { width: 360, height: 720 },
  });
  const faults = await page.$$eval(".grids knight-walk", async (walks) => {
    const faults = [];
    for (const walk of walks) {
      const scrubber = part("[type=range]", walk);
      const seen = () =>
        [part(".sentence", walk).innerText, part(".layout", walk).scrollHeight].join();
      for (let position = 0; position <= scrubber.max; position++) {
        const before = seen();
        await Object.assign(walk, { selected: "1,2" }).ready;
        const line = part(".selected", walk).innerText;
        const hasRings = walk.hop > 0;
        if (
          seen() !== before ||
          !line.startsWith("(1, 2) holds") ||
          line.includes("came from") !== hasRings
        )
          faults.push([position, before, seen(), line]);
        walk.step();
        await walk.ready;
        if (walk.selected && position < scrubber.max) faults.push([position, "still selected"]);
      }
    }
    return faults;
  });
  assert.deepEqual(faults, []);
});
