// Wrong solutions that a program makes, so that the checker is tried on more than it was built for.
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkInputs, checkSolution } from "knight-probability/check";
import { evaluate } from "../../../www/course/check/evaluate.ts";
import { quickInputs, stageOf } from "../../../www/course/check/trials/cases.ts";
import { runTrial } from "../../../www/course/check/trials/trial.ts";
import { compile, mutantsOf, SOLUTIONS } from "./mutants.js";
import { FAMILIES, failureOf, isWrongOn } from "./shortcuts.js";

const SMALL_STAGES = quickInputs().filter((input) => stageOf(input) !== "all");

test("of one-token slips none is accepted, at least 70% are named, and none wrongly", async (t) => {
  let [wrong, named] = [0, 0];
  for (const source of Object.values(SOLUTIONS)) {
    assert.equal((await checkSolution(compile(source))).verdict, "accepted");
    for (const { line, labels, solve } of mutantsOf(source)) {
      const { verdict, passed, total, mistake } = await checkSolution(solve);
      if (verdict === "accepted") {
        assert.equal(failureOf(solve, 10, 5), undefined, line);
        continue;
      }
      assert.ok(passed < total, line);
      assert.ok(!mistake || labels.includes(mistake.id), `${line} is named ${mistake?.id}`);
      // The workbench names a slow solution's mistake from the first two stages alone.
      const trials = await Promise.all(SMALL_STAGES.map((input) => runTrial(solve, input)));
      const early = (await evaluate(trials)).result.mistake;
      assert.ok(!early || labels.includes(early.id), `${line} is at first named ${early?.id}`);
      wrong++;
      if (mistake) named++;
    }
  }
  t.diagnostic(`${named} of ${wrong} are named`);
  assert.ok(wrong > 150 && named >= 0.7 * wrong);
});

for (const [family, shortcuts] of Object.entries(FAMILIES)) {
  test(`${family}: each that passes every input is right on the whole exercise`, (t) => {
    const passing = shortcuts.filter(([, solve]) =>
      checkInputs.every(({ n, k, row, column }) => !isWrongOn(solve, n, k, row, column)),
    );
    t.diagnostic(`${passing.length} of ${shortcuts.length} pass`);
    assert.ok(passing.length < shortcuts.length);
    for (const [name, solve] of passing) assert.equal(failureOf(solve), undefined, name);
  });
}
