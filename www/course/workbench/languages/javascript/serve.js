// Runs a JavaScript or TypeScript solution.

/** @import { Failure, Loaded, Service } from "../../sandbox/serve-solution.js" */
import { describeValue } from "../../../check/wording.js";
import { POLICY } from "../../sandbox/policy.js";
import { mayPrint, print, serveSolution } from "../../sandbox/serve-solution.js";
import { format } from "./console.js";
import { runFile } from "./script.js";

const scope =
  /** @type {{ importScripts(url: string): void, learnerScript: import("./script.js").Script }} */ (
    /** @type {unknown} */ (self)
  );
const MISSING =
  "Define a function knightProbability(n, k, row, column), or a class Solution with that method.";
/** How each browser words a request that the seal has refused. It reads as a bad connection. */
const REFUSED =
  /^(TypeError|NetworkError): (Failed to (fetch|load)|NetworkError|Load failed|A network).*/;

let sourceUrl = "";
/** @type {((...input: number[]) => unknown) | undefined} */
let solve;
/** @type {(failure: Failure) => void} */
let onUncaught = () => {};

/** @param {string} code */
export function runScript(code) {
  URL.revokeObjectURL(sourceUrl);
  sourceUrl = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  scope.importScripts(sourceUrl);
}

/**
 * @param {unknown} thrown
 * @returns {Failure}
 */
function failure(thrown, line = 0) {
  const frame = thrown instanceof Error ? thrown.stack?.split(`${sourceUrl}:`)[1] : undefined;
  const error = describeValue(thrown)
    .replace(/Failed to execute [^:]*: /, "")
    .replace(REFUSED, "A solution cannot use the network");
  return { error, line: frame ? Number.parseInt(frame, 10) : line };
}

/**
 * Compiles without running. Gives the syntax error, if there is one.
 *
 * @param {() => string} write
 * @returns {Promise<Failure | undefined>}
 */
function compile(write) {
  return new Promise((resolve) => {
    onUncaught = resolve;
    // Only when it goes uncaught does the engine's syntax error tell its line.
    setTimeout(() => {
      runScript(write());
      resolve(undefined);
    });
  });
}

/**
 * @param {string[]} readings
 * @param {(code: string) => string} toScript
 * @returns {Promise<Loaded>}
 */
async function load(readings, toScript) {
  let refusal;
  for (const reading of readings) {
    refusal = await compile(() => toScript(reading));
    if (refusal) continue;
    const file = await runFile(scope.learnerScript);
    const notes = file.thrown.map((thrown) => failure(thrown));
    solve = file.solve;
    if (!solve) return notes[0] ?? { error: MISSING };
    return { reading, notes: file.unused ? [...notes, { error: file.unused }] : notes };
  }
  return { .../** @type {Failure} */ (refusal), unparsed: true };
}

/** @type {Service["call"]} */
async function call(input) {
  try {
    const value = await solve?.(...input);
    return typeof value === "number" || typeof value === "bigint"
      ? { value }
      : { text: describeValue(value) };
  } catch (thrown) {
    return failure(thrown);
  }
}

/** A policy that forbids such scripts shows now, and not as a fault in the learner's. */
function prepare() {
  try {
    runScript("");
  } catch {
    // Firefox reports no violation here, and nothing else can stop an empty script from memory.
    throw new Error(`${POLICY} blocks blob (script-src)`);
  }
}

/** @param {unknown[]} values */
function log(...values) {
  if (mayPrint()) print(`${format(values)}\n`);
}

/**
 * Often only a file's own tests import anything, so it fails when it is used.
 *
 * @param {string} name
 * @returns {unknown}
 */
const absentModule = (name) =>
  new Proxy(() => {}, {
    get: () => absentModule(name),
    apply() {
      throw new Error(`The module ${name} is not here, since nothing can be imported`);
    },
  });

addEventListener("error", (event) => {
  event.preventDefault();
  const thrown = event.error ?? event.message;
  onUncaught(failure(thrown, event.filename === sourceUrl ? event.lineno : thrown.loc?.line));
});
Object.assign(console, { log, info: log, warn: log, error: log, debug: log, table: log, dir: log });
console.assert = (holds, ...values) => holds || log("Assertion failed", ...values);
Object.assign(self, { require: absentModule });

/**
 * @param {(code: string) => string} toScript
 * @param {Partial<Service>} [more]
 */
export const serveScripts = (toScript, more) =>
  serveSolution({ prepare, load: ({ readings }) => load(readings, toScript), call, ...more });
