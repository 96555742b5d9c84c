// Runs a JavaScript or TypeScript solution.

import { trusted } from "../../../../shared/trusted.ts";
import { describeValue } from "../../../check/trials/wording.ts";
import { POLICY } from "../../sandbox/policy.ts";
import {
  type Loaded,
  mayPrint,
  print,
  type Service,
  type SolutionError,
  serveSolution,
} from "../../sandbox/serve-solution.ts";
import { format } from "./console.ts";
import { runFile, type Script } from "./script.ts";

const scope = self as unknown as { importScripts(url: string): void; learnerScript: Script };
const MISSING =
  "Define a function knightProbability(n, k, row, column), or a class Solution with that method.";
/** How each browser words a request that the seal has refused. It reads as a bad connection or address. */
const REFUSED =
  /^(TypeError|NetworkError): (Failed to (fetch|load|parse URL)|WorkerGlobalScope.fetch|NetworkError|Load failed|A network).*/;

let sourceUrl = "";
let solve: ((...input: number[]) => unknown) | undefined;
let onUncaught: (failure: SolutionError) => void = () => {};

export function runScript(code: string) {
  URL.revokeObjectURL(sourceUrl);
  sourceUrl = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  scope.importScripts(trusted("createScriptURL", sourceUrl));
}

function failure(thrown: unknown, line = 0): SolutionError {
  const frame = thrown instanceof Error ? thrown.stack?.split(`${sourceUrl}:`)[1] : undefined;
  const error = describeValue(thrown)
    .replace(/Failed to execute [^:]*: /, "")
    .replace(REFUSED, "A solution cannot use the network");
  return { error, line: frame ? Number.parseInt(frame, 10) : line };
}

/** Compiles without running. Gives the syntax error, if there is one. */
function compile(write: () => string): Promise<SolutionError | undefined> {
  return new Promise((resolve) => {
    onUncaught = resolve;
    // Only when it goes uncaught does the engine's syntax error tell its line.
    setTimeout(() => {
      runScript(write());
      resolve(undefined);
    });
  });
}

/** @param skip The lines of the top-level statements to leave out. */
type ToScript = (code: string, skip: number[]) => string;

async function load(
  { candidates, skip }: Parameters<Service["load"]>[0],
  toScript: ToScript,
): Promise<Loaded> {
  let syntaxError: SolutionError | undefined;
  for (const candidate of candidates) {
    syntaxError = await compile(() => toScript(candidate, skip));
    if (syntaxError) continue;
    const file = await runFile(scope.learnerScript);
    const notes = file.thrown.map((thrown) => failure(thrown));
    solve = file.solve;
    if (!solve) return notes[0] ?? { error: MISSING };
    return { candidate, notes: file.unused ? [...notes, { error: file.unused }] : notes };
  }
  return { ...(syntaxError as SolutionError), unparsed: true };
}

async function call(input: number[]) {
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

function log(...values: unknown[]) {
  if (mayPrint()) print(`${format(values)}\n`);
}

/** Often only a file's own tests import anything, so it fails when it is used. */
const absentModule = (name: string): unknown =>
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

export const serveScripts = (toScript: ToScript, more?: Partial<Service>) =>
  serveSolution({ prepare, load: (code) => load(code, toScript), call, ...more });
