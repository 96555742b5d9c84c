// The workbench with no DOM: one state, and the actions that change it.
//
// `run()` notes a job, clears what that job will replace, and calls `changed`. When the job's
// findings come, they are filed under the code that they are of, and `changed` is called again.
// Nothing marks them as old: `isOld` compares that code with the draft's.

/** @import { Trace } from "../../trace/moment.js" */
/** @import { Problem } from "../../../types/element.js" */
/** @import { Verdict } from "../../../types/workbench.js" */
/** @import { Runnable } from "../languages/index.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Findings } from "./jobs.js" */
/** @import { Platform } from "./platform.js" */
/** @import { Report } from "./endings.js" */
import { LANGUAGES } from "../languages/index.js";
import { Interruption, Refusal } from "../sandbox/failures.js";
import { detailOf, findingsOfFailure, report, textOf } from "./endings.js";
import { LIMITS, readInput, textsOf } from "./own-input.js";
import { Printed } from "./printed.js";
import { refuseIfLong, Session } from "./session.js";

/**
 * @typedef {object} Job
 * @property {"run" | "try" | "watch" | "find"} kind
 * @property {string} source
 * @property {Problem} [input]
 * @property {Session[]} sessions
 * @property {boolean} [stopped]
 * @property {{ phase: "starting" | "downloading" | "running", done: number, total: number }} progress
 */
/**
 * `source` is lacking where the report is not about the code.
 *
 * @typedef {{ report: Report, source?: string, job?: Job }} Filed
 */

export class Bench {
  /** @type {Job | undefined} */
  job;
  /**
   * Of the last run.
   *
   * @type {(Filed & Pick<Findings, "clues" | "suggestion"> & { detail: Verdict }) | undefined}
   */
  verdict;
  /**
   * For the faulty line of that run's code. `failure` says why it did not finish.
   *
   * @type {(NonNullable<Findings["search"]> & { source: string, isRevealed?: boolean, failure?: string }) | undefined}
   */
  search;
  /**
   * Of the last Try or Watch.
   *
   * @type {Filed | undefined}
   */
  tried;
  /** @type {(Findings["answers"] & { source: string }) | undefined} */
  answers;
  /** @type {Trace | undefined} */
  trace;
  printed = new Printed("");
  /**
   * Which of the two the boards show.
   *
   * @type {"answers" | "trace"}
   */
  board = "answers";
  input = {
    texts: textsOf({ n: 4, k: 2, row: 0, column: 0 }),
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

  /** What a search would start from, if this code has failed a run. */
  get clues() {
    return this.isOld(this.verdict) ? undefined : this.verdict?.clues;
  }

  /** The change that is known to mend this code, if any. */
  get fault() {
    return (!this.isOld(this.search) && this.search?.fault) || null;
  }

  /** The line of the code that the recorded run is at, or else the faulty one, or 0. */
  get line() {
    const isTracing = this.board === "trace" && this.trace && !this.isOld(this.trace);
    return (isTracing && this.#tracedLine) || (this.fault?.line ?? 0);
  }

  /** @param {string} code */
  edit(code) {
    this.changeDraft((draft) => draft.edit(code));
  }

  /** @param {(draft: Draft) => void} change */
  changeDraft(change) {
    change(this.draft);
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
    this.verdict = this.search = this.tried = this.answers = this.trace = undefined;
    this.printed = new Printed("");
    this.#changed();
  }

  /** @param {Record<string, string>} texts */
  typeInput(texts) {
    this.input = { ...this.input, texts };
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
    for (const session of this.job.sessions) session.close();
  }

  /** @returns {Promise<Verdict>} */
  async run() {
    const { language } = this.draft;
    const findings = await this.#perform("run", undefined, async (job) => {
      if (language === "java") return this.#downloadJava(job);
      const session = this.#openSession(job);
      return (await session.start()).checkAll(session, language, this.#countFor(job));
    });
    return detailOf(findings, language);
  }

  /**
   * Resolves to what is known of the faulty line, after a search if need be. If the code is edited
   * meanwhile, nothing is.
   */
  async findFault() {
    const { clues, fault } = this;
    if (!clues || fault) return fault;
    const language = /** @type {Runnable} */ (this.language);
    const alreadyTried = this.search?.timedOut ? this.search.tried : 0;
    await this.#perform("find", undefined, async (job) => {
      const { findFault } = await this.#platform.loadChecker();
      return findFault(
        clues,
        language,
        (...given) => this.#openSession(job, ...given),
        this.#countFor(job),
        alreadyTried,
      );
    });
    return this.fault;
  }

  revealChange() {
    if (this.search) this.search = { ...this.search, isRevealed: true };
    this.#changed();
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
    const { fault, answers } = this;
    const graded = answers && !this.isOld(answers) ? answers.trials : [];
    return this.#perform(kind, input, async (job) => {
      const session = this.#openSession(job);
      const { tryOne, record } = await session.start({ recording: kind === "watch" });
      return kind === "try"
        ? tryOne(session, input, graded)
        : record(session, input, graded, fault);
    });
  }

  /** @param {Job} job One that could not start. */
  retry({ kind, input }) {
    return input ? this.runInput(kind === "try" ? kind : "watch", input) : this.run();
  }

  /**
   * If they are refused, nothing changes.
   *
   * @param {unknown} results
   */
  async showResults(results) {
    this.draft.settle();
    const { code, language, untouched } = this.draft;
    const request = ++this.#requests;
    const findings = await this.#loadChecker().then(
      ({ checkBatch }) => checkBatch(results, language, untouched ? undefined : code),
      (error) => findingsOfFailure(error, this.#platform),
    );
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

  async #loadChecker() {
    const checker = await this.#platform.loadChecker();
    await checker.init();
    return checker;
  }

  /**
   * @param {Job} job
   * @returns {Promise<Findings>}
   */
  async #downloadJava(job) {
    const { javaFile, readingsOf, adviceOnLanguage } = await this.#loadChecker();
    if (job.stopped) throw new Interruption("stopped");
    const advice = adviceOnLanguage(job.source, "java");
    if (advice) throw new Refusal(advice);
    const { starter, secondsAllowed } = LANGUAGES.java;
    const { name, text } = javaFile(readingsOf(job.source, starter), secondsAllowed);
    this.#platform.save(name, text);
    const told = { ...report("plain", "Downloaded"), command: `java ${name}` };
    return { report: told, verdict: "downloaded" };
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
    if (!this.draft.saveForJob()) {
      this.#changed();
      return { verdict: "stopped", report: report("plain", "Stopped", this.draft.notice) };
    }
    /** @type {Job} */
    const job = {
      kind,
      source,
      input,
      sessions: [],
      progress: { phase: "starting", done: 0, total: 1 },
    };
    this.job = job;
    if (kind !== "find") this.printed = new Printed(source);
    this.tried = undefined;
    if (kind === "run") this.draft.advance("attempted");
    this.#changed();

    let findings;
    try {
      refuseIfLong(source);
      findings = await work(job);
    } catch (error) {
      findings = await findingsOfFailure(
        error,
        this.#platform,
        kind === "find" ? undefined : job.sessions[0],
      );
    }
    for (const session of job.sessions) session.close();
    if (this.job === job) this.#file(findings, job);
    return findings;
  }

  /** @param {Job} job */
  #openSession(job, source = job.source, language = /** @type {Runnable} */ (this.language)) {
    if (job.stopped) throw new Interruption("stopped");
    const { printed } = this;
    const session = new Session(language, source, this.#platform);
    session.onDownload = (bytes, total) => this.#noteProgress(job, "downloading", bytes, total);
    session.onPrint = (text, input) => {
      printed.add(text, input);
      this.#changed(true);
    };
    job.sessions.push(session);
    return session;
  }

  /**
   * @param {Job} job
   * @returns {(done: number, total: number) => void}
   */
  #countFor(job) {
    return (done, total) => this.#noteProgress(job, "running", done, total);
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
    else if (job.kind === "find") this.#fileSearch(findings, job.source);
    else if (findings.report) this.tried = { report: findings.report, source: job.source, job };
    if (findings.trace) Object.assign(this, { trace: findings.trace, board: "trace" });
    this.#changed();
  }

  /**
   * @param {Findings} findings
   * @param {string} source
   */
  #fileSearch({ search, report: told }, source) {
    this.search = {
      fault: null,
      tried: 0,
      timedOut: false,
      ...search,
      source,
      failure: textOf(told),
    };
    // The faulty line is lit until the recorded run moves on.
    if (search?.fault) this.#tracedLine = 0;
  }

  /**
   * @param {Findings} findings
   * @param {string} source
   * @param {Job} [job]
   */
  #fileVerdict(findings, source, job) {
    const { answers, suggestion, clues } = findings;
    const detail = detailOf(findings, this.draft.language);
    this.verdict = {
      report: /** @type {Report} */ (findings.report),
      source,
      job,
      detail,
      clues,
      suggestion,
    };
    this.search = undefined;
    this.draft.advance(detail.solved ? "solved" : "attempted");
    this.answers = answers && { ...answers, source };
    if (answers) this.board = "answers";
    if (suggestion) this.input = { texts: textsOf(suggestion), refused: [] };
  }
}
