// The row under the editor: Run, Stop, and an input of the learner's own.

import { html } from "lit-html";
import { PROBLEM_NAMES } from "../../../shared/problem.ts";
import type { Shown } from "./panel.ts";

export function actionsPanel({ workbench, has, follow }: Shown) {
  const { language, job, input, isBusy } = workbench;
  // Saving the Java file takes no time, so there is nothing to stop.
  const canStop = job && (language.worker || job.phase === "waiting");
  const readFields = ({ target }: Event) => {
    const form = (target as Element).closest("form") as HTMLFormElement;
    workbench.typeInput(Object.fromEntries(PROBLEM_NAMES.map((name) => [name, form[name].value])));
  };
  const runFields = (kind: "try" | "watch") => (event: Event) => {
    event.preventDefault();
    // A script can fill a field without an event.
    readFields(event);
    follow(kind, () => workbench.runTypedInput(kind));
  };
  const fields = PROBLEM_NAMES.map(
    (name) => html`<label>${name} <input name=${name} inputmode="numeric" autocomplete="off"
      .value=${input.texts[name]} aria-invalid=${input.refused.includes(name)}></label>`,
  );
  return html`<div class="toolbar">
    <button id="run" class="primary" ?hidden=${!has("editor")} aria-disabled=${isBusy}
      @click=${() => follow("run", () => workbench.run())}><span>${language.worker ? "Run" : "Download to run"}</span></button>
    <button id="stop" ?hidden=${!canStop || !has("editor", "input", "verdict")}
      @click=${() => workbench.stop()}>Stop</button>
    <form id="own-input" part="input" aria-label="An input of your own" ?hidden=${!language.worker || !has("input")}
      @input=${readFields} @submit=${runFields("try")}>
      ${fields}
      <button id="try" aria-disabled=${isBusy}>Try it</button>
      <button id="watch" type="button" ?hidden=${!language.canWatch || !has("boards")} aria-disabled=${isBusy}
        @click=${runFields("watch")}>Watch it run</button>
    </form>
  </div>`;
}
