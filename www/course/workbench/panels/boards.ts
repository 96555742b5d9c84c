// The pane with the learner's answers or their recorded run.

import { fill, html, setText } from "../../../shared/dom.ts";
import { describeInput } from "../../check/wording.ts";
import { TraceViewer } from "../../trace/viewer.ts";
import type { Bench } from "../core/bench.ts";
import { Compare } from "./compare.ts";
import { oldNote } from "./old-note.ts";

const BOARDS = ["answers", "trace"] as const;

export class Boards {
  declare root: HTMLElement;
  /** The answers or the run that is on show. */
  shown: { source: string } | undefined;
  #panes = { answers: html("div", { id: "compare" }), trace: html("div", { id: "trace" }) };
  #title = html("p", { class: "title" });
  #oldNote = oldNote();
  /** What each pane was last given. */
  #drawn: Partial<Pick<Bench, "answers" | "trace">> = {};
  #compare: Compare | undefined;
  #viewer: TraceViewer | undefined;
  #tabs;
  #bench;

  constructor(root: HTMLElement, bench: Bench) {
    this.root = root;
    this.#bench = bench;
    const tab = (name: Bench["board"], label: string) =>
      html(
        "button",
        {
          type: "button",
          "aria-controls": this.#panes[name].id,
          click: () => bench.showBoard(name),
        },
        label,
      );
    this.#tabs = { answers: tab("answers", "Your answers"), trace: tab("trace", "Your run") };
    root.append(
      html("div", { class: "tabs" }, this.#tabs.answers, this.#tabs.trace),
      this.#oldNote,
      this.#panes.answers,
      this.#panes.trace,
    );
  }

  bringIntoView() {
    this.#viewer?.focus();
    this.root.scrollIntoView({ block: "start" });
  }

  disconnect() {
    for (const part of [this.#compare, this.#viewer]) part?.disconnect();
    this.#compare = undefined;
    this.#viewer = undefined;
    this.#drawn = {};
  }

  render(wanted: boolean) {
    const bench = this.#bench;
    if (wanted) this.#fill();
    const contents = {
      answers: wanted && this.#compare?.hasGrids ? bench.answers : undefined,
      trace: wanted ? bench.trace : undefined,
    };
    this.shown = contents[bench.board];
    this.root.hidden = !this.shown;
    this.#oldNote.hidden = !bench.isOld(this.shown);
    for (const name of BOARDS) {
      this.#panes[name].hidden = name !== bench.board;
      this.#tabs[name].hidden = !contents[name];
      fill(this.#tabs[name], { "aria-pressed": `${name === bench.board}` });
    }
  }

  #fill() {
    const { answers, trace } = this.#bench;
    if (answers && answers !== this.#drawn.answers) {
      this.#compare ??= new Compare(this.#panes.answers);
      this.#compare.show(answers.trials);
    }
    if (trace && trace !== this.#drawn.trace) {
      this.#viewer ??= new TraceViewer(this.#panes.trace, (line) => this.#bench.stepTo(line));
      this.#panes.trace.prepend(this.#title);
      setText(this.#title, `Your code, step by step, for ${describeInput(trace.input)}.`);
      this.#viewer.show(trace);
    }
    this.#drawn = { answers, trace };
  }
}
