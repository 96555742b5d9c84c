// The pane with the learner's answers or their recorded run.

/** @import { TraceViewer } from "../../../trace/viewer.js" */
/** @import { Bench } from "../../core/bench.js" */
/** @import { Compare } from "./compare.js" */
import { describeInput } from "../../../check/wording.js";
import { fill, html, setText } from "../../../shared/dom.js";
import { oldNote } from "./old-note.js";

const BOARDS = /** @type {const} */ (["answers", "trace"]);

export class Boards {
  /**
   * The answers or the run that is on show.
   *
   * @type {{ source: string } | undefined}
   */
  shown;
  #panes = { answers: html("div", { id: "compare" }), trace: html("div", { id: "trace" }) };
  #title = html("p", { class: "title" });
  #oldNote = oldNote();
  /**
   * What each pane was last given.
   *
   * @type {Partial<Pick<Bench, "answers" | "trace">>}
   */
  #drawn = {};
  /** @type {Compare | undefined} */
  #compare;
  /** @type {TraceViewer | undefined} */
  #viewer;
  #tabs;
  #bench;

  /** @param {Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    /**
     * @param {Bench["board"]} name
     * @param {string} label
     */
    const tab = (name, label) =>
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
    this.root = html(
      "section",
      { id: "boards", part: "boards", "aria-label": "Your code on the board" },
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

  /** @param {typeof import("../../lazy.js") | undefined} lazy Without it, the pane is hidden. */
  render(lazy) {
    const bench = this.#bench;
    if (lazy) this.#fill(lazy);
    const contents = {
      answers: lazy && this.#compare?.hasGrids ? bench.answers : undefined,
      trace: lazy && bench.trace,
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

  /** @param {typeof import("../../lazy.js")} lazy */
  #fill(lazy) {
    const { answers, trace } = this.#bench;
    if (answers && answers !== this.#drawn.answers) {
      this.#compare ??= new lazy.Compare(this.#panes.answers);
      this.#compare.show(answers.trials);
    }
    if (trace && trace !== this.#drawn.trace) {
      this.#viewer ??= new lazy.TraceViewer(this.#panes.trace, (line) => this.#bench.stepTo(line));
      this.#panes.trace.prepend(this.#title);
      setText(this.#title, `Your code, step by step, for ${describeInput(trace.input)}.`);
      this.#viewer.show(trace);
    }
    this.#drawn = { answers, trace };
  }
}
