// Shows how a job is going, and how it ended.

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Kept, RunResult } from "../core/result.ts";
import type { RunningJob } from "../core/workbench.ts";
import { oldNote, type Shown } from "./panel.ts";

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

/** What is happening, and figures that change too often to be read aloud. */
function describe({ phase, done, total }: RunningJob, language: string) {
  if (phase === "waiting") return ["Waiting for the judge…", ""];
  if (phase === "starting") return ["Starting…", ""];
  if (phase === "running") return ["Running…", `${done} of ${total} inputs`];
  const figures = `${megabytes(done)} of ${megabytes(total)} MB`;
  return [`${done < total ? "Downloading" : "Starting"} ${language}…`, figures];
}

function progress(shown: Shown, job: RunningJob) {
  const { workbench, guidance } = shown;
  const { stages, report } = job.soFar ?? {};
  const [phase, figures] = describe(job, workbench.language.name);
  const advice = report && [
    oldNote(workbench.isOld(job)),
    html`<p><b>${report.title}</b></p>`,
    report.paragraphs.map((text) => html`<p>${text}</p>`),
    guidance?.advice(shown, report, workbench.isOld(job)),
  ];
  return html`<p>${phase} <span aria-hidden="true">${figures}</span></p>
    ${guidance?.stages(stages, true)}
    <progress aria-hidden="true" ?hidden=${job.phase === "waiting"} .value=${job.done / job.total}></progress>
    ${advice}`;
}

function ending(shown: Shown, result: Kept<Omit<RunResult, "kind">>) {
  const { workbench, follow, guidance } = shown;
  const { report, stages, retry } = result;
  return [
    oldNote(workbench.isOld(result)),
    html`<strong>${report.title}</strong>`,
    guidance?.stages(stages),
    report.paragraphs.map((text) => html`<p>${text}</p>`),
    guidance?.advice(shown, report, workbench.isOld(result)),
    retry &&
      html`<button @click=${() => follow(retry.kind, () => workbench.perform(retry))}>Retry</button>`,
  ];
}

/** @param id `report` is for a run, and `tried` for an input of the learner's own. */
export function reportPanel(shown: Shown, id: "report" | "tried") {
  const { workbench, has } = shown;
  const { job } = workbench;
  const [result, isRunning, isWanted] =
    id === "report"
      ? [workbench.lastRun, job?.kind === "run", has("verdict")]
      : [workbench.lastTry, job?.input, has("input", "verdict", "boards")];
  const tone = workbench.isOld(result) ? "old" : result?.report.tone;
  // Each result gets new nodes, so that it is read out even if its words are the same.
  const content =
    job && isRunning ? progress(shown, job) : keyed(result, result && ending(shown, result));
  return html`<div id=${id} part="verdict" role="status" class="report ${isRunning ? "" : tone}" ?hidden=${!isWanted}>${content}</div>`;
}
