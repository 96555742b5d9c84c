// How often the search finds the faulty line. benches/faults.js runs the same slips in a browser, and times them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isVeryLine, slipsIn } from "../../../benches/slips.js";
import { findFix } from "../../support/search.js";

/** Fewer than a search has time for. A slip that is missed takes them all. */
const MOST_TRIES = 600;

for (const language of ["python", "javascript", "typescript"]) {
  test(`${language}: the very line is found for 80% of the benchmark's slips`, async (t) => {
    const slips = slipsIn("benchmark").filter((slip) => slip.language === language);
    const missed = [];
    for (const slip of slips) {
      const fix = await findFix(slip.code, language, { mostTries: MOST_TRIES, right: slip.right });
      if (!fix || !isVeryLine(slip, fix)) missed.push(slip.name);
    }
    t.diagnostic(`${slips.length - missed.length} of ${slips.length}`);
    assert.ok(slips.length >= 30 && missed.length <= 0.2 * slips.length, missed.join(" "));
  });
}
