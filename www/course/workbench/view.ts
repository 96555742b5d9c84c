// The shadow tree: makes the panels, and hands each the bench to show.

import { adoptStyles, html, setText } from "../../shared/dom.ts";
import type { Attributes } from "./attributes.ts";
import type { Bench, Job } from "./core/bench.ts";
import { keepKeys } from "./keys.ts";
import type { Language } from "./languages/index.ts";
import type * as Lazy from "./lazy.ts";
import { Actions } from "./panels/actions.ts";
import { Editor } from "./panels/editor.ts";
import { Replaced } from "./panels/replaced.ts";
import { ReportPanel } from "./panels/report.ts";
import { Toolbar } from "./panels/toolbar.ts";
import styles from "./styles.css" with { type: "text" };

const HELP = "Ctrl+Enter runs. Tab indents; Esc and then Tab leaves the editor. ";

function showIfAny(node: HTMLElement, text: string) {
  setText(node, text);
  node.hidden = !text;
}

export class View {
  #error = html("p", { class: "notice", part: "error", role: "alert" });
  #notice = html("p", { id: "storage-notice", class: "notice", role: "status" });
  #help = html("span", { id: "editor-help" }, HELP);
  /** Only a run can fill these, so their panels come with the checker. */
  #resultRoots = {
    fault: html("div", { id: "fault", part: "fault", hidden: "" }),
    printed: html("details", { id: "printed", part: "printed", open: "", hidden: "" }),
    boards: html("section", {
      id: "boards",
      part: "boards",
      "aria-label": "Your code on the board",
      hidden: "",
    }),
    cases: html("details", { id: "cases", part: "cases", open: "", hidden: "" }),
  };
  #results:
    | { fault: Lazy.FaultPanel; printed: Lazy.PrintedPanel; boards: Lazy.Boards; cases: Lazy.Cases }
    | undefined;
  #toolbar;
  #replaced;
  #editor;
  #actions;
  #verdict;
  #tried;
  #shadow;
  #bench;
  #update;

  constructor(
    shadow: ShadowRoot,
    bench: Bench,
    { chooseLanguage, update }: { chooseLanguage(language: Language): void; update(): void },
  ) {
    this.#shadow = shadow;
    this.#bench = bench;
    this.#update = update;
    const run = () => this.#follow("run", () => bench.run());
    const reportActions = {
      retry: (job: Job) => this.#follow(job.kind, () => bench.retry(job)),
      markSolved: () => {
        bench.markSolved();
        this.#actions.focus();
      },
    };
    this.#toolbar = new Toolbar(chooseLanguage, () => bench.startOver((draft) => draft.reset()));
    this.#editor = new Editor((code) => {
      bench.edit(code);
      bench.anticipate();
    }, run);
    this.#replaced = new Replaced(bench, () => this.#actions.focus());
    this.#actions = new Actions({
      run,
      stop: () => bench.stop(),
      type: (texts) => bench.typeInput(texts),
      runInput: (kind) => this.#follow(kind, () => bench.runTypedInput(kind)),
    });
    this.#verdict = new ReportPanel("report", reportActions);
    this.#tried = new ReportPanel("tried", reportActions);

    const note = html("p", { class: "fine" }, this.#help, html("slot", { name: "note" }));
    keepKeys(shadow);
    shadow.append(
      html(
        "div",
        { class: "frame" },
        this.#error,
        this.#toolbar.root,
        this.#notice,
        this.#replaced.root,
        this.#editor.root,
        this.#actions.root,
        html(
          "div",
          { part: "results", class: "results" },
          this.#tried.root,
          this.#verdict.root,
          ...Object.values(this.#resultRoots),
          note,
        ),
      ),
    );
  }

  /** The answers or the recorded run that is on the boards, if any. */
  get boards() {
    return this.#results?.boards.shown;
  }

  disconnect() {
    this.#results?.boards.disconnect();
    this.#editor.disconnect();
  }

  render({ panels, lesson, remember, errors }: Attributes, lazy: typeof Lazy | undefined) {
    const allStyles = (lazy?.boardStyles ?? "") + styles;
    adoptStyles(this.#shadow, allStyles);
    // The boards' styles come with the checker. Our sheet is the last, after CodeMirror's.
    if (lazy && !this.#results) this.#shadow.adoptedStyleSheets?.at(-1)?.replaceSync(allStyles);
    const bench = this.#bench;
    const { job } = bench;
    const has = (name: string) => panels.includes(name);
    showIfAny(this.#error, errors.join(" "));
    showIfAny(this.#notice, bench.draft.notice);
    for (const node of [this.#toolbar.root, this.#editor.root, this.#help])
      node.hidden = !has("editor");
    this.#verdict.root.hidden = !has("verdict");
    this.#tried.root.hidden = !["input", "verdict", "boards"].some(has);

    this.#toolbar.render(bench, remember);
    this.#replaced.render();
    this.#actions.render(bench, has);
    for (const panel of [this.#verdict, this.#tried]) panel.linkFor = lazy?.linkFor;
    this.#verdict.render(bench, job?.kind === "run" ? job : undefined, bench.verdict, lesson);
    this.#tried.render(bench, job?.input ? job : undefined, bench.tried, lesson);
    if (lazy) this.#renderResults(lazy, has);
    this.#editor.render(bench.draft, bench.line);
  }

  #renderResults(lazy: typeof Lazy, has: (panel: string) => boolean) {
    const [bench, roots] = [this.#bench, this.#resultRoots];
    this.#results ??= {
      fault: new lazy.FaultPanel(roots.fault, bench, () => this.#watchFault()),
      printed: new lazy.PrintedPanel(roots.printed),
      boards: new lazy.Boards(roots.boards, bench),
      cases: new lazy.Cases(roots.cases),
    };
    this.#results.fault.render(has);
    this.#results.printed.render(bench, has("printed"));
    this.#results.cases.render(bench, has("cases"));
    this.#results.boards.render(has("boards"));
  }

  #watchFault() {
    const input = this.#bench.verdict?.suggestion;
    if (input) this.#follow("watch", () => this.#bench.runInput("watch", input));
  }

  /**
   * Starts a job for the learner, and brings its outcome into view. A script's jobs move neither
   * the page nor the focus.
   */
  async #follow(kind: string, start: () => Promise<unknown>) {
    const bench = this.#bench;
    if (bench.job) return;
    const { root } = kind === "run" ? this.#verdict : this.#tried;
    const before = bench.trace;
    this.#editor.upgrade();
    const ended = start();
    this.#update();
    root.scrollIntoView({ block: "nearest" });
    await ended;
    this.#update();
    if (bench.trace && bench.trace !== before) return this.#results?.boards.bringIntoView();
    // A learner who has scrolled away meanwhile is left there.
    const { top } = root.getBoundingClientRect();
    if (top > 0 && top < innerHeight) root.scrollIntoView({ block: "nearest" });
  }
}
