// The call tree's values and sentences, at every step. tests/listings/compiled.slow.test.js checks its calls.
import assert from "node:assert/strict";
import { test } from "node:test";
import { exactProbability, knight_probability } from "knight-probability";
import { countCalls } from "../../../www/course/lesson/figures/call-counts.ts";
import { recordCalls, TREE_INPUT } from "../../../www/course/lesson/figures/tree-record.ts";
import {
  describeCount,
  describeStep,
  describeTwins,
  labelOf,
} from "../../../www/course/lesson/figures/tree-words.ts";

const { n } = TREE_INPUT;
const [plain, memoized] = [false, true].map((withMemo) => recordCalls(TREE_INPUT, withMemo));
const plainEnd = plain.at(-1);
const numberIn = (text) => new Function(`return ${text.replace("×", "*").replace("÷", "/")}`)();

/** The state that a sentence names, the solver's answer to it, and the rest of the sentence. */
function parse(sentence) {
  const [, row, column, left, rest] = sentence
    .replace(/\s/g, " ")
    .match(/^\((\d), (\d)\) with (\d) (?:(?<=1 )hop|(?<!1 )hops) left(.*)$/);
  const problem = { n, k: +left, row: +row, column: +column };
  const chance = knight_probability(...Object.values(problem));
  return { state: [left, row, column].join(), problem, chance, rest };
}

test("on any small input, every answer is the solver's, and the calls are as counted", () => {
  for (let size = 1; size <= 5; size++) {
    for (let square = 0; square < size * size; square++) {
      const input = {
        n: size,
        k: 2 + (size < 5),
        row: Math.floor(square / size),
        column: square % size,
      };
      const ends = [false, true].map((withMemo) => recordCalls(input, withMemo).at(-1));
      assert.deepEqual(
        ends.map(({ calls }) => BigInt(calls)),
        countCalls(input),
      );
      for (const { left, square, answer } of ends.flatMap(({ nodes }) => nodes)) {
        const { numerator } = exactProbability(size, left, square.row, square.column);
        assert.equal(answer * 8 ** left, Number(numerator));
      }
    }
  }
});

for (const [withMemo, steps] of [
  [false, plain],
  [true, memoized],
]) {
  test(`every sentence is true, ${withMemo ? "with" : "without"} a memo`, () => {
    assert.ok(steps.length <= 48, "a few dozen steps");
    const answered = new Set();
    let saved = 0;
    for (const step of steps) {
      const sentence = describeStep(step, withMemo, plainEnd);
      const { state, problem, chance, rest } = parse(sentence);
      const known = answered.has(state);
      const sum = (worked, value) => {
        answered.add(state);
        const calls = worked.split("+").length - 1 + Number(worked.match(/(\d) × 0/)[1]);
        return calls === 8 && numberIn(worked) === chance && numberIn(value) === chance;
      };
      const isLast = step === steps.at(-1);
      const SUM = String.raw`^: (\(.*\) ÷ 8) = ([\d/]+)\.`;
      const claims = {
        "^ is a base case. The knight has survived, so the answer is 1.$": () => problem.k === 0,
        "^ makes 8 calls, one for each move.$": () => problem.k > 0 && !known && !withMemo,
        "^ is not in the memo, so it makes 8 calls, one for each move.$": () => !known && withMemo,
        "^ again. Its answer was not kept, so it makes 8 calls anew.$": () => known && !withMemo,
        "^ is in the memo: (.*). That saves (.*) calls.$": (value, calls) => {
          saved += Number(calls);
          const [anew] = countCalls(problem);
          return known && withMemo && numberIn(value) === chance && BigInt(calls) === anew - 1n;
        },
        [`${SUM}$`]: (...said) => sum(...said) && !withMemo,
        [`${SUM} That goes in the memo.$`]: (...said) => sum(...said) && withMemo && !known,
        [`${SUM} The shaded calls repeat earlier work.$`]: (...said) => sum(...said) && isLast,
        [`${SUM} The memo saved (.*) calls.$`]: (worked, value, calls) =>
          sum(worked, value) && isLast && Number(calls) === saved,
      };
      const pattern = Object.keys(claims).find((pattern) => rest.match(pattern));
      assert.ok(pattern && claims[pattern](...rest.match(pattern).slice(1)), sentence);
      assert.equal(state, step.node.state);
      assert.match(
        describeCount(step, plainEnd),
        isLast ? /^(121 calls|81 calls, not 121)$/ : /^(1 call|(?!1 )\d+ calls) so far$/,
      );
    }
  });

  test(`any node can be chosen at any step, ${withMemo ? "with" : "without"} a memo`, () => {
    for (const { nodes } of steps) {
      const states = nodes.map((node) => parse(labelOf(node)).state);
      for (const node of nodes) {
        const { state, chance, rest } = parse(describeTwins(node, nodes));
        const [, times, value] = rest.match(
          /^ is in the tree (once|twice|\d+)(?: times)?(?:, each one ringed)?\.(?: Its answer is (.*)\.)?$/,
        );
        const count = { once: 1, twice: 2 }[times] ?? Number(times);
        assert.equal(count, states.filter((other) => other === state).length);
        assert.equal(value && numberIn(value), node.answer && chance);
      }
    }
  });
}

test("the more hops, the more the memo saves", () => {
  const savings = Array.from({ length: 30 }, (_, k) => {
    const [without, withOne] = countCalls({ n: 8, k: k + 1, row: 0, column: 0 });
    return without - withOne;
  });
  for (let k = 3; k <= 30; k++) assert.ok(savings[k - 1] > savings[k - 2], `${k}`);
});
