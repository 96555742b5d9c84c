// Drafts and progress.
import assert from "node:assert/strict";
import { engineTest, pageTest } from "../../support/browser.js";
import { codeOf, listing, openEditor, paste, run, shows } from "../../support/practice.js";

const RIGHT = listing("forward.js");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const shown = (page, id) => page.$eval(id, (node) => (node.hidden ? "" : node.textContent));
const beforeLoad = (script, ...values) => ({
  before: (page) => page.evaluateOnNewDocument(script, ...values),
});

// What the first release stores. Every later release must open it.
const VERSION_1 = {
  "knight-probability:draft:python": '{"version":1,"value":"# mine ♞"}',
  "knight-probability:draft:javascript": '{"version":1,"value":"// mine"}',
  "knight-probability:language": '{"version":1,"value":"javascript"}',
  "knight-probability:progress": '{"version":1,"value":"attempted"}',
};
const seeded = (entries) =>
  beforeLoad((entries) => window === top && Object.assign(localStorage, entries), entries);

pageTest("work is stored in the documented format", async ({ open }) => {
  const page = await openEditor(open);
  assert.deepEqual(await stored(page), {});
  await paste(page, "# mine ♞");
  await page.select(">>> #language", "javascript");
  await run(page, "// mine");
  assert.deepEqual(await stored(page), VERSION_1);
});

engineTest("version 1 opens whole, and Reset removes only that", async ({ open }) => {
  const page = await openEditor(open, undefined, seeded({ ...VERSION_1, other: "kept" }));
  assert.deepEqual(
    [await codeOf(page), await shown(page, ">>> #progress")],
    ["// mine", "Attempted"],
  );
  await page.select(">>> #language", "python");
  assert.equal(await codeOf(page), "# mine ♞");
  page.once("dialog", (dialog) => dialog.accept());
  await page.click(">>> #reset");
  assert.deepEqual(
    [await stored(page), await shown(page, ">>> #progress")],
    [{ other: "kept" }, ""],
  );
  assert.match(await codeOf(page), /^def knight_probability/);
});

pageTest("solved survives a later failure and a reload", async ({ open }) => {
  const page = await openEditor(open, "javascript");
  await run(page, RIGHT);
  await run(page, "// broken");
  await page.reload();
  await shows(page, ".cm-content");
  assert.deepEqual(
    [await codeOf(page), await shown(page, ">>> #progress")],
    ["// broken", "✓ Solved"],
  );
});

const BROKEN_STORAGE = {
  blocks: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    if (window !== top) return;
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [word, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  engineTest(`broken storage gives a notice and a working page: ${word}`, async ({ open }) => {
    const page = await openEditor(open, "javascript", beforeLoad(breakStorage));
    assert.match(await run(page, RIGHT), /^Accepted/);
    await page.select(">>> #language", "java");
    await page.select(">>> #language", "javascript");
    assert.deepEqual([await codeOf(page), await shown(page, ">>> #progress")], [RIGHT, "✓ Solved"]);
    assert.match(await shown(page, ">>> #storage-notice"), new RegExp(word));
  });
}

pageTest("what cannot be read is not overwritten", async ({ open }) => {
  const entries = {
    "knight-probability:draft:javascript": '{"version":1,"val',
    "knight-probability:progress": '{"version":2,"value":"mastered"}',
    "knight-probability:language": "null",
  };
  const page = await openEditor(open, "javascript", seeded(entries));
  assert.match(await run(page, RIGHT), /^Accepted/);
  assert.match(await shown(page, ">>> #storage-notice"), /cannot be read/);
  const { "knight-probability:stages": stages, ...others } = await stored(page);
  assert.deepEqual([JSON.parse(stages).value.length, others], [3, entries]);
});

pageTest("a second tab takes newer work instead of wiping it", async ({ open }) => {
  const deaf = beforeLoad(() => {
    for (const type of ["storage", "focus"])
      addEventListener(type, (event) => event.stopImmediatePropagation());
  });
  const listening = await openEditor(open, "javascript");
  const asleep = await openEditor(open, "javascript", deaf);
  const working = await openEditor(open, "javascript");
  await run(working, RIGHT);
  const newest = await stored(working);

  await listening.bringToFront();
  await listening.waitForFunction(() => inWorkbench(".cm-content").textContent.includes("MOVES"));
  await paste(asleep, "// stale");
  assert.match(await shown(asleep, ">>> #storage-notice"), /Another tab/);
  assert.deepEqual([await codeOf(asleep), await stored(asleep)], [RIGHT, newest]);
});

pageTest("a tab that failed to save loses neither its own work nor another's", async ({ open }) => {
  const failed = await openEditor(open, "javascript");
  const setItem = await failed.evaluateHandle(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    return setItem;
  });
  await run(failed, "// unsaved");
  await failed.evaluate((setItem) => void Object.assign(Storage.prototype, { setItem }), setItem);

  const working = await openEditor(open, "javascript");
  await run(working, RIGHT);
  const newest = await stored(working);
  await failed.bringToFront();
  assert.equal(await codeOf(failed), "// unsaved");
  await run(failed, "// still unsaved");
  assert.deepEqual(await stored(failed), newest);
  assert.deepEqual(
    [await codeOf(failed), await shown(failed, ">>> #progress")],
    ["// still unsaved", "✓ Solved"],
  );
  assert.match(await shown(failed, ">>> #storage-notice"), /^Another tab saved while/);
});

pageTest("an open draft survives storage being cleared", async ({ open }) => {
  const page = await openEditor(open);
  await paste(page, "# mine");
  await page.evaluate(() => {
    localStorage.clear();
    dispatchEvent(new Event("focus"));
  });
  assert.equal(await codeOf(page), "# mine");
});

pageTest("Reset holds with a second tab open", async ({ open }) => {
  const other = await openEditor(open, "javascript");
  await run(other, RIGHT);
  const resetting = await openEditor(open, "javascript");
  resetting.once("dialog", (dialog) => dialog.accept());
  await resetting.click(">>> #reset");
  await other.bringToFront();
  await shows(other, "#progress[hidden]");
  await other.waitForFunction(() => !inWorkbench("#editor").textContent.includes("MOVES"));
  // The same draft, saved again after the Reset, is new to this tab.
  await paste(resetting, RIGHT);
  await other.bringToFront();
  await other.waitForFunction(() => inWorkbench("#editor").textContent.includes("MOVES"));
  await run(other, "// wrong");
  assert.match((await stored(other))["knight-probability:progress"], /attempted/);
});
