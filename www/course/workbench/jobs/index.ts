// The entry to the jobs: `perform` runs, tries, records or searches the learner's code. Each job returns
// its result, and leaves the workbench's state to the core.

import { sameProblem } from "../../../shared/problem.ts";
import type { Problem } from "../../../types/element.d.ts";
import { describeTrial } from "../../check/evaluate.ts";
import { toCase } from "../../check/trials/cases.ts";
import { CLOSE_WITHIN, failed, runTrial } from "../../check/trials/trial.ts";
import { lineIn } from "../../check/trials/wording.ts";
import { LoadError } from "../../source/load-error.ts";
import { fullyRepaired } from "../../source/repair.ts";
import type { Job } from "../core/job.ts";
import { failure, type JobResult, notLoaded, report, type TryResult } from "../core/result.ts";
import { LANGUAGES } from "../languages/index.ts";
import { javaFile } from "../languages/java/java-file.ts";
import { adviceOnLanguage } from "../languages/signs.ts";
import { Interruption } from "../sandbox/failures.ts";
import { findFix } from "./find.ts";
import { endedEarly, errorLineOf, run } from "./run.ts";
import { Session } from "./session.ts";

export { resultFromJudge } from "./run.ts";

export async function perform(job: Job): Promise<JobResult> {
  const { kind, source, language, input } = job;
  if (job.signal.aborted) throw new Interruption("stopped");
  if (language === "java") return downloadJava(job);
  if (kind === "find") return findFix(job);
  const session = new Session(job);
  try {
    await session.start({ recording: kind === "watch" });
    if (!input) return await run(session, job);
    const failedInRun = job.lastRun?.trials?.some((one) => sameProblem(one, input) && failed(one));
    if (kind === "try") return await tryOne(session, input, failedInRun);
    return {
      kind: "watch",
      trace: { source, input, failedInRun, ...(await session.record(input)) },
    };
  } catch (error) {
    if (!session.started) throw error;
    if (error instanceof Interruption) {
      const ended = endedEarly(error, session);
      return kind === "run" ? ended : failure(error.kind, ended.report);
    }
    if (error instanceof LoadError)
      return {
        ...notLoaded(error.message, adviceOnLanguage(source, language)),
        errorLine: lineIn(error.message),
      };
    throw error;
  }
}

async function tryOne(session: Session, input: Problem, failedInRun?: boolean): Promise<TryResult> {
  const { replay } = await session.call(input);
  const trial = await runTrial(replay, toCase([input.n, input.k, input.row, input.column]));
  const outcome = describeTrial(trial);
  if (failed(trial))
    return {
      kind: "try",
      report: report("bad", "Wrong for this input", outcome),
      errorLine: errorLineOf(trial),
    };
  if (failedInRun) {
    const why =
      "This input failed in the last run, so the result depends on earlier calls, or on chance.";
    return { kind: "try", report: report("bad", "It passes only at times", outcome, why) };
  }
  if (trial.grade === "accepted")
    return { kind: "try", report: report("good", "Right for this input", outcome) };
  const close = `That is within a judge's tolerance of ${CLOSE_WITHIN}, but it is not the answer.`;
  return { kind: "try", report: report("plain", "Close, but not right", outcome, close) };
}

function downloadJava({ source, save }: Job): JobResult {
  const { starter, secondsAllowed } = LANGUAGES.java;
  const code = fullyRepaired(source, starter);
  const advice = adviceOnLanguage(source, "java");
  if (advice) return notLoaded(advice);
  const { name, text } = javaFile(code, secondsAllowed);
  save(name, text);
  return {
    kind: "run",
    verdict: "downloaded",
    report: { ...report("plain", "Downloaded"), command: `java ${name}` },
  };
}
