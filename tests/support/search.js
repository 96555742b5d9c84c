// The search for a faulty line, with both languages run in this process and no time limit.

import { knight_probability } from "knight-probability";
import { evaluate } from "../../www/course/check/evaluate.ts";
import { quickInputs } from "../../www/course/check/trials/cases.ts";
import { failed, runTrial } from "../../www/course/check/trials/trial.ts";
import { listEdits } from "../../www/course/workbench/edits/edits.ts";
import { Search } from "../../www/course/workbench/jobs/search.ts";
import { screen } from "../../www/course/workbench/languages/javascript/screen.ts";
import { runFile } from "../../www/course/workbench/languages/javascript/script.ts";
import { wrapStripped } from "../../www/course/workbench/languages/javascript/strip.ts";
import * as python from "./python.js";

const runScript = (script) =>
  new Function("self", "console", script)(globalThis, { log() {}, assert() {} });

export const ENGINES = {
  python: {
    screen: python.screen,
    load(code) {
      const { call } = python.load(code);
      const solve = (...input) => {
        const { value, error, line } = call(...input);
        if (error) throw `${error} (line ${line})`;
        return value;
      };
      return { solve };
    },
  },
  script: {
    screen: (screening) => screen(screening, { toScript: wrapStripped, runScript, onAttempt() {} }),
    async load(code) {
      runScript(wrapStripped(code));
      return runFile(globalThis.learnerScript);
    },
  },
};

/** Nothing here could stop an endless loop, so it is looked for first, with a budget. */
async function ends(engine, code) {
  // Each look compiles the code again, and the tests' endless slips all show on these.
  for (const { n, k, row, column } of quickInputs().filter((_, index) => index % 25 === 0)) {
    const input = [n, k, row, column];
    const checks = [{ input, expected: 0, within: 1e300, steps: 300_000 }];
    const [{ steps }] = await engine.screen({ sources: [code], checks });
    if (steps >= 300_000) return false;
  }
  return true;
}

/**
 * @param options.mostTries It stands in for the time limit, which would make the result depend on the machine.
 * @param options.isOneHopOnly As a run would find it.
 * @param options.right The program before its slip. It is slow to prove, so the solver answers for it.
 */
export const findFix = (...given) => python.withoutClock(() => searchFor(...given));

async function searchFor(source, language, options = {}) {
  const { mostTries = Number.POSITIVE_INFINITY, right, isOneHopOnly } = options;
  const isPython = language === "python";
  const engine = ENGINES[isPython ? "python" : "script"];
  const clues = { source, repaired: source, python: isPython, failedLines: [], trials: [] };
  await engine.load("");
  if (await ends(engine, source)) {
    // An endless recursion would overflow Node's stack before it met the usual limit.
    const { solve } = await engine.load(isPython ? `${source}\nsys.setrecursionlimit(99)` : source);
    for (const input of quickInputs()) clues.trials.push(await runTrial(solve, input));
    clues.cures = (await evaluate(clues.trials)).diagnosis?.cures;
  }
  // A run with no wrong result would end as too slow, and suspect a cache that is imported.
  if (!clues.trials.some(failed) && /import .*cache/.test(source)) clues.cures = ["memo"];
  function open(code) {
    let solve;
    return {
      async start() {
        solve = code && code === right ? knight_probability : (await engine.load(code ?? "")).solve;
      },
      call: async ({ n, k, row, column }) => ({ replay: () => solve(n, k, row, column), ms: 0 }),
      listEdits,
      after: () => () => {},
      screen: engine.screen,
      close() {},
    };
  }
  const search = new Search({ ...clues, isOneHopOnly }, open);
  const outOfTries = new Error();
  try {
    const fix = await search.run((tried) => {
      if (tried >= mostTries) throw outOfTries;
    });
    return fix && { ...fix, tries: search.progress.tried };
  } catch (error) {
    if (error !== outOfTries) throw error;
  }
}
