// How often the search finds the faulty line. benches/faults.js runs the same slips in a browser, and times them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { testCases } from "knight-probability/check";
import { isVeryLine, programsIn, slipsIn } from "../../../benches/slips.js";
import { ENGINES, findFix } from "../../support/search.js";

/** Fewer than a search has time for. A slip that is missed takes them all. */
const MOST_TRIES = 600;

test("each program is right before its slip", async () => {
  for (const { name, language, code } of programsIn("benchmark")) {
    const { solve } = await ENGINES[language === "python" ? "python" : "script"].load(
      code.split("--- slips")[0],
    );
    for (const { n, k, row, column, expected } of testCases.filter(({ k }) => k <= 30))
      assert.ok(Math.abs((await solve(n, k, row, column)) - expected) <= 1e-9 * expected, name);
  }
});

for (const language of ["python", "javascript", "typescript"]) {
  test(`${language}: the very line is among the first tries for 75% of the benchmark's slips`, async (t) => {
    const slips = slipsIn("benchmark").filter((slip) => slip.language === language);
    const missed = [];
    for (const slip of slips) {
      const fix = await findFix(slip.code, language, { mostTries: MOST_TRIES, right: slip.right });
      if (!fix || !isVeryLine(slip, fix)) missed.push(slip.name);
    }
    t.diagnostic(`${slips.length - missed.length} of ${slips.length}`);
    assert.ok(slips.length >= 30 && missed.length <= 0.25 * slips.length, missed.join(" "));
  });
}
