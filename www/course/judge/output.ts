// A program's output, and how it ended, as a run.

import type { Run } from "../../types/check.d.ts";
import type * as Api from "../../types/judge.d.ts";
import { checkInputs, INPUTS_ID } from "../check/inputs.ts";
import { describeValue } from "../check/trials/wording.ts";
import { compileErrorIn, describeCompileError, describeCrash } from "./messages.ts";
import { type Printed, readRecords } from "./records.ts";

const WAYS_TO_END = ["exit", "crash", "time", "compile"];
/** These come of a limit on output, or of a reader that has gone. */
const OUTPUT_SIGNALS = ["SIGXFSZ", "SIGPIPE"];

/** A service gives null for a stream that stayed empty. */
function readText(name: string, text: unknown) {
  if (typeof text === "string" || text === null || text === undefined) return text ?? "";
  throw new TypeError(`${name} must be a string, got ${typeof text}. Decode bytes as UTF-8`);
}

function resultOf({ kind, text }: Printed) {
  if (kind === "error") return { error: text };
  if (kind === "value" && Number.isFinite(Number(text))) return Number(text);
  return { returned: text };
}

export const readOutput: typeof Api.readOutput = (output) => {
  const ended = output?.ended;
  if (!WAYS_TO_END.includes(ended))
    throw new RangeError(`ended must be exit, crash, time or compile, got ${describeValue(ended)}`);
  const stdout = readText("stdout", output.stdout);
  const stderr = readText("stderr", output.stderr);
  const signal = readText("signal", output.signal);
  const { records, isDamaged } = readRecords(stdout);
  const [first] = records;
  const crash = records.find(({ kind }) => kind === "crash");
  const answers = records.slice(1).filter((record) => record !== crash);
  const results = first?.kind === "ready" ? answers.map(resultOf) : null;
  const run = (ending: Run["ending"], reason = ""): Run => ({
    inputs: INPUTS_ID,
    results,
    ending,
    reason,
    note: results ? first.text : "",
  });

  if (ended === "compile") return run("not-loaded", describeCompileError(`${stderr}\n${stdout}`));
  if (first?.kind === "unloaded") return run("not-loaded", first.text);
  if (isDamaged) return run("damaged");
  if (crash) return run("crash", crash.text);
  if (ended === "time") return run("time");
  if (ended === "exit") return run(results?.length === checkInputs.length ? "whole" : "damaged");
  // `java Main.java` compiles and runs in one step.
  const error = first ? undefined : compileErrorIn(stderr);
  if (error?.isOwn) return run("not-loaded", error.text);
  // A JVM that cannot start says why on stdout.
  const reason = signal || describeCrash(first ? stderr : stderr + stdout);
  if (reason === "SIGXCPU") return run("time");
  return OUTPUT_SIGNALS.includes(reason) ? run("damaged") : run("crash", reason);
};
