// Texts as data.
import assert from "node:assert/strict";
import { test } from "node:test";
import { narrate } from "../../www/animation/frame/narrate.ts";
import { Words } from "../../www/animation/words/words.ts";
import { frameOf, mount, record } from "../support/element.js";

test("reading gives the full set as a copy, and setting merges over English", async () => {
  const walk = await mount();
  const english = walk.words;
  walk.words.exits.one = "changed";
  walk.words = { play: "Los", unknown: "x" };
  walk.words = { pause: "Halt", step: undefined, locale: "pt_br" };
  assert.deepEqual(walk.words, { ...english, pause: "Halt", locale: "pt-BR" });
  walk.words = null;
  assert.deepEqual(walk.words, english);
});

test("messages are translated too, and errorchange tells of it", async () => {
  const walk = await mount('n="300"');
  const log = record(walk, "errorchange");
  await Object.assign(walk, { words: { nRefused: "„{text}“ > {max} {other}" } }).ready;
  assert.deepEqual(log, [["errorchange", { error: "„300“ > 256 {other}" }]]);
});

test("a bad word is named, and English stands in for it alone", async () => {
  const walk = await mount();
  for (const [words, message] of [
    [{ play: 7, pause: "Halt" }, /^words\.play must be a text/],
    [{ exits: { one: "x" }, pause: "Halt" }, /^words\.exits must be .*“other”/],
    [{ locale: "Deutsch (DE)", pause: "Halt" }, /^words\.locale must be .*“Deutsch \(DE\)”/],
  ]) {
    walk.words = words;
    assert.match(walk.error, message);
    assert.deepEqual(
      [walk.words.play, walk.words.locale, walk.words.pause],
      ["Play", "en", "Halt"],
    );
  }
  walk.words = "de";
  assert.match(walk.error, /^words must be an object/);
});

test("plural forms and numbers follow the locale", () => {
  const polish = new Words({
    locale: "pl",
    exits: { one: "a", few: "b {count}", other: "c {count}" },
  });
  assert.deepEqual(
    [1, 3, 5, 1.5].map((count) => polish.say("exits", { count })),
    ["a", "b 3", "c 5", "c 1,5"],
  );
  const answer = (locale, query) => frameOf(query, { words: new Words({ locale }) }).answer;
  assert.equal(answer("de", "n=4&row=1&hop=1"), "0,375");
  assert.equal(answer("de", "n=3&hop=10"), "9,53674×10⁻⁷");
  assert.equal(answer("de", "n=3&hop=6&values=fraction"), "64/262144");
  assert.equal(answer("ar-EG", "n=3&hop=2&values=fraction"), "٤/٦٤");
});

test("a formula is kept in order only in a right-to-left language", () => {
  const inOrder = (locale) => new Words({ locale }).numbers.inOrder("1 + 2");
  assert.deepEqual(["de", "he"].map(inOrder), ["1 + 2", "\u2066\u202d1 + 2\u202c\u2069"]);
});

test("the longest text is validated with long numbers filled in", () => {
  const words = new Words({ play: "ten letter", pause: "{chance}" });
  assert.equal(words.longest("play", "pause", "step"), "0.00000123456");
});

test("what fills a placeholder is not read for more of them", () => {
  const said = new Words().say("nRefused", { text: "{max} $&", max: 256 });
  assert.equal(said, "n must be a whole number from 1 to 256, got “{max} $&”.");
});

test("a text that a translation lacks is English", () => {
  const said = (given) => narrate(frameOf("n=3&k=1&hop=1", { words: new Words(given) }));
  assert.equal(said({ firstHop: "Es bleibt {chance}." }), "Es bleibt 0.25. The answer is 0.25.");
  assert.equal(said({ firstHop: "A.", ending: "Antwort: {chance}." }), "A. Antwort: 0.25.");
  assert.match(said({ locale: "de" }), /is left\. The answer is 0,25\.$/);
});
