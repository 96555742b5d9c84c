// Programs with wrong ideas, several slips or missing parts: what is said of each must be so.
import assert from "node:assert/strict";
import { test } from "node:test";
import { programsIn } from "../../../benches/slips.js";
import { evaluate } from "../../../www/course/check/evaluate.ts";
import { quickInputs, stageOf } from "../../../www/course/check/trials/cases.ts";
import { runTrial } from "../../../www/course/check/trials/trial.ts";
import { ENGINES } from "../../support/search.js";
import { tally } from "../check/solutions.js";

/** Model-labelled. The others get no name from these stages. */
const NAMES = {
  "idea-alive-over-all-seen": "paths-equally-likely",
  "idea-distinct-squares": "overwrites",
  "idea-first-hop-power": "power-of-one-hop",
  "idea-only-check-at-end": "may-return",
  "idea-roll-the-dice": "sampling",
  "several-memo-key-and-edge": "bounds",
  "slip-slow-base-case-first": "hops-off-by-one",
  "slip-slow-paths-from-first-square": "power-of-one-hop",
  "slip-slow-queue-wide-board": "bounds",
  "slip-slow-row-used-twice": "row-for-column",
  "slip-slow-stack-power-backwards": "wrong-divisor",
  "unfinished-empty-loop": "nothing-leaves",
};

for (const { name, language, code } of programsIn("muddled")) {
  test(`the first two stages of ${name}`, async () => {
    const { solve } = await ENGINES[language === "python" ? "python" : "script"].load(code);
    const trials = [];
    for (const input of quickInputs().filter((one) => stageOf(one) !== "all"))
      trials.push(await runTrial(solve, input));
    const { result, example } = await evaluate(trials);
    assert.equal(result.mistake?.id, NAMES[name.split(".")[0]]);
    assert.equal(example === undefined, name.startsWith("slow-"));
    if (!example) return;
    const { n, k, row, column } = example;
    const { alive } = tally(n, k, row, column);
    assert.ok(n <= 4 && result.message.includes(`${alive} of the ${8 ** k} paths`), result.message);
  });
}
