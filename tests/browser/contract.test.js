// The element's attributes, properties, methods and events.
import assert from "node:assert/strict";
import { knight_probability } from "knight-probability";
import { pageTest, SCRIPT } from "../support/browser.js";

pageTest("starts paused with the defaults, and adds nothing to its tag", async ({ embed }) => {
  const page = await embed();
  const names =
    "n k row column hop view scale speed selected autoplay editable survival playing error".split(
      " ",
    );
  assert.deepEqual(await page.evaluate((names) => names.map((name) => walk[name]), names), [
    8,
    10,
    0,
    0,
    0,
    "position",
    "relative",
    1.5,
    null,
    false,
    false,
    1,
    false,
    null,
  ]);
  assert.equal(await page.evaluate(() => walk.outerHTML), "<knight-walk></knight-walk>");
  for (const name of ["board", "controls", "readout", "error"])
    assert.ok(await page.$(`knight-walk >>> [part=${name}]`));
});

pageTest("properties reflect, except hop", async ({ embed }) => {
  const page = await embed('hop="1" autoplay="false"');
  const seen = await page.evaluate(() => {
    const autoplay = walk.autoplay;
    Object.assign(walk, {
      n: "6",
      k: 4,
      row: 1,
      hop: "3",
      view: "survival",
      selected: "2,3",
      editable: true,
      autoplay: false,
    });
    const attributes = Object.fromEntries(
      [...walk.attributes].map(({ name, value }) => [name, value]),
    );
    return { attributes, live: [autoplay, walk.n, walk.hop, walk.survival] };
  });
  assert.deepEqual(seen.attributes, {
    hop: "1",
    n: "6",
    k: "4",
    row: "1",
    view: "survival",
    selected: "2,3",
    editable: "",
  });
  assert.deepEqual(seen.live, [false, 6, 3, knight_probability(6, 3, 1, 0)]);
});

pageTest("changes made together are judged together", async ({ embed }) => {
  const page = await embed('n="25" k="50" row="20" column="20" hop="40" selected="24,24"');
  const seen = await page.evaluate(async () => {
    const log = record("errorchange", "problemchange");
    const states = [];
    const changes = [
      { n: 3, k: 5, row: 1, column: 0 },
      { hop: 9, k: 9 },
      { n: "03", k: 9, hop: 9 },
      { n: 4, hop: 9 },
      { n: 5 },
    ];
    for (const change of changes) {
      for (const [name, value] of Object.entries(change)) {
        walk[name] = value;
        states.push(walk.error);
      }
      await settled();
      states.push(walk.hop);
    }
    return { log, hops: states.filter((state) => state !== null), selected: walk.selected };
  });
  assert.deepEqual(seen, { log: [], hops: [0, 9, 9, 9, 0], selected: null });
});

pageTest("setting the current value does not disturb play", async ({ embed }) => {
  const page = await embed('k="900" hop="4" speed="0.01"');
  const seen = await page.evaluate(async () => {
    walk.play();
    const log = record("hopchange", "playchange");
    Object.assign(walk, { n: 8, k: "900", hop: 4 });
    await settled();
    return [log, walk.playing, walk.hop];
  });
  assert.deepEqual(seen, [[], true, 4]);
});

pageTest("methods send events out of a shadow root", async ({ host }) => {
  const page = await host(`${SCRIPT}<div></div>`);
  const log = await page.evaluate(async () => {
    const inner = Object.assign(document.createElement("knight-walk"), { n: 3, k: 2, speed: 2.5 });
    document.querySelector("div").attachShadow({ mode: "open" }).append(inner);
    await inner.ready;
    const log = record("hopchange", "playchange", "selectedchange");
    inner.step();
    inner.step();
    inner.step();
    inner.seek(1);
    inner.play();
    await until(() => !inner.playing);
    inner.selected = "1, 2";
    await settled();
    return log;
  });
  const [first, second] = [
    ["hopchange", { hop: 1, survival: 0.25 }],
    ["hopchange", { hop: 2, survival: 0.0625 }],
  ];
  assert.deepEqual(log, [
    first,
    second,
    first,
    ["playchange", { playing: true }],
    second,
    ["playchange", { playing: false }],
    ["selectedchange", { selected: "1,2" }],
  ]);
});

pageTest("a bad attribute is named, as text, and correcting it recovers", async ({ embed }) => {
  const page = await embed();
  const pairs = [
    ["n", "0", "8"],
    ["k", "1001", "10"],
    ["row", "8", "0"],
    ["column", "-1", "0"],
    ["hop", "11", "2"],
    ["view", "<img src=x>", "survival"],
    ["scale", "", "log"],
    ["speed", "0", "2"],
    ["selected", "8,0", "1,1"],
  ];
  for (const [name, bad, good] of pairs) {
    const set = (text) =>
      page.evaluate(
        async (name, text) => {
          walk.setAttribute(name, text);
          await settled();
          const shown = part("[part=error]");
          return [
            walk.error,
            shown.hidden ? null : shown.textContent,
            shown.childElementCount,
            part("canvas").clientWidth > 0,
          ];
        },
        name,
        text,
      );
    const [error, ...shown] = await set(bad);
    assert.ok(error.startsWith(`${name} must be`) && error.includes(bad), error);
    assert.deepEqual(shown, [error, 0, true]);
    assert.deepEqual(await set(good), [null, null, 0, true]);
  }
});

pageTest("setters never throw", async ({ embed }) => {
  const page = await embed();
  const errors = await page.evaluate(async () => {
    const errors = [];
    for (const value of [Object.create(null), Symbol("x"), Number.NaN, 2.5, [1, 2], null]) {
      Object.assign(walk, { n: value, hop: value, selected: value, editable: value });
      await settled();
      errors.push(walk.error?.slice(0, 6) ?? null);
    }
    return errors;
  });
  assert.deepEqual(errors, [...Array(5).fill("n must"), null]);
});

pageTest("takes properties set before it was defined, and a second load", async ({ host }) => {
  const early = "<script>Object.assign(walk, { n: 3, k: 2, hop: 2 })</script>";
  const page = await host(`<knight-walk></knight-walk>${early}${SCRIPT}${SCRIPT}`);
  assert.deepEqual(await page.evaluate(() => [walk.getAttribute("n"), walk.hop, walk.survival]), [
    "3",
    2,
    0.0625,
  ]);
});

pageTest("autoplay plays to the end, and play() then starts again", async ({ embed }) => {
  const page = await embed('k="3" speed="30" autoplay');
  const seen = await page.evaluate(async () => {
    await until(() => walk.hop === 3);
    const ended = walk.playing;
    walk.play();
    return [ended, walk.hop, walk.playing];
  });
  assert.deepEqual(seen, [false, 0, true]);
});

pageTest("a chance too small for a double is not called unreachable", async ({ embed }) => {
  const page = await embed('n="3" k="1000" hop="1000"');
  const [readout, legend] = await page.evaluate(() => [text(".readout strong"), text(".legend")]);
  assert.equal(readout, "under 5e-324");
  assert.doesNotMatch(legend, /unreachable/);
});

pageTest("a task's changes count as one, across awaits and reads", async ({ embed }) => {
  const page = await embed('row="7" hop="7"');
  const seen = await page.evaluate(async () => {
    const log = record("errorchange");
    walk.n = 9;
    const hops = [walk.hop];
    walk.n = 8;
    await walk.ready;
    hops.push(walk.hop);
    for (const change of [{ hop: 4 }, { n: 3 }, { row: 0 }]) await Object.assign(walk, change);
    await walk.ready;
    hops.push(walk.hop);
    walk.n = 4;
    return [log, [...hops, walk.hop]];
  });
  assert.deepEqual(seen, [[], [0, 7, 4, 0]]);
});

pageTest(
  "a refused hop is forgotten, and one bad setting holds back no other",
  async ({ embed }) => {
    const page = await embed('n="5" hop="11" speed="0"');
    const seen = await page.evaluate(async () => {
      const states = [];
      for (const change of [{}, { speed: 2 }, { k: 20 }, { hop: 99 }]) {
        await Object.assign(walk, change).ready;
        states.push([walk.error?.split(" ")[0] ?? null, text(".hop"), picture().square]);
      }
      part("[aria-label=Restart]").click();
      return [...states, walk.error];
    });
    assert.deepEqual(seen, [
      ["speed", "Hop 0 of 10", 88],
      ["hop", "Hop 0 of 10", 88],
      [null, "Hop 0 of 20", 88],
      ["hop", "Hop 0 of 20", 88],
      null,
    ]);
  },
);

pageTest("pause() and step() overrule autoplay", async ({ embed }) => {
  const page = await embed('autoplay speed="0.01"');
  const playing = await page.evaluate(async () => {
    const playing = [];
    for (const method of ["pause", "step", "toString"]) {
      walk.n++;
      walk[method]();
      await walk.ready;
      playing.push(walk.playing);
    }
    return playing;
  });
  assert.deepEqual(playing, [false, false, true]);
});

pageTest("a bad selection keeps the last good one, and a left-over one goes", async ({ embed }) => {
  const page = await embed('selected="7,7"');
  const seen = await page.evaluate(async () => {
    const log = record("selectedchange");
    const states = [];
    for (const change of [
      { selected: "9,9" },
      { selected: "7,7" },
      { n: 3, speed: 0 },
      { speed: 2 },
    ]) {
      await Object.assign(walk, change).ready;
      states.push([walk.error?.split(" ")[0] ?? null, walk.getAttribute("selected"), log.length]);
    }
    return states;
  });
  assert.deepEqual(seen, [
    ["selected", "9,9", 0],
    [null, "7,7", 0],
    ["speed", null, 1],
    [null, null, 1],
  ]);
});

pageTest("with no good problem there is nothing to step through", async ({ embed }) => {
  const page = await embed('n="x"');
  const seen = await page.evaluate(async () => {
    const log = record("hopchange", "playchange");
    walk.step();
    walk.play();
    const before = [`${walk.survival}`, walk.hop, walk.playing, log.length];
    walk.n = 3;
    walk.step();
    return [...before, walk.survival];
  });
  assert.deepEqual(seen, ["NaN", 0, false, 0, 0.25]);
});

pageTest("getters give the tidy form, and keep to their types", async ({ embed }) => {
  const page = await embed('selected="(1, 02)" view=" Survival " scale="sideways"');
  const seen = await page.evaluate(() => {
    const read = [walk.selected, walk.view, walk.scale];
    walk.selected = "here";
    return [...read, walk.selected];
  });
  assert.deepEqual(seen, ["1,2", "survival", "relative", null]);
});
