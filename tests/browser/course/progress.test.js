// What a learner has done, and where they were, is still there after a reload.
import assert from "node:assert/strict";
import { engineTest, pageTest, swept } from "../../support/browser.js";
import { listing, openEditor, run, shows } from "../../support/practice.js";

const PHONE = { width: 360, height: 640 };
const LAPTOP = { width: 1366, height: 768 };

/** For each task, whether the bar ticks it and whether the task itself does. */
const ticks = (page) =>
  page.$$eval("#tasks a", (links) =>
    links.map((link) => [
      link.matches(".passed"),
      !document.querySelector(`${link.hash} .done`).hidden,
    ]),
  );
const ticked = (count) => [0, 1, 2].map((index) => [index < count, index < count]);

async function reload(page) {
  await page.reload();
  await page.waitForSelector(".loaded");
  await page.evaluate(() => sleep(300));
}

engineTest(
  "a task's tick is in sight, lasts over a reload, and goes with Reset",
  async ({ open }) => {
    const page = await openEditor(open, "javascript", { viewport: LAPTOP });
    await page.click('#tasks [href="#task-one-hop"]');
    await run(page, listing("one_hop.js"));
    const isSeen = (tick) => tick.checkVisibility({ visibilityProperty: true });
    assert.ok(await page.$eval("#task-one-hop .done", isSeen));
    assert.equal(await page.$(">>> #find-fault"), null);
    await reload(page);
    assert.deepEqual(await ticks(page), ticked(1));

    await shows(page, ".cm-content");
    await run(page, listing("memo.js"));
    await reload(page);
    assert.deepEqual(await ticks(page), ticked(3));
    page.once("dialog", (dialog) => dialog.accept());
    await page.click(">>> #reset");
    assert.deepEqual(await ticks(page), ticked(0));
  },
);

pageTest("the search says that its change is for one hop", async ({ open }) => {
  const page = await openEditor(open, "javascript");
  await run(page, listing("one_hop.js").replace("dr >= 0", "dr > 0"));
  const fault = await page.$eval("knight-workbench", (one) => one.findFault());
  assert.deepEqual([fault.code, fault.solved], [listing("one_hop.js"), false]);
  assert.match(await page.$eval(">>> #fault", (node) => node.innerText), /for one hop: .* line 8/);
});

engineTest(
  "a reload lands where the learner was, though the results above are gone",
  async ({ open }) => {
    for (const viewport of [PHONE, LAPTOP]) {
      const page = await openEditor(open, "javascript", { viewport });
      for (const id of swept(["task-one-hop", "tree", "task-all", "cost", "solutions"])) {
        await page.$eval("knight-workbench", (one) => one.run());
        await page.click("nav [href='#statement']");
        await page.click(".hint summary");
        const top = () => page.$eval(`#${id}`, (block) => block.getBoundingClientRect().top);
        await page.$eval(`#${id}`, (block) => block.scrollIntoView({ block: "center" }));
        await page.evaluate(() => sleep(300));
        const before = await top();
        await reload(page);
        assert.ok(Math.abs((await top()) - before) < 20, `${id}: ${before}, then ${await top()}`);
      }
    }
  },
);

engineTest(
  "Back returns to the task and Forward to the editor, whatever has grown or shrunk",
  async ({ open }) => {
    const page = await openEditor(open, "javascript", { viewport: PHONE });
    const topOf = (id) => page.$eval(id, (block) => block.getBoundingClientRect().top);
    const go = (steps) => page.evaluate((steps) => history.go(steps) ?? sleep(500), steps);
    for (const between of [() => run(page), () => reload(page)]) {
      await page.click('#tasks [href="#task-one-hop"]');
      await page.evaluate(() => sleep(300));
      const before = await topOf("#task-one-hop");
      await page.click("#task-one-hop a");
      await between();
      await go(-1);
      assert.ok(Math.abs((await topOf("#task-one-hop")) - before) < 20);
      await go(1);
      assert.ok(await (await page.$("#practice")).isIntersectingViewport());
    }
  },
);

pageTest("the bar holds its tabs and tasks at every size", async ({ open }) => {
  const page = await open("/problem.html");
  await page.$eval("#to-boards", (button) => button.removeAttribute("hidden"));
  for (const width of [320, 360, 414, 540, 719, 720, 800, 999, 1000, 1366, 1920]) {
    for (const height of [360, 519, 520, 719, 720, 900]) {
      await page.setViewport({ width, height });
      const outside = await page.$eval("nav", (bar) => {
        const { right, bottom } = bar.getBoundingClientRect();
        return [...bar.querySelectorAll("a, button")]
          .filter((one) => {
            const box = one.getBoundingClientRect();
            return box.right > right || box.bottom > bottom;
          })
          .map((one) => one.textContent);
      });
      assert.deepEqual(outside, [], `${width}×${height}`);
    }
  }
});
