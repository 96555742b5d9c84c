// A made-up language, with no Latin letter or digit, shows whether any English is left.
import assert from "node:assert/strict";
import { engineTest, pageTest, SCRIPT } from "../../support/browser.js";

/** Runs in the page. Turns each text into markup round its placeholders. */
function translate() {
  const made = (text) => `<ж>${text.match(/\{\w+\}/g)?.join(" ") ?? ""}</ж>`;
  const entries = Object.entries(walk.words).map(([key, text]) => [key, made(text.other ?? text)]);
  walk.words = { ...Object.fromEntries(entries), locale: "ar-EG" };
}

/** Runs in the page. Everything that can be seen or heard. */
function everythingSaid() {
  const nodes = [...walk.shadowRoot.querySelectorAll(".frame *:not(.probes *)")];
  return nodes.flatMap((node) => [
    ...[...node.childNodes].filter((child) => child instanceof Text).map((child) => child.data),
    ...["aria-label", "aria-valuetext", "title"].map((name) => node.getAttribute(name) ?? ""),
    ...(node.texts ?? []).map(({ text }) => text),
  ]);
}

pageTest("words replaces every text, and the texts stay text", async ({ embed }) => {
  const page = await embed('editable n="4" k="3"');
  await page.click("knight-walk >>> .more");
  await page.evaluate(translate);
  for (const change of [
    {},
    { hop: 1 },
    { hop: 3, selected: "1,2", scale: "log" },
    { view: "survival", values: "fraction" },
    { pace: "square", hop: 1, substep: 3 },
    { view: "position", substep: 1, scale: "fixed" },
    { hop: 3, substep: 1 },
    { pace: "hop", n: 200, k: 900, hop: 800 },
    { n: 3, hop: 900, selected: "0,0" },
    { k: "?", row: "?", column: "?", speed: "?", selected: "?" },
    { n: "?" },
  ]) {
    await page.evaluate((change) => Object.assign(walk, change).ready, change);
    const said = (await page.evaluate(everythingSaid)).join("\n");
    // The limit of a row, while there is no size, is the formula n − 1.
    assert.deepEqual(
      said.replaceAll("n − 1", "").match(/.*[a-z\d].*/gi),
      null,
      JSON.stringify(change),
    );
    assert.ok(said.includes("<ж>"));
  }
  assert.deepEqual(await page.evaluate(() => [part(".frame").lang, part("ж")]), ["ar-EG", null]);
});

pageTest("the message about missing WebAssembly is translated too", async ({ host }) => {
  const page = await host(
    `<script>delete window.WebAssembly</script>${SCRIPT}<knight-walk></knight-walk>`,
  );
  await page.evaluate(translate);
  assert.deepEqual(await page.evaluate(() => [walk.error, text("[part=error]")]), [
    "<ж></ж>",
    "<ж></ж>",
  ]);
});

/** Runs in the page. The characters of a formula that are not drawn to the right of the one before. */
function outOfOrder(selector, formula) {
  const text = part(selector).firstChild;
  const { 0: found, index } = text.data.match(new RegExp(formula, "u"));
  const boxes = [...found.matchAll(/[^\s\p{Cf}]/gu)].map((character) => {
    const range = new Range();
    range.setStart(text, index + character.index);
    range.setEnd(text, index + character.index + 1);
    return { character: character[0], ...range.getBoundingClientRect().toJSON() };
  });
  return boxes
    .filter(
      ({ left, top }, at) => at > 0 && top < boxes[at - 1].bottom - 5 && left < boxes[at - 1].left,
    )
    .map(({ character }) => character);
}

engineTest("in a right-to-left language, formulas keep their order", async ({ host }) => {
  const page = await host(
    `${SCRIPT}<div dir="rtl"><knight-walk editable n="5" k="40" selected="0,2"></knight-walk></div>`,
  );
  const laterHop = "נפל {lost} מהלוח";
  for (const [words, hop, selector, formula] of [
    [{ locale: "ar-EG" }, 2, ".sum", ".+"],
    [{ locale: "ar-EG" }, 2, ".detail strong", ".+"],
    [{ locale: "ar-EG" }, 30, ".sum", ".+"],
    [{ locale: "ar-EG" }, 30, ".answer strong", ".+"],
    [{ locale: "he", laterHop }, 30, ".sentence", "\\d\\S+"],
  ]) {
    await page.evaluate((change) => Object.assign(walk, change).ready, { words, hop });
    assert.deepEqual(await page.evaluate(outOfOrder, selector, formula), [], `${hop} ${selector}`);
  }
  await page.evaluate(() => part("[name=n]").focus() ?? part("[name=n]").select());
  await page.keyboard.type("٧");
  await page.keyboard.press("Enter");
  assert.deepEqual(await page.evaluate(() => [walk.n, walk.error]), [7, null]);
});
