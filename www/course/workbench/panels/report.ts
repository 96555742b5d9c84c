// Shows how a job is going, and how it ended.

import { html, setText, withCode } from "../../../shared/dom.ts";
import type { Bench, Filed, Job } from "../core/bench.ts";
import { oldNote } from "./old-note.ts";

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

/** What is happening, and figures that change too often to be read aloud. */
function describe({ phase, done, total }: Job["progress"], language: string) {
  if (phase === "starting") return ["Starting…", ""];
  if (phase === "running") return ["Running…", `input ${done + 1} of ${total}`];
  const figures = `${megabytes(done)} of ${megabytes(total)} MB`;
  return [`${done < total ? "Downloading" : "Starting"} ${language}…`, figures];
}

export class ReportPanel {
  declare root: HTMLDivElement;
  #phase = html("span");
  #figures = html("span", { "aria-hidden": "true" });
  #bar = html("progress", { "aria-hidden": "true" });
  #progress = [html("p", {}, this.#phase, " ", this.#figures), this.#bar];
  /** All that the children were made from. A live region would read them out again. */
  #drawn: unknown[] = [];
  #actions;
  /** It comes with the checker, as every report with a topic does. */
  linkFor: typeof import("./rungs.ts").linkFor | undefined;

  constructor(id: string, actions: { retry(job: Job): void; markSolved(): void }) {
    this.root = html("div", { id, part: "verdict", role: "status" });
    this.#actions = actions;
  }

  /** @param job The one whose report this will be. */
  render(bench: Bench, job: Job | undefined, filed: Filed | undefined, lesson: string | undefined) {
    if (job) {
      const [phase, figures] = describe(job.progress, bench.language.name);
      setText(this.#phase, phase);
      setText(this.#figures, figures);
      this.#bar.value = job.progress.done / job.progress.total;
    }
    const old = bench.isOld(filed);
    // Once a line is proven to mend the code, a cause stays only if the change bears it out.
    const settled = bench.fault !== null && !bench.fault.confirms;
    const drawn = [job, filed, old, lesson, settled];
    if (drawn.every((part, index) => part === this.#drawn[index])) return;
    this.#drawn = drawn;
    const tone = old ? "old" : (filed?.report.tone ?? "");
    this.root.className = job ? "report" : `report ${tone}`;
    const ending = filed ? this.#partsOf(filed, old, lesson, settled) : [];
    this.root.replaceChildren(...(job ? this.#progress : ending));
  }

  #partsOf({ report, job }: Filed, old: boolean, lesson: string | undefined, settled: boolean) {
    const { title, paragraphs, mistake, topic, notes = [], command, mayRetry } = report;
    const parts: Node[] = [
      html("strong", {}, title),
      ...paragraphs.map((text) => html("p", {}, text)),
    ];
    const { linkFor } = this;
    const link =
      linkFor && topic && lesson !== undefined ? [linkFor(topic, lesson, report.recursive)] : [];
    const causes = settled ? "" : (report.causes ?? []).join(" ");
    if (mistake) {
      const words = [
        html("b", {}, "The likely mistake. "),
        ...withCode(`${mistake.finding} ${causes} `),
      ];
      parts.push(html("p", { class: "mistake", "data-mistake": mistake.id }, ...words, ...link));
    } else if (causes || link.length > 0) parts.push(html("p", {}, causes, ...link));
    for (const note of notes) {
      const label = html("b", {}, "Outside your solution, and not graded. ");
      parts.push(html("p", { class: "own" }, label, note));
    }
    if (command) {
      const where = `In its folder, run \`${command}\`. It prints the first failure.`;
      parts.push(html("p", {}, ...withCode(where)));
    }
    // What an old file printed says nothing of the code that is here now.
    if (command && !old) {
      const label = "It printed “Accepted” or “Solved, but imprecise”: mark as solved";
      parts.push(html("button", { type: "button", click: this.#actions.markSolved }, label));
    }
    if (mayRetry && job)
      parts.push(
        html("button", { type: "button", click: () => this.#actions.retry(job) }, "Retry"),
      );
    return old ? [oldNote(), ...parts] : parts;
  }
}
