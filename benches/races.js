// Prints the tables of each call against its baselines, for one engine.
import { execFileSync } from "node:child_process";
import { CALLS } from "./calls.js";
import { median } from "./race.js";
import { duration, printTable } from "./table.js";

/**
 * Calls a function of race.js in a new process or page. An entrant must have one to itself: once a
 * wasm memory has grown, V8 runs all code on typed arrays up to twice as slowly.
 *
 * @typedef {(name: "timeWarm" | "timeOnce", input: unknown[]) => Promise<number>} InNewEngine
 */

/** Odd and even boards differ in the kernel, and small ones show the cost of a call. */
const SIZES = [4, 8, 13, 25, 64, 250];
const SIZES_FOR_FEW_HOPS = [8, 25, 250];
const TURNS = 2;
const LARGEST_EXACT_N = 64;
const OTHER_ENTRANTS = {
  textbook: "textbook JavaScript",
  floor: "filling new arrays, with no hop",
};

/** @type {InNewEngine} */
export async function inNode(name, input) {
  const script = `
    const race = await import("${new URL("race.js", import.meta.url)}");
    console.log(JSON.stringify(await race.${name}(...${JSON.stringify(input)})));`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script]);
  return JSON.parse(String(output));
}

/**
 * A time, and how many times quicker that is than the best JavaScript.
 *
 * @type {(time: number, best: number) => string}
 */
function against(time, best) {
  const ratio = best / time;
  return `${duration(time)} (${ratio < 1 ? ratio.toPrecision(2) : ratio.toFixed(1)}×)`;
}

/**
 * Each entrant's quickest time. They take turns, since the machine's speed drifts.
 *
 * @type {(run: InNewEngine, name: string, n: number, k: number) => Promise<Record<string, number>>}
 */
async function race(run, name, n, k) {
  /** @type {Record<string, number>} */
  const quickest = {};
  for (let turn = 0; turn < TURNS; turn++) {
    for (const entrant of Object.keys(CALLS[name])) {
      const time = await run("timeWarm", [name, entrant, n, k]);
      quickest[entrant] = Math.min(time, quickest[entrant] ?? time);
    }
  }
  return quickest;
}

/** @type {(engine: string, run: InNewEngine, k: number, sizes: number[]) => Promise<void>} */
async function printWarmCalls(engine, run, k, sizes) {
  const rows = [];
  for (const [name, entrants] of Object.entries(CALLS)) {
    /** @type {(Record<string, number> | undefined)[]} */
    const results = [];
    for (const n of sizes) {
      const isTooLarge = name === "exactProbability" && n > LARGEST_EXACT_N;
      results.push(isTooLarge ? undefined : await race(run, name, n, k));
    }
    const labels = Object.entries({ ours: `\`${name}\``, ...OTHER_ENTRANTS });
    for (const [entrant, label] of labels.filter(([entrant]) => entrant in entrants))
      rows.push([
        label,
        ...results.map((times) => (times ? against(times[entrant], times.best) : "")),
      ]);
  }
  printTable(`${engine}, k = ${k}`, ["call", ...sizes.map((n) => `${n}×${n}`)], rows);
}

/** @type {(engine: string, run: InNewEngine) => Promise<void>} */
async function printFirstCalls(engine, run) {
  /** @type {(name: string, entrant: string) => Promise<number>} */
  async function medianOfFive(name, entrant) {
    const times = [];
    while (times.length < 5) times.push(await run("timeOnce", [name, entrant, 25, 100]));
    return median(times);
  }
  const rows = [];
  for (const name of Object.keys(CALLS))
    rows.push([
      `\`${name}\``,
      against(await medianOfFive(name, "ours"), await medianOfFive(name, "best")),
    ]);
  printTable(`${engine}, the first call after import, k = 100`, ["call", "25×25"], rows);
}

/** @type {(engine: string, run: InNewEngine) => Promise<void>} */
export async function printRaces(engine, run) {
  await printWarmCalls(engine, run, 100, SIZES);
  await printWarmCalls(engine, run, 2, SIZES_FOR_FEW_HOPS);
  await printFirstCalls(engine, run);
}
