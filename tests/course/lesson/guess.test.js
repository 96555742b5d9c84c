// The reader of predictions, and what it replies.
import assert from "node:assert/strict";
import { test } from "node:test";
import { feedbackOn } from "../../../www/course/lesson/feedback.ts";
import { gradeGuess, readGuess } from "../../../www/course/lesson/guess.ts";

test("fractions, decimals, percentages, products, powers and chains are read", () => {
  const typed = {
    0.25: "1/4| 2 / 8 |0.25|0,25|.25|25%|25 %|25,0%|25,000%|¼|16/8^2|16/8²|4/2⁴|= 0.25|0.25.|２５％|٠٫٢٥|2÷8|\u200b1/4\u00a0",
    0.0625:
      "1/2⁴|(1/4)^2|2^-4|2⁻⁴|2**−4|4/64 = 1/16|(1/4)(1/4)|¼ × ¼|¼²|2/8 x 2/8|25% * 25%|4/(8·8)|2/8·2/8|0.06 = 1/16|1/16 = 6%",
    0.125: "8×1/64|8 * (1/64)|⅛|8/64 ≈ 0.13|8/64=1/8=12.5%",
    0.01171875:
      "(6/64)/8|0.75/64|6/64 × 1/8|6/64 ÷ 8|6/64 / 8|6/64/8|(2+1+1+2)/512|(2/64 + 1/64 + 1/64 + 2/64) ÷ 8|6 of 512",
    0.1875:
      "12 of 64|12 of the 64 paths|12 out of 64|3 in 16|12 of 64 = 0.19|1/8+1/16|1 − 52/64|3/32 ÷ 1/2|0.18750",
  };
  for (const [value, texts] of Object.entries(typed))
    for (const text of texts.split("|")) assert.equal(readGuess(text)?.value, Number(value), text);
});

test("anything else is not read", () => {
  const refused = [
    [
      "4/64 (1/16)",
      "0.0625 (6.25%)",
      "(4/64) (1/16)",
      "1/4 of 25%",
      "4/8/1/8",
      "6 ÷ 64 / 8",
      "1/2 of 4",
      "0.5 of 2",
    ],
    ["6¼%", "6 1/4", "1/4%", "187/1,000", "187/1.000", "1 4", "2^2^2", "4^0.5", "1:4", "1 of"],
    ["1+", "1--1", "-0.25", "2.5e-1", "0.2.5", "1/", "(1/4", "1/4)", "a^0", "alert(1)"],
    ["1/15 = 1/16", "12/64 = 18.75", "1/16 = 0.07 = 0.05", "12/64 = 0", "1/4 =", "x = 1"],
    ["6/512 = 0.1", "6/512 = 0.0", "1/8 = 0.2", "0·1875", "18·75%", "12/8·8", "12/(8)(8)"],
    ["1÷4 %", `${"(".repeat(1e5)}1`],
    ["", " ", "=", "%", ".", "1/0", "0/0", "9^999", `${"1".repeat(1e6)}x`],
  ];
  for (const text of refused.flat()) assert.equal(readGuess(text), null, text.slice(0, 20));
});

test("whatever is read, of all short texts, has the value that JavaScript gives it", () => {
  const pieces = ["2", "0.5", "/", "*", "^", "(", ")", " ", "+"];
  let texts = [""];
  let read = 0;
  for (let length = 1; length <= 6; length++) {
    texts = texts.flatMap((text) => pieces.map((piece) => text + piece));
    for (const text of texts) {
      const guess = readGuess(text);
      if (!guess) continue;
      const source = text.replaceAll("^", "**").replaceAll(")(", ")*(");
      const value = new Function(`return ${source.replace(/(?<![\d.])0+(?=\d)/g, "")}`)();
      assert.ok(Math.abs(guess.value - value) <= 1e-12 * value, text);
      read++;
    }
  }
  assert.ok(read > 1000, `${read}`);
});

test("a fraction is right only if it is the answer", () => {
  for (let below = 1; below <= 256; below++) {
    for (let above = 0; above <= below; above++) {
      const expected = above * 64 === below * 12 ? "right" : "wrong";
      assert.equal(gradeGuess(readGuess(`${above}/${below}`), 12 / 64), expected);
    }
  }
});

test("a decimal is right when rounded to two figures, or cut short at three", () => {
  for (const [answer, verdict, texts] of [
    [12 / 64, "right", "0.19 0.190 19% 19.0% 0.187 0.188 18.8% 0.1875 0.18750"],
    [12 / 64, "coarse", "0.2 0.20 20% 20.0% 0.1 0.18 18%"],
    [12 / 64, "wrong", "0 0.0 0.186 0.189 0.1874 1"],
    [6 / 512, "right", "0.012 1.2% 0.0117 0.01171 0.01172"],
    [6 / 512, "coarse", "0.01 1% 0.011"],
    [6 / 512, "wrong", "0.0 0.02"],
    [1 / 8, "right", "0.12 0.13 13%"],
    [1 / 8, "wrong", "0.124 0.126"],
  ]) {
    for (const text of texts.split(" "))
      assert.equal(gradeGuess(readGuess(text), answer), verdict, text);
  }
});

test("a reply shows the value that was read, and names a trap however it is written", () => {
  const traps = [{ value: 12 / 22, reply: "Early exits." }];
  for (const [text, reply] of [
    ["2/8 × 6/8", "Right. Read as 0.1875."],
    ["6/11", "Read as about 0.5455. Early exits."],
    ["55%", "Read as 0.55. Early exits."],
    ["2/8^2", "Read as 0.03125. The answer is higher than that. Try again, or reveal it."],
    ["1/4", "Read as 0.25. The answer is lower than that. Try again, or reveal it."],
    ["0.2", "Read as 0.2. That is close, but too rough. Give more exact digits, or a fraction."],
    ["18.75", "Read as 18.75. A chance is at most 1. For a percentage, add %."],
  ]) {
    assert.deepEqual(feedbackOn(text, 12 / 64, traps), { right: /^Right/.test(reply), reply });
  }
  assert.match(feedbackOn("12/64 (3/16)", 12 / 64, traps).reply, /^Type one/);
});
