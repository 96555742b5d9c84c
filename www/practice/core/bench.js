// The workbench with no DOM: one state, and the actions that change it.
//
// `run()` notes a job, clears what that job will replace, and calls `changed`. When the job's
// findings come, they are filed under the code that they are of, and `changed` is called again.
// Nothing marks them as old: `isOld` compares that code with the draft's.

/** @import { Trace } from "../../trace/moment.js" */
/** @import { Problem } from "../../types/element.js" */
/** @import { Verdict } from "../../types/workbench.js" */
/** @import { Runnable } from "../languages/index.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Findings } from "./jobs.js" */
/** @import { Platform } from "./platform.js" */
/** @import { Report } from "./reports.js" */
import { LANGUAGES } from "../languages/index.js";
import { refuseIfLong, Session } from "../run/session.js";
import {
  checkAll,
  checkBatch,
  detailOf,
  downloadJava,
  findingsOfFailure,
  record,
  tryOne,
} from "./jobs.js";
import { LIMITS, readInput, textsOf } from "./own-input.js";
import { Printed } from "./printed.js";
import { report } from "./reports.js";

/**
 * @typedef {object} Job
 * @property {"run" | "try" | "watch"} kind
 * @property {string} source
 * @property {Problem} [input]
 * @property {Session} [session]
 * @property {boolean} [stopped]
 * @property {{ phase: "starting" | "downloading" | "running", done: number, total: number }} progress
 */
/** `source` is lacking where the report is not about the code. @typedef {{ report: Report, source?: string, job?: Job }} Filed */

export class Bench {
  /** @type {Job | undefined} */
  job;
  /** Of the last run. @type {(Filed & { detail: Verdict }) | undefined} */
  verdict;
  /** Of the last Try or Watch. @type {Filed | undefined} */
  tried;
  /** @type {(Findings["answers"] & { source: string }) | undefined} */
  answers;
  /** @type {Trace | undefined} */
  trace;
  printed = new Printed("");
  /** Which of the two the boards show. @type {"answers" | "trace"} */
  board = "answers";
  input = {
    texts: textsOf({ n: 4, k: 2, row: 0, column: 0 }),
    /** Once the learner has typed here, no suggestion replaces it. */
    typed: false,
    refused: /** @type {string[]} */ ([]),
  };
  #tracedLine = 0;
  /** Requests are numbered, so that a late answer does not replace that of a newer one. */
  #requests = 0;
  #newestTaken = 0;
  #platform;
  #changed;

  /**
   * @param {Draft} draft
   * @param {Platform} platform
   * @param {(frequent?: boolean) => void} changed `frequent` for progress and prints, which come by the thousand.
   */
  constructor(draft, platform, changed) {
    this.draft = draft;
    this.#platform = platform;
    this.#changed = changed;
  }

  get language() {
    return LANGUAGES[this.draft.language];
  }

  /** @param {{ source?: string } | undefined} result */
  isOld(result) {
    return (result?.source ?? this.draft.code) !== this.draft.code;
  }

  /** The line of the code that the recorded run is at, or 0. */
  get line() {
    return this.board === "trace" && this.trace && !this.isOld(this.trace) ? this.#tracedLine : 0;
  }

  /** @param {string} code */
  edit(code) {
    this.draft.save(code);
    this.#changed();
  }

  /** The learner is at work, so a run is likely. */
  anticipate() {
    if ("worker" in this.language) this.#platform.anticipate(this.language.worker);
  }

  /**
   * Changes the draft as a whole, as a choice of language does, and forgets the results.
   *
   * @param {(draft: Draft) => void} change
   */
  startOver(change) {
    this.#abandon();
    change(this.draft);
    this.verdict = this.tried = this.answers = this.trace = undefined;
    this.printed = new Printed("");
    this.#changed();
  }

  /** @param {Draft} draft In another language, it starts over. */
  replaceDraft(draft) {
    if (draft.language !== this.draft.language) this.startOver(() => {});
    this.draft = draft;
  }

  /** @param {Record<string, string>} texts */
  typeInput(texts) {
    this.input = { ...this.input, texts, typed: true };
    this.#changed();
  }

  /** @param {Bench["board"]} board */
  showBoard(board) {
    this.board = board;
    this.#changed();
  }

  /** @param {number} line */
  stepTo(line) {
    if (line === this.#tracedLine) return;
    this.#tracedLine = line;
    this.#changed();
  }

  stop() {
    if (!this.job) return;
    this.job.stopped = true;
    this.job.session?.close();
  }

  /** @returns {Promise<Verdict>} */
  async run() {
    const { language } = this.draft;
    const findings = await this.#perform("run", undefined, (job) =>
      "worker" in this.language
        ? checkAll(this.#openSession(job), (done, total) =>
            this.#noteProgress(job, "running", done, total),
          )
        : downloadJava(job, this.#platform),
    );
    return detailOf(findings, language);
  }

  /**
   * Runs or records what is in the input's fields.
   *
   * @param {"try" | "watch"} kind
   */
  async runTypedInput(kind) {
    const read = readInput(this.input.texts, LIMITS[kind]);
    this.input = { ...this.input, refused: "refused" in read ? read.refused : [] };
    if ("input" in read) return void (await this.runInput(kind, read.input));
    const title = kind === "watch" ? "Not an input to watch" : "Not an input of the exercise";
    this.tried = { report: report("bad", title, read.message) };
    this.#changed();
  }

  /**
   * @param {"try" | "watch"} kind
   * @param {Problem} input
   */
  runInput(kind, input) {
    return this.#perform(kind, input, (job) =>
      kind === "try"
        ? tryOne(this.#openSession(job), input)
        : record(this.#openSession(job), job.source, input),
    );
  }

  /** @param {Job} job One that could not start. */
  retry({ kind, input }) {
    return kind === "run" ? this.run() : this.runInput(kind, /** @type {Problem} */ (input));
  }

  /**
   * If they are refused, nothing changes.
   *
   * @param {unknown} results
   */
  async showResults(results) {
    const { code, language } = this.draft;
    const request = ++this.#requests;
    const findings = await checkBatch(results, this.#platform);
    if (request > this.#newestTaken) {
      this.#abandon(request);
      this.tried = undefined;
      this.printed = new Printed(code);
      this.#fileVerdict(findings, code);
      this.#changed();
    }
    return detailOf(findings, language);
  }

  /** The learner says that the download passed. */
  markSolved() {
    const marked = { report: report("good", "Marked as solved") };
    this.#fileVerdict({ ...marked, verdict: "marked-solved" }, this.draft.code);
    this.#changed();
  }

  /** Ends the job, and leaves its findings unfiled. */
  #abandon(request = ++this.#requests) {
    this.#newestTaken = request;
    this.stop();
    this.job = undefined;
  }

  /**
   * Does one job at a time: a new one ends the one before.
   *
   * @param {Job["kind"]} kind
   * @param {Problem | undefined} input
   * @param {(job: Job) => Promise<Findings>} work
   * @returns {Promise<Findings>}
   */
  async #perform(kind, input, work) {
    this.#abandon();
    const source = this.draft.code;
    if (!this.draft.save(source)) {
      this.#changed();
      return { verdict: "stopped", report: report("plain", "Stopped", this.draft.notice) };
    }
    /** @type {Job} */
    const job = { kind, source, input, progress: { phase: "starting", done: 0, total: 1 } };
    this.job = job;
    this.printed = new Printed(source);
    this.tried = undefined;
    if (kind === "run") this.draft.advance("attempted");
    this.#changed();

    let findings;
    try {
      refuseIfLong(source);
      findings = await work(job);
    } catch (error) {
      findings = await findingsOfFailure(error, job, this.#platform);
    }
    job.session?.close();
    if (this.job === job) this.#file(findings, job);
    return findings;
  }

  /** @param {Job} job */
  #openSession(job) {
    const { printed } = this;
    const language = /** @type {Runnable} */ (this.language);
    job.session = new Session(language, job.source, this.#platform);
    job.session.onDownload = (bytes, total) => this.#noteProgress(job, "downloading", bytes, total);
    job.session.onPrint = (text, input) => {
      printed.add(text, input);
      this.#changed(true);
    };
    return job.session;
  }

  /**
   * @param {Job} job
   * @param {Job["progress"]["phase"]} phase
   * @param {number} done
   * @param {number} total
   */
  #noteProgress(job, phase, done, total) {
    job.progress = { phase, done, total };
    this.#changed(true);
  }

  /**
   * @param {Findings} findings
   * @param {Job} job
   */
  #file(findings, job) {
    this.job = undefined;
    if (findings.telling) this.printed.putFirst(findings.telling);
    if (job.kind === "run") this.#fileVerdict(findings, job.source, job);
    else if (findings.report) this.tried = { report: findings.report, source: job.source, job };
    if (findings.trace) Object.assign(this, { trace: findings.trace, board: "trace" });
    this.#changed();
  }

  /**
   * @param {Findings} findings
   * @param {string} source
   * @param {Job} [job]
   */
  #fileVerdict(findings, source, job) {
    const { answers, suggestion } = findings;
    const detail = detailOf(findings, this.draft.language);
    this.verdict = { report: /** @type {Report} */ (findings.report), source, job, detail };
    this.draft.advance(detail.solved ? "solved" : "attempted");
    this.answers = answers && { ...answers, source };
    if (answers) this.board = "answers";
    if (suggestion && !this.input.typed)
      this.input = { texts: textsOf(suggestion), typed: false, refused: [] };
  }
}
