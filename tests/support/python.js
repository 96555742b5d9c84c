// The Python harness, in one interpreter.
import { checkSolution } from "knight-probability/check";
import { candidatesOf } from "../../www/course/source/repair.ts";
import { LANGUAGES } from "../../www/course/workbench/languages/index.ts";
import { startPython } from "./start-python.js";

let printed = "";
const harness = await startPython((text) => {
  printed += text;
});

export const { screen } = harness;

/** Meanwhile only the count of steps ends a screened edit, so the machine's speed plays no part. */
export async function withoutClock(body) {
  const budget = harness.python.pyimport("budget");
  const usual = budget.SECONDS_A_STEP;
  budget.SECONDS_A_STEP = Number.POSITIVE_INFINITY;
  try {
    return await body();
  } finally {
    budget.SECONDS_A_STEP = usual;
  }
}

export function load(code, recording = false) {
  printed = "";
  const loaded = harness.load({
    candidates: candidatesOf(code, LANGUAGES.python.starter),
    skip: [],
    recording,
  });
  return { loaded, call: (...input) => harness.call(input), printed: () => printed };
}

export function check(code) {
  const { call } = load(code);
  return checkSolution((...input) => {
    const { value, error, line } = call(...input);
    if (error) throw new Error(`${error} (line ${line})`);
    return value;
  });
}

export function record(source, n, k, row, column) {
  load(source, true);
  return { source, input: { n, k, row, column }, ...harness.trace([n, k, row, column]) };
}
