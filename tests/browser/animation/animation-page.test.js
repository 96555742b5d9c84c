// index.html: its controls, its fields and its address.
import assert from "node:assert/strict";
import {
  built,
  chromiumTest,
  engineTest,
  pageTest,
  requests,
  routes,
} from "../../support/browser.js";

const problemOf = (page) => page.evaluate(() => [walk.n, walk.k, walk.row, walk.column]);
const inside = (page, selector) => page.$(`knight-walk >>> ${selector}`);

async function typeInto(page, name, text) {
  await page.evaluate((name) => {
    part(`[name=${name}]`).focus();
    part(`[name=${name}]`).select();
  }, name);
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
  await page.evaluate(() => settled());
}

pageTest(
  "with no query it opens playing, and keeps its address until the visitor acts",
  async ({ open }) => {
    const page = await open("/", { fakeClock: true });
    const after = (ms) =>
      page.evaluate(
        (ms) => advance(ms).then(() => [walk.n, walk.hop, walk.playing, location.search]),
        ms,
      );
    assert.deepEqual(await after(1000), [5, 1, true, ""]);
    await (await inside(page, "[aria-label=Pause]")).click();
    assert.deepEqual(await after(500), [5, 1, false, "?n=5&k=6&row=1&column=1&scale=fixed&hop=1"]);
    const asked = await open("/?k=3");
    assert.deepEqual(await asked.evaluate(() => [walk.n, walk.row, walk.speed, walk.playing]), [
      8,
      0,
      1.5,
      false,
    ]);
  },
);

chromiumTest("under reduced motion it opens still, and says what to do", async ({ open }) => {
  const page = await open("/", { media: { "prefers-reduced-motion": "reduce" } });
  assert.deepEqual(
    await page.evaluate(() => [walk.playing, /Press Play/.test(text(".sentence"))]),
    [false, true],
  );
});

engineTest("the controls move the walk", async ({ open }) => {
  const page = await open("/?n=3&k=4");
  const click = async (label) => {
    await (await inside(page, `[aria-label="${label}"]`)).click();
    return page.evaluate(() => `${text(".hop")}: ${text(".answer strong")}`);
  };
  assert.equal(await click("Step"), "Hop 1 of 4: 0.25");
  assert.equal(await click("Hop"), "Hop 2 of 4: 0.0625");
  assert.equal(await click("Step back"), "Hop 1 of 4: 0.25");
  assert.equal(await click("Restart"), "Hop 0 of 4: 1");
  await (await inside(page, ".more")).click();
  await (await inside(page, "[name=speed]")).select("30");
  await click("Play");
  await page.waitForFunction(() => walk.hop === 4 && walk.speed === 30 && !walk.playing);
  assert.deepEqual(requests.filter((path) => path.endsWith(".js")).sort(), [
    built("animation.js"),
    built("knight-walk.min.js"),
  ]);
});

engineTest("fields and the address read numbers as people type them", async ({ open }) => {
  const page = await open("/?n=%2009%20&k=+8&row=%2B2&column=3.0&hop=");
  assert.deepEqual(await problemOf(page), [9, 8, 2, 3]);
  const log = await page.evaluateHandle(() => record("problemchange"));
  for (const [name, text] of [
    ["n", " 08 "],
    ["k", "+12"],
    ["row", "7.0"],
    ["row", "07"],
  ])
    await typeInto(page, name, text);
  assert.deepEqual(await problemOf(page), [8, 12, 7, 3]);
  const events = await log.jsonValue();
  assert.deepEqual([events.length, events[2][1]], [3, { n: 8, k: 12, row: 7, column: 3 }]);
});

pageTest("a bad value gets a message beside its field, and the picture stays", async ({ open }) => {
  const page = await open("/?row=5&hop=2");
  const state = () =>
    page.evaluate(() => [
      part("[aria-invalid=true]")?.name ?? null,
      text("[part=error]"),
      walk.hop,
      litSquares().length,
    ]);
  const [, , hop, squares] = await state();
  await typeInto(page, "n", "eight");
  assert.deepEqual(await state(), [
    "n",
    "n must be a whole number from 1 to 256, got “eight”.",
    hop,
    squares,
  ]);
  await typeInto(page, "n", "3");
  assert.deepEqual(await state(), [
    "row",
    "row must be a whole number from 0 to 2, got “5”.",
    hop,
    squares,
  ]);
  await typeInto(page, "row", "1");
  assert.deepEqual(await state(), [null, "", 0, 1]);
  assert.deepEqual(await problemOf(page), [3, 10, 1, 0]);
});

pageTest("a picture that is not of the fields' numbers says whose it is", async ({ open }) => {
  const page = await open("/?n=5&k=3&row=7&speed=60");
  const marks = () =>
    page.evaluate(() => [
      /^This is for n = 8, k = 10, row 0, column 0, and not/.test(text(".sentence")),
      getComputedStyle(part("canvas")).opacity < 1,
    ]);
  await (await inside(page, "[aria-label=Play]")).click();
  await page.waitForFunction(() => walk.hop === 10);
  assert.deepEqual(await marks(), [true, true]);
  assert.match(await page.evaluate(() => location.search), /^\?n=5&k=3&row=7/);
  await typeInto(page, "row", "1");
  assert.deepEqual(await marks(), [false, false]);
});

engineTest("half-typed values lose nothing, however long they stand", async ({ open }) => {
  const page = await open("/?hop=4&selected=2,1", { fakeClock: true });
  const state = () =>
    page.evaluate(() =>
      advance(1500).then(() => [walk.n, walk.hop, walk.selected, part(".notice").innerText]),
    );
  await page.evaluate(() => part("[name=n]").focus() ?? part("[name=n]").select());
  await page.keyboard.type("1");
  assert.deepEqual(await state(), [
    8,
    4,
    "2,1",
    "Press Enter, or leave the field, to use these numbers.",
  ]);
  await page.keyboard.type("2");
  await page.keyboard.press("Tab");
  assert.deepEqual(await state(), [12, 0, "2,1", ""]);
  await page.keyboard.type("x");
  await page.keyboard.press("Escape");
  assert.deepEqual(await page.evaluate(() => [part("[name=k]").value, walk.k]), ["10", 10]);
});

pageTest("a script's problem replaces refused typing, even with the same one", async ({ open }) => {
  const page = await open("/?n=5");
  await typeInto(page, "k", "1.000");
  assert.match(await page.evaluate(() => text("[part=error]")), /^k must .* two ways/);
  await page.evaluate(() => walk.setAttribute("n", "5") ?? settled());
  assert.deepEqual(await page.evaluate(() => [part("[name=k]").value, text("[part=error]")]), [
    "10",
    "",
  ]);
});

pageTest("every bad field is marked and explained, once", async ({ open }) => {
  const page = await open("/?n=3&k=-1&row=5&column=6");
  const complaints = () =>
    page.evaluate(() => ({
      marked: [...walk.shadowRoot.querySelectorAll("[aria-invalid=true]")].map(({ name }) => name),
      lines: [...walk.shadowRoot.querySelectorAll("[part=error]:not([hidden])")].flatMap(
        (message) => message.innerText.split("\n"),
      ),
    }));
  assert.deepEqual(await complaints(), {
    marked: ["k", "row", "column"],
    lines: [
      "k must be a whole number from 0 to 1000, got “-1”.",
      "row must be a whole number from 0 to 2, got “5”.",
      "column must be a whole number from 0 to 2, got “6”.",
    ],
  });
  await typeInto(page, "k", "2");
  assert.deepEqual((await complaints()).marked, ["row", "column"]);
  assert.equal((await complaints()).lines.length, 2);
  await typeInto(page, "n", "7");
  assert.deepEqual(await complaints(), { marked: [], lines: [] });
  assert.deepEqual(await problemOf(page), [7, 2, 5, 6]);
  await typeInto(page, "n", "x");
  await typeInto(page, "column", "1.5");
  const { marked, lines } = await complaints();
  assert.deepEqual(marked, ["n", "column"]);
  assert.equal(lines[1], "column must be a whole number from 0 to n − 1, got “1.5”.");
});

pageTest("text from the address is only text, and can be corrected", async ({ open }) => {
  const page = await open(`/?k=${encodeURIComponent("<img src=x>")}&onclick=alert(1)&n=5`);
  const seen = await page.evaluate(() => [
    text("[part=error]"),
    part("img"),
    walk.hasAttribute("onclick"),
  ]);
  assert.deepEqual(seen, [
    "k must be a whole number from 0 to 1000, got “<img src=x>”.",
    null,
    false,
  ]);
  await typeInto(page, "k", "4");
  assert.deepEqual(await problemOf(page), [5, 4, 0, 0]);
  await page.waitForFunction(() => location.search === "?n=5&k=4&row=0&column=0");
});

pageTest("a copied link reopens the same hop, and play adds no history", async ({ open }) => {
  const page = await open("/?n=6&k=40&row=1&speed=60");
  const entries = await page.evaluate(() => history.length);
  await page.evaluate(() => Object.assign(walk, { view: "survival", selected: "2,3" }).play());
  await page.waitForFunction(() => location.search.includes("hop=40"));
  assert.equal(await page.evaluate(() => history.length), entries);
  const copy = await open(await page.evaluate(() => location.href));
  assert.deepEqual(
    await copy.evaluate(() => [walk.n, walk.row, walk.hop, walk.view, walk.selected]),
    [6, 1, 40, "survival", "2,3"],
  );
});

pageTest("a link keeps the step within a hop, and every option", async ({ open }) => {
  const page = await open(
    "/?n=4&col=1&pace=square&values=fraction&speed=0.0000001&theme=dark&panels=board+readout",
  );
  for (let steps = 0; steps < 4; steps++) await page.keyboard.press("PageDown");
  await page.waitForFunction(() => location.search.includes("hop=1&substep=2"));
  const shown = () => [
    walk.error,
    walk.column,
    walk.speed,
    walk.panels,
    text(".sentence"),
    getComputedStyle(walk).colorScheme,
  ];
  const before = await page.evaluate(shown);
  const copy = await open(await page.evaluate(() => location.href));
  assert.deepEqual(await copy.evaluate(shown), before);
  assert.deepEqual([...before.slice(0, 4), before[5]], [null, 1, 1e-7, "board readout", "dark"]);
});

pageTest(
  "a bad address stays until the visitor acts, and then follows the picture",
  async ({ open }) => {
    for (const bad of ["hop=99", "view=pos", "selected=9,9", "speed=0&scale=x"]) {
      const page = await open(`/?n=5&k=6&${bad}`);
      assert.deepEqual(await page.evaluate(() => [location.search, walk.error !== null]), [
        `?n=5&k=6&${bad}`,
        true,
      ]);
      await page.keyboard.press("PageDown");
      await page.waitForFunction(() => location.search === "?n=5&k=6&row=0&column=0&hop=1");
      assert.equal(await page.evaluate(() => walk.error), null);
    }
  },
);

pageTest("choosing a menu's default puts a bad attribute right", async ({ embed }) => {
  const page = await embed('view="pos"');
  await (await inside(page, ".more")).click();
  await (await inside(page, "[name=view]")).focus();
  await page.keyboard.press("p");
  assert.deepEqual(await page.evaluate(() => [walk.getAttribute("view"), walk.error]), [
    "position",
    null,
  ]);
});

pageTest("the opening's speed ends with the opening, and a chosen one stays", async ({ open }) => {
  const state = (page, ms) =>
    page.evaluate((ms) => advance(ms).then(() => [walk.speed, location.search]), ms);
  const openBare = () => open("/", { fakeClock: true });

  let page = await openBare();
  assert.deepEqual(await state(page, 1000), [0.5, ""]);
  assert.deepEqual(await state(page, 12_000), [1.5, ""]);

  page = await openBare();
  await page.click("knight-walk >>> .more");
  assert.deepEqual(await state(page, 1000), [
    0.5,
    "?n=5&k=6&row=1&column=1&scale=fixed&hop=1&more=true",
  ]);
  await typeInto(page, "n", "8");
  assert.deepEqual(await state(page, 1000), [1.5, "?n=8&k=6&row=1&column=1&scale=fixed&more=true"]);

  page = await openBare();
  await page.click("knight-walk >>> .more");
  await (await inside(page, "[name=speed]")).select("10");
  assert.deepEqual(await state(page, 2000), [
    10,
    "?n=5&k=6&row=1&column=1&scale=fixed&speed=10&hop=6&more=true",
  ]);
});

pageTest("a bad field differs from a focused one in more than colour", async ({ open }) => {
  const page = await open("/?n=5&row=7");
  const looks = await page.evaluate(() => {
    part("[name=k]").focus();
    return ["k", "row"].map((name) => {
      const style = getComputedStyle(part(`[name=${name}]`));
      return [style.borderStyle, style.outlineStyle, style.textDecorationLine];
    });
  });
  assert.deepEqual(looks, [
    ["solid", "solid", "none"],
    ["dashed", "none", "underline"],
  ]);
});

engineTest(
  "after typing a new n, the button does what it said when it was pressed",
  async ({ open }) => {
    for (const [query, playing] of [
      ["", true],
      ["&autoplay", false],
    ]) {
      const page = await open(`/?n=5&k=900&speed=0.5${query}`);
      await page.evaluate((playing) => (playing ? walk.play() : walk.pause()), playing);
      await page.type("knight-walk >>> [name=n]", "1");
      await page.click("knight-walk >>> .primary");
      assert.deepEqual(await page.evaluate(() => [walk.n > 9, walk.playing]), [true, !playing]);
    }
  },
);

pageTest("with either script missing, the page says so", async ({ open }) => {
  const notice = () => {
    for (const animation of document.getAnimations()) animation.finish();
    const { x, y } = document.querySelector("main").getBoundingClientRect();
    return document.elementFromPoint(x + 60, y + 36).textContent;
  };
  assert.doesNotMatch(await (await open("/?n=3")).evaluate(notice), /did not load/);
  for (const script of ["animation.js", "knight-walk.min.js"]) {
    routes.clear();
    routes.set(built(script), (_, response) => response.writeHead(404).end());
    const page = await open("/?n=3", { before: (page) => page.setCacheEnabled(false) });
    assert.match(await page.evaluate(notice), /did not load/, script);
  }
});

pageTest("a refused flag plays nothing, and code=off shows no code", async ({ open }) => {
  const page = await open("/?autoplay=of&code=off");
  assert.deepEqual(await page.evaluate(() => [walk.playing, code.hidden]), [false, true]);
});
