// A program's output, and how it ended, as a run.

import type { Run } from "../../types/check.d.ts";
import type * as Api from "../../types/judge.d.ts";
import { checkInputs, INPUTS_ID } from "../check/inputs.ts";
import { describeValue } from "../check/trials/wording.ts";
import { compileErrorIn, describeCompileError, describeCrash } from "./messages.ts";
import { type Printed, readRecords } from "./records.ts";

const ENDINGS = ["exit", "crash", "time", "compile"];

/** A service gives null for a stream that stayed empty. */
function readText(name: string, text: unknown) {
  if (typeof text === "string" || text === null || text === undefined) return text ?? "";
  throw new TypeError(`${name} must be a string, got ${typeof text}`);
}

function resultOf({ kind, text }: Printed) {
  if (kind === "error") return { error: text };
  if (kind === "value" && Number.isFinite(Number(text))) return Number(text);
  return { returned: text };
}

export const readOutput: typeof Api.readOutput = (output) => {
  const ended = output?.ended;
  if (!ENDINGS.includes(ended))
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
  });

  if (ended === "compile") return run("not-loaded", describeCompileError(`${stderr}\n${stdout}`));
  if (first?.kind === "unloaded") return run("not-loaded", first.text);
  if (isDamaged) return run("damaged");
  if (crash) return run("crash", crash.text);
  if (ended === "time") return run("time");
  if (ended === "exit") return run(results?.length === checkInputs.length ? "whole" : "damaged");
  // `java Main.java` compiles and runs in one step.
  const error = first ? undefined : compileErrorIn(stderr);
  return error?.isOwn
    ? run("not-loaded", error.text)
    : run("crash", signal || describeCrash(stderr));
};
