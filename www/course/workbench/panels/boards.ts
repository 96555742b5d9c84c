// The pane with one input worked out, the learner's answers, or their recorded run.

import { html } from "lit-html";
import { describeInput } from "../../check/trials/wording.ts";
import { TraceViewer } from "../../trace/viewer.ts";
import type { Workbench } from "../core/workbench.ts";
import { Compare } from "./compare.ts";
import { oldNote, type Shown, when } from "./panel.ts";
import { Worked } from "./worked.ts";

export class Boards {
  /** The run or the recording that is on show. */
  shown: { source?: string } | undefined;
  readonly viewer;
  #worked = new Worked();
  #compare = new Compare();

  constructor(workbench: Workbench) {
    this.viewer = new TraceViewer((line) => workbench.stepTo(line));
  }

  disconnect() {
    this.#worked.disconnect();
    this.#compare.disconnect();
    this.viewer.disconnect();
  }

  panel({ workbench, has }: Shown) {
    const { lastRun, trace, board } = workbench;
    const isWanted = has("boards");
    if (isWanted) this.#worked.show(lastRun?.example);
    if (isWanted) this.#compare.show(lastRun);
    if (isWanted && trace) this.viewer.show(trace);
    const contents = {
      worked: lastRun?.example && lastRun,
      answers: this.#compare.hasGrids ? lastRun : undefined,
      trace,
    };
    this.shown = isWanted ? contents[board] : undefined;
    const tab = (name: Workbench["board"], pane: string, label: string) =>
      when(
        contents[name],
        html`<button aria-controls=${pane} aria-pressed=${name === board} @click=${() => workbench.showBoard(name)}>${label}</button>`,
      );
    return html`<section id="boards" part="boards" aria-label="Your code on the board" ?hidden=${!this.shown}>
      <div class="tabs">${tab("worked", "worked", "Worked out")}${tab("answers", "compare", "Your answers")}${tab("trace", "trace", "Your run")}</div>
      ${oldNote(workbench.isOld(this.shown))}
      <div id="worked" ?hidden=${board !== "worked"}>${this.#worked.root}</div>
      <div id="compare" ?hidden=${board !== "answers"}>${this.#compare.root}</div>
      <div id="trace" ?hidden=${board !== "trace"}>
        ${trace && html`<p class="title">Your code, step by step, for ${describeInput(trace.input)}.</p>`}
        ${this.viewer.root}
      </div>
    </section>`;
  }
}
