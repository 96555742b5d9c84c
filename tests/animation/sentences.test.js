// What the element says about its numbers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { balance, explain } from "../../www/animation/frame/explain.ts";
import { narrate } from "../../www/animation/frame/narrate.ts";
import { Words } from "../../www/animation/words/words.ts";
import { frameOf, stateOf } from "../support/element.js";

const { numbers } = new Words();
const inspect = (query) => {
  const frame = frameOf(query);
  return explain(frame, frame.selection);
};

test("one sentence says what has just happened", () => {
  for (const [query, sentence] of [
    ["row=2", /^The knight starts on row 2, column 0\. Press Play/],
    ["row=2&panels=readout", /column 0\.$/],
    ["n=3&hop=1", /^6 of the knight’s 8 moves fall off .* 0\.25 is left/],
    ["n=3&row=1&column=1&hop=1", /^All 8 .* no chance is left/],
    ["row=3&column=3&hop=1", /nothing fell off/],
    ["n=3&hop=2", /and 0\.1875 fell off/],
    ["n=3&k=2&hop=2&values=fraction", /12\/64 fell off.* the answer: 4\/64/],
    ["n=201&k=60&row=100&column=100&hop=51", /almost 0 fell off/],
    ["n=3&k=999&hop=998", /too small to hold/],
    ["n=3&k=999&hop=999", /never quite 0.* The answer is too small to hold\.$/],
    ["n=3&hop=2&view=survival", /The start holds 0\.0625/],
    ["n=3&hop=2&selected=0,2&panels=readout", /0\.1875 fell off/],
    ["n=5&k=3&row=7", /^This is for n = 8, k = 10, row 0, column 0, and not/],
    [
      "n=3&pace=square&hop=1&substep=2&values=fraction",
      /^Row 2, column 1 holds 1\/8 and sends 1\/64 .* 6 of the 8 are dropped/,
    ],
    ["row=3&column=3&pace=square&substep=1", /holds 1 and sends 0\.125 .* All 8 land/],
    ["n=4&pace=square&view=survival&hop=1&substep=1", /gathers 1 .* \(2 of 8\).*: 0\.125/],
    ["n=3&pace=square&hop=1", /^Hop 1 is written, so the grids swap/],
    ["n=3&k=2&pace=square&hop=2&substep=1", /added up\. The answer is 0\.0625/],
    ["n=3&k=2&pace=square&hop=2&substep=1&view=survival", /start square holds: 0\.0625/],
  ]) {
    assert.match(narrate(frameOf(query)), sentence);
  }
});

test("the inspector gives the sum, the exact count and the exits, in both views", () => {
  const at = (rest) => inspect(`n=4&k=18&${rest}`);
  const { title, sum, exact, exits, landings } = at("hop=3&selected=1,2");
  assert.deepEqual(
    [title, sum, exact, exits],
    [
      "Row 1, column 2: 0.01172",
      "(0.03125 + 0.01563 + 0.01563 + 0.03125) ÷ 8 ≈ 0.01172",
      "Exactly 6 of 8³ = 512 paths.",
      "Of its own 8 moves, 4 fall off.",
    ],
  );
  assert.deepEqual(landings.match(/-?\d/g).join(" "), "-1 1 -1 3 0 4 2 4");
  assert.equal(
    at("hop=3&selected=1,2&values=fraction").sum,
    "(2/64 + 1/64 + 1/64 + 2/64) ÷ 8 = 6/512",
  );
  assert.match(at("hop=3&selected=1,1").reason, /all held 0 at hop 2.*changes square colour/);
  assert.equal(at("hop=2&selected=0,0&view=survival").sum, "(0.5 + 0.5) ÷ 8 = 0.125");
  assert.match(at("hop=17&selected=1,2").exact, /of 8¹⁷ = 2,251,799,813,685,248 paths/);
  assert.equal(at("hop=18&selected=0,0").exact, "");
});

test("a square is called certain only if it is, and its sum has no inequality", () => {
  const at = (hop) => inspect(`n=101&k=40&view=survival&selected=50,50&hop=${hop}`);
  assert.deepEqual([at(25).title.slice(-3), at(25).sum.slice(-3)], [": 1", "= 1"]);
  for (const hop of [26, 40]) {
    assert.match(at(hop).title, />0\.9999$/);
    assert.equal(at(hop).sum, "(1 + 1 + 1 + 1 + 1 + 1 + 1 + 1) ÷ 8 ≈ 1");
  }
});

test("too small to hold is validated for each square", () => {
  const value = (query) => inspect(`n=3&k=600&hop=600&${query}`).title.split(": ")[1];
  const tiny = "too small to hold";
  assert.equal(value("row=1&column=1&view=survival&selected=0,0"), tiny);
  assert.equal(value("view=survival&selected=1,1"), "0");
  assert.deepEqual(
    ["2,2", "0,1", "1,1"].map((square) => value(`selected=${square}`)),
    [tiny, "0", "0"],
  );
  assert.equal(value("row=1&column=1&selected=0,0"), "0");
  assert.equal(frameOf("n=3&k=600&hop=600").answer, tiny);
});

test("an empty square is in doubt only once a chance has been lost to rounding", () => {
  for (const view of ["position", "survival"]) {
    const underflows = (problem) => frameOf(`${problem}&k=600&hop=600&view=${view}`).underflows;
    assert.deepEqual(["n=2", "n=3", "n=8"].map(underflows), [false, true, false], view);
  }
});

test("chances are short, free of e, and never round to certain or impossible", () => {
  assert.deepEqual(
    [0, 1, 1 / 3, 9.6e-5, 1e-13, 1.23456e-10, 0.99999, 1.5e-323].map((chance) =>
      numbers.chance(chance, 4),
    ),
    ["0", "1", "0.3333", "0.000096", "10⁻¹³", "1.235×10⁻¹⁰", ">0.9999", "10⁻³²³"],
  );
  assert.deepEqual([0.125, 0.03125, 9.6e-4, 1.26e-13, 0.9995].map(numbers.brief[0]), [
    "0.125",
    "0.031",
    "0.00096",
    "1.3×10⁻¹³",
    ">0.99",
  ]);
  assert.deepEqual(
    numbers.brief.map((spell) => spell(9.6e-4)),
    ["0.00096", ".00096", ".001"],
  );
});

test("fractions are paths over 8^hop, as long as they are short", () => {
  assert.deepEqual(
    [0, 2, 7, 8].map((hop) => frameOf(`n=3&values=fraction&hop=${hop}`).answer),
    ["1", "4/64", "128/2097152", "0.0000152588"],
  );
});

test("on board and gone add up to 1, with ≈ where they are rounded", () => {
  assert.equal(balance(frameOf("n=3&hop=2")), "0.0625 on board + 0.9375 gone = 1");
  assert.equal(balance(frameOf("n=3&hop=2&values=fraction")), "4/64 on board + 60/64 gone = 1");
  assert.equal(balance(frameOf("n=3&hop=10")), "9.537×10⁻⁷ on board + almost 1 gone ≈ 1");
  const state = stateOf("n=25&k=400&row=12&column=12");
  for (let hop = 9; hop <= 400; hop++) {
    state.act((player) => player.seek(hop));
    const frame = frameOf(state);
    if (frame.survival() < 1e-4) break;
    const [on, gone] = balance(frame)
      .match(/^(\S+) on board \+ (\S+) gone ≈ 1$/)
      .slice(1)
      .map(Number);
    assert.equal(Math.round(on * 1e9) + Math.round(gone * 1e9), 1e9);
    assert.ok(Math.abs(on / frame.survival() - 1) < 1e-3);
  }
});
