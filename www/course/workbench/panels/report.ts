// Shows how a job is going, and how it ended.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { withCode } from "../../../shared/with-code.ts";
import type { RunningJob } from "../core/bench.ts";
import type { JobResult, Report } from "../core/result.ts";
import { oldNote, type Shown, when } from "./panel.ts";

const NO_RESULT: JobResult = {};

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

/** What is happening, and figures that change too often to be read aloud. */
function describe({ phase, done, total }: RunningJob, language: string) {
  if (phase === "starting") return ["Starting…", ""];
  if (phase === "running") return ["Running…", `input ${done + 1} of ${total}`];
  const figures = `${megabytes(done)} of ${megabytes(total)} MB`;
  return [`${done < total ? "Downloading" : "Starting"} ${language}…`, figures];
}

function progress(job: RunningJob, language: string) {
  const [phase, figures] = describe(job, language);
  return html`<p>${phase} <span aria-hidden="true">${figures}</span></p>
    <progress aria-hidden="true" .value=${job.done / job.total}></progress>`;
}

function hint({ bench, lesson: page }: Shown, { mistake, causes = [], lesson }: Report) {
  // Once a line is known to mend the code, a guess at some other cause would mislead.
  const likely = bench.fix?.confirmsCause === false ? "" : causes.join(" ");
  const link =
    lesson && page !== undefined
      ? html`<a href="${page}#${lesson.id}" target=${page ? "_blank" : "_self"}>Read “${lesson.title}”</a>`
      : undefined;
  if (!mistake) return when(likely || link, html`<p>${likely}${link}</p>`);
  return html`<p class="mistake" data-mistake=${mistake.id}><b>The likely mistake. </b>${withCode(`${mistake.finding} ${likely} `)}${link}</p>`;
}

function ending(shown: Shown, result: JobResult) {
  const { bench, follow } = shown;
  const { report, retry } = result;
  if (!report) return nothing;
  const { title, paragraphs, notes = [], command } = report;
  const isOld = bench.isOld(result);
  const markSolved = html`<button @click=${() => bench.markSolved()}>It printed “Accepted” or “Solved, but imprecise”: mark as solved</button>`;
  return [
    oldNote(isOld),
    html`<strong>${title}</strong>`,
    paragraphs.map((text) => html`<p>${text}</p>`),
    hint(shown, report),
    notes.map(
      (note) => html`<p class="own"><b>Outside your solution, and not graded. </b>${note}</p>`,
    ),
    when(
      command,
      html`<p>${withCode(`In its folder, run \`${command}\`. It prints the first failure.`)}</p>`,
    ),
    // What an old file printed says nothing of the code that is here now.
    when(command && !isOld, markSolved),
    retry &&
      html`<button @click=${() => follow(retry.kind, () => bench.perform(retry))}>Retry</button>`,
  ];
}

/** @param id `report` is for a run, and `tried` for an input of the learner's own. */
export function reportPanel(shown: Shown, id: "report" | "tried") {
  const { bench, has } = shown;
  const { job, language } = bench;
  const [result = NO_RESULT, isRunning, isWanted] =
    id === "report"
      ? [bench.lastRun, job?.kind === "run", has("verdict")]
      : [bench.lastTry, job?.input, has("input", "verdict", "boards")];
  const tone = bench.isOld(result) ? "old" : result.report?.tone;
  // Each result gets new nodes, so that it is read out even if its words are the same.
  const content =
    job && isRunning ? progress(job, language.name) : keyed(result, ending(shown, result));
  return html`<div id=${id} part="verdict" role="status" class="report ${isRunning ? "" : tone}" ?hidden=${!isWanted}>${content}</div>`;
}
