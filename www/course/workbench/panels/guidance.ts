// The parts of a report that lead on: the stages, the hint, and what to do with a download.

import { html, nothing } from "lit-html";
import { withCode } from "../../../shared/with-code.ts";
import type { Stage } from "../../../types/check.d.ts";
import { STAGE_NAMES } from "../../check/trials/stage-names.ts";
import type { Report } from "../core/result.ts";
import { type Shown, when } from "./panel.ts";

/** The first that has not passed stands out, since the report is about it. */
export function stages(all?: Stage[], isRunning = false) {
  if (!all) return nothing;
  const current = all.find(({ passed }) => !passed);
  const unfinished = isRunning ? ["…", "waiting"] : ["○", "not finished"];
  const items = all.map((stage) => {
    const ended = stage.passed ? ["✓", "right"] : ["✗", "wrong"];
    const [mark, word] = stage.passed === null ? unfinished : ended;
    return html`<li class=${stage.passed ? "good" : ""} aria-current=${stage === current ? "step" : nothing}>
      <span role="img" aria-label=${word}>${mark}</span> ${STAGE_NAMES[stage.id]}</li>`;
  });
  return html`<ol class="stages" aria-label="Stages">${items}</ol>`;
}

function hint({ workbench, lesson: page }: Shown, report: Report) {
  const { mistake, isUnfinished, causes = [], lesson } = report;
  // Once a change is known to work, a list of things to check would only mislead.
  const likely = workbench.fix ? "" : causes.join(" ");
  const link =
    lesson && page !== undefined
      ? html`<a href="${page}#${lesson.id}" target=${page ? "_blank" : "_self"}>Read “${lesson.title}”</a>`
      : undefined;
  if (!mistake) return when(likely || link, html`<p>${likely}${link}</p>`);
  return html`<p class="mistake" data-mistake=${mistake.id}><b>${isUnfinished ? "The next step." : "The likely mistake."} </b>${withCode(`${mistake.finding} ${likely} `)}${link}</p>`;
}

export function advice(shown: Shown, report: Report, isOld: boolean) {
  const { workbench } = shown;
  const { notes = [], command } = report;
  const markSolved = html`<button @click=${() => workbench.markSolved()}>It printed “Accepted” or “Solved, but imprecise”: mark as solved</button>`;
  return [
    hint(shown, report),
    notes.map(
      (note) => html`<p class="own"><b>Outside your solution, and not graded. </b>${note}</p>`,
    ),
    when(
      command,
      html`<p>${withCode(`In its folder, run \`${command}\`. It prints each stage that passes, and the first failure.`)}</p>`,
    ),
    // What an old file printed says nothing of the code that is here now.
    when(command && !isOld, markSolved),
  ];
}
