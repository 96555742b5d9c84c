// How often the search finds the faulty line. benches/faults.js runs the same slips in a browser, and times them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { testCases } from "knight-probability/check";
import { isVeryLine, programsIn, slipsIn } from "../../../benches/slips.js";
import { inRoot } from "../../../tools/shell.js";
import { ENGINES, findFix } from "../../support/search.js";

/** About as many as the slowest language has time for. A slip that is missed takes them all. */
const MOST_TRIES = 3200;

/** The column "on the very lines" of the docs' table, for one slip. */
function claimedFor(language) {
  const rows = readFileSync(inRoot("docs/performance.md"), "utf8").toLowerCase().split("\n");
  const cells = rows.map((row) => row.split(/ *\| */));
  return Number(cells.find(([, slips, name]) => slips === "one" && name === language)[5]);
}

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
  test(`${language}: the very line is found as often as the docs say`, async (t) => {
    const slips = slipsIn("benchmark").filter((slip) => slip.language === language);
    const missed = [];
    for (const slip of slips) {
      const fix = await findFix(slip.code, language, { mostTries: MOST_TRIES, right: slip.right });
      if (!fix || !isVeryLine(slip, fix)) missed.push(slip.name);
    }
    t.diagnostic(`${slips.length - missed.length} of ${slips.length}`);
    assert.ok(slips.length - missed.length >= claimedFor(language), missed.join(" "));
  });
}
