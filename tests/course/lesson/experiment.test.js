// The knights that open the lesson, seeded.
import assert from "node:assert/strict";
import { test } from "node:test";
import { KnightWalk, knight_probability } from "knight-probability";
import {
  CROWD,
  describeHop,
  EXPERIMENT_INPUT,
  headcounts,
  hopAtRandom,
  runningShares,
} from "../../../www/course/lesson/figures/knights.ts";
import { seeded } from "../../support/random.js";

const { n, k, row, column } = EXPERIMENT_INPUT;
const exact = knight_probability(n, k, row, column);
const isOn = ({ row, column }) => Math.min(row, column) >= 0 && Math.max(row, column) < n;

/** One knight for each of the 8^k ways that its dice can fall. */
const everyKnight = Array.from({ length: 8 ** k }, (_, way) => {
  const dice = [...way.toString(8).padStart(k, "0")];
  return hopAtRandom(() => (Number(dice.shift()) + 0.5) / 8);
});

test("over every fall of the dice, the knights stand where the solver says", () => {
  const walk = new KnightWalk(n, k, row, column);
  for (let hop = 0; hop <= k; hop++) {
    assert.deepEqual(
      headcounts(everyKnight, hop),
      walk.seek(hop).map((chance) => chance * 8 ** k),
    );
  }
  assert.equal(runningShares(everyKnight).at(-1), exact);
});

test("what is said of one knight is true, on every path and after every hop", () => {
  for (const path of everyKnight) {
    const said = path.map((_, hop) => describeHop([path], hop));
    const ending = isOn(path.at(-1))
      ? "It survived all 3 hops."
      : `It fell off on hop ${path.length - 1}.`;
    const between = path
      .slice(1, -1)
      .map((_, before) => `After hop ${before + 1}, it is still on.`);
    assert.deepEqual(said, ["The knight starts in the middle.", ...between, ending]);
    assert.ok(path.slice(0, -1).every(isOn) && (path.length === k + 1 || !isOn(path.at(-1))));
  }
});

test("a crowd ends near the exact chance, differently each time, and is told as it is", () => {
  const random = seeded(1);
  const shares = Array.from({ length: 100 }, () => {
    const paths = Array.from({ length: CROWD }, () => hopAtRandom(random));
    const on = (hop) => paths.filter((path) => path[hop] && isOn(path[hop])).length;
    assert.deepEqual(
      [0, 1, 2, 3].map((hop) => describeHop(paths, hop)),
      [
        "1,000 knights start in the middle.",
        "After hop 1, 1,000 of 1,000 are still on.",
        `After hop 2, ${on(2)} of 1,000 are still on.`,
        `${on(3)} of 1,000 survived all 3 hops: ${on(3) / 10}%.`,
      ],
    );
    return runningShares(paths).at(-1);
  });
  assert.ok(shares.every((share) => Math.abs(share - exact) < 0.05));
  assert.ok(new Set(shares).size > 30);
});
