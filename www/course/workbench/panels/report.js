// Shows how a job is going, and how it ended.

/** @import { Bench, Filed, Job } from "../core/bench.js" */
import { html, setText, withCode } from "../../../shared/dom.js";
import { oldNote } from "./old-note.js";

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/**
 * What is happening, and figures that change too often to be read aloud.
 *
 * @param {Job["progress"]} progress
 * @param {string} language
 */
function describe({ phase, done, total }, language) {
  if (phase === "starting") return ["Starting…", ""];
  if (phase === "running") return ["Running…", `input ${done + 1} of ${total}`];
  const figures = `${megabytes(done)} of ${megabytes(total)} MB`;
  return [`${done < total ? "Downloading" : "Starting"} ${language}…`, figures];
}

export class ReportPanel {
  #phase = html("span");
  #figures = html("span", { "aria-hidden": "true" });
  #bar = html("progress", { "aria-hidden": "true" });
  #progress = [html("p", {}, this.#phase, " ", this.#figures), this.#bar];
  /**
   * All that the children were made from. A live region would read them out again.
   *
   * @type {unknown[]}
   */
  #drawn = [];
  #actions;
  /**
   * It comes with the checker, as every report with a topic does.
   *
   * @type {typeof import("./rungs.js").linkFor | undefined}
   */
  linkFor;

  /**
   * @param {string} id
   * @param {{ retry(job: Job): void, markSolved(): void }} actions
   */
  constructor(id, actions) {
    this.root = html("div", { id, part: "verdict", role: "status" });
    this.#actions = actions;
  }

  /**
   * @param {Bench} bench
   * @param {Job | undefined} job The one whose report this will be.
   * @param {Filed | undefined} filed
   * @param {string | undefined} lesson
   */
  render(bench, job, filed, lesson) {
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

  /**
   * @param {Filed} filed
   * @param {boolean} old
   * @param {string | undefined} lesson
   * @param {boolean} settled
   */
  #partsOf({ report, job }, old, lesson, settled) {
    const { title, paragraphs, mistake, topic, notes = [], command, mayRetry } = report;
    /** @type {Node[]} */
    const parts = [html("strong", {}, title), ...paragraphs.map((text) => html("p", {}, text))];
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
