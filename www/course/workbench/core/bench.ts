// The workbench with no DOM: one state, and the actions that change it.
//
// `run()` notes a job, clears what that job will replace, and calls `changed`. When the job's
// findings come, they are filed under the code that they are of, and `changed` is called again.
// Nothing marks them as old: `isOld` compares that code with the draft's.

import type { Problem } from "../../../types/element.d.ts";
import type { Verdict } from "../../../types/workbench.d.ts";
import type { Trace } from "../../trace/moment.ts";
import { LANGUAGES, type Runnable } from "../languages/index.ts";
import { Interruption, Refusal } from "../sandbox/failures.ts";
import type { Draft } from "./draft.ts";
import { detailOf, findingsOfFailure, type Report, report, textOf } from "./endings.ts";
import type { Findings } from "./jobs.ts";
import { LIMITS, readInput, textsOf } from "./own-input.ts";
import type { Platform } from "./platform.ts";
import { Printed } from "./printed.ts";
import { refuseIfLong, Session } from "./session.ts";

export interface Job {
  kind: "run" | "try" | "watch" | "find";
  source: string;
  input?: Problem;
  sessions: Session[];
  stopped?: boolean;
  progress: { phase: "starting" | "downloading" | "running"; done: number; total: number };
}

/** `source` is lacking where the report is not about the code. */
export type Filed = { report: Report; source?: string; job?: Job };

export class Bench {
  declare draft: Draft;
  job: Job | undefined;
  /** Of the last run. */
  verdict: (Filed & Pick<Findings, "clues" | "suggestion"> & { detail: Verdict }) | undefined;
  /** For the faulty line of that run's code. `failure` says why it did not finish. */
  search:
    | (NonNullable<Findings["search"]> & { source: string; isRevealed?: boolean; failure?: string })
    | undefined;
  /** Of the last Try or Watch. */
  tried: Filed | undefined;
  answers: (Findings["answers"] & { source: string }) | undefined;
  trace: Trace | undefined;
  printed = new Printed("");
  /** Which of the two the boards show. */
  board: "answers" | "trace" = "answers";
  input = {
    texts: textsOf({ n: 4, k: 2, row: 0, column: 0 }),
    refused: [] as string[],
  };
  #tracedLine = 0;
  /** Requests are numbered, so that a late answer does not replace that of a newer one. */
  #requests = 0;
  #newestTaken = 0;
  #platform;
  #changed;

  /** @param changed `frequent` for progress and prints, which come by the thousand. */
  constructor(draft: Draft, platform: Platform, changed: (frequent?: boolean) => void) {
    this.draft = draft;
    this.#platform = platform;
    this.#changed = changed;
  }

  get language() {
    return LANGUAGES[this.draft.language];
  }

  isOld(result: { source?: string } | undefined) {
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

  edit(code: string) {
    this.changeDraft((draft) => draft.edit(code));
  }

  changeDraft(change: (draft: Draft) => void) {
    change(this.draft);
    this.#changed();
  }

  /** The learner is at work, so a run is likely. */
  anticipate() {
    if ("worker" in this.language) this.#platform.anticipate(this.language.worker);
  }

  /** Changes the draft as a whole, as a choice of language does, and forgets the results. */
  startOver(change: (draft: Draft) => void) {
    this.#abandon();
    change(this.draft);
    this.verdict = this.search = this.tried = this.answers = this.trace = undefined;
    this.printed = new Printed("");
    this.#changed();
  }

  typeInput(texts: Record<string, string>) {
    this.input = { ...this.input, texts };
    this.#changed();
  }

  showBoard(board: Bench["board"]) {
    this.board = board;
    this.#changed();
  }

  stepTo(line: number) {
    if (line === this.#tracedLine) return;
    this.#tracedLine = line;
    this.#changed();
  }

  stop() {
    if (!this.job) return;
    this.job.stopped = true;
    for (const session of this.job.sessions) session.close();
  }

  async run(): Promise<Verdict> {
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
    const language = this.language as Runnable;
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

  /** Runs or records what is in the input's fields. */
  async runTypedInput(kind: "try" | "watch") {
    const read = readInput(this.input.texts, LIMITS[kind]);
    this.input = { ...this.input, refused: "refused" in read ? read.refused : [] };
    if ("input" in read) return void (await this.runInput(kind, read.input));
    const title = kind === "watch" ? "Not an input to watch" : "Not an input of the exercise";
    this.tried = { report: report("bad", title, read.message) };
    this.#changed();
  }

  runInput(kind: "try" | "watch", input: Problem) {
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

  /** @param job One that could not start. */
  retry({ kind, input }: Job) {
    return input ? this.runInput(kind === "try" ? kind : "watch", input) : this.run();
  }

  /** If they are refused, nothing changes. */
  async showResults(results: unknown) {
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

  async #downloadJava(job: Job): Promise<Findings> {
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

  /** Does one job at a time: a new one ends the one before. */
  async #perform(
    kind: Job["kind"],
    input: Problem | undefined,
    work: (job: Job) => Promise<Findings>,
  ): Promise<Findings> {
    this.#abandon();
    const source = this.draft.code;
    if (!this.draft.saveForJob()) {
      this.#changed();
      return { verdict: "stopped", report: report("plain", "Stopped", this.draft.notice) };
    }
    const job: Job = {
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

    let findings: Findings;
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

  #openSession(job: Job, source = job.source, language = this.language as Runnable) {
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

  #countFor(job: Job): (done: number, total: number) => void {
    return (done, total) => this.#noteProgress(job, "running", done, total);
  }

  #noteProgress(job: Job, phase: Job["progress"]["phase"], done: number, total: number) {
    job.progress = { phase, done, total };
    this.#changed(true);
  }

  #file(findings: Findings, job: Job) {
    this.job = undefined;
    if (findings.telling) this.printed.putFirst(findings.telling);
    if (job.kind === "run") this.#fileVerdict(findings, job.source, job);
    else if (job.kind === "find") this.#fileSearch(findings, job.source);
    else if (findings.report) this.tried = { report: findings.report, source: job.source, job };
    if (findings.trace) Object.assign(this, { trace: findings.trace, board: "trace" });
    this.#changed();
  }

  #fileSearch({ search, report: told }: Findings, source: string) {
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

  #fileVerdict(findings: Findings, source: string, job?: Job) {
    const { answers, suggestion, clues } = findings;
    const detail = detailOf(findings, this.draft.language);
    this.verdict = {
      report: findings.report as Report,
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
