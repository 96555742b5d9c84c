// The list of cases, each with its input, the answer, and what the solution gave.

import { html } from "../../../shared/dom.ts";
import type { Bench } from "../core/bench.ts";
import { oldNote } from "./old-note.ts";

const HEADINGS = ["n, k, row, column", "expected", "got"];

export class Cases {
  declare root: HTMLElement;
  #oldNote = oldNote();
  #body = html("tbody", { translate: "no" });
  #key = html(
    "p",
    { class: "fine" },
    "≈ is within a judge's tolerance and passes, but is not the answer.",
  );
  #drawn: Bench["answers"];

  constructor(root: HTMLElement) {
    this.root = root;
    root.append(
      html("summary", {}, "The cases"),
      this.#oldNote,
      html(
        "table",
        {},
        html("thead", {}, html("tr", {}, ...HEADINGS.map((text) => html("th", {}, text)))),
        this.#body,
      ),
      this.#key,
    );
  }

  render(bench: Bench, wanted: boolean) {
    const { answers, job } = bench;
    this.root.hidden = !wanted || !answers || job?.kind === "run";
    this.#oldNote.hidden = !bench.isOld(answers);
    this.root.classList.toggle("old", bench.isOld(answers));
    if (answers === this.#drawn) return;
    this.#drawn = answers;
    this.#key.hidden = !answers?.cases.some(({ grade }) => grade === "imprecise");
    const rows = (answers?.cases ?? []).map(({ cells, grade }) =>
      html(
        "tr",
        { class: grade === "wrong" || grade === "error" ? "bad" : "" },
        ...cells.map((text) => html("td", {}, text)),
      ),
    );
    this.#body.replaceChildren(...rows);
  }
}
