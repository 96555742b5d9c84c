// The workbench's state and the actions that change it, with no DOM.
//
// For example, `run()` sets `job` and calls `changed`, so that the element redraws. When the result
// arrives, it is kept in `lastRun` with the code that was run, and `changed` is called again. If the
// learner then edits, nothing has to mark the result as old: `isOld` compares its code with the draft's.

import type { Problem } from "../../../types/element.d.ts";
import { LoadError } from "../../source/load-error.ts";
import type { Trace } from "../../trace/moment.ts";
import { LANGUAGES } from "../languages/index.ts";
import { Interruption, unlessStopped } from "../sandbox/failures.ts";
import type { WorkerSetup } from "../sandbox/pool.ts";
import type { Draft } from "./draft.ts";
import type { Platform, SoFar } from "./job.ts";
import { LIMITS, readInput, textsOf } from "./own-input.ts";
import { Printed } from "./printed.ts";
import {
  type Failure,
  failure,
  isSolved,
  type JobResult,
  type Kept,
  notLoaded,
  type Request,
  type ResultOf,
  type RunResult,
  report,
  verdictOf,
} from "./result.ts";

export type RunningJob = Request & {
  /** The phase is `waiting` while a host's judge runs the code. */
  phase: "starting" | "downloading" | "running" | "waiting";
  done: number;
  total: number;
  source: string;
  soFar?: SoFar;
  controller: AbortController;
};

const isPromise = (value: unknown) => typeof Object(value).then === "function";

const stopped = (reason = "") => failure("stopped", report("plain", "Stopped", reason));

export class Workbench {
  readonly draft: Draft;
  job: RunningJob | undefined;
  lastRun: Kept<RunResult> | undefined;
  /** The result of the last search for a faulty line in the code of `lastRun`. */
  lastSearch: Kept<ResultOf<"find">> | undefined;
  isFixShown = false;
  /** The result of the last Try it, or of a Watch that failed. */
  lastTry: Kept<ResultOf<"try">> | undefined;
  trace: Trace | undefined;
  printed = new Printed("");
  /** What the boards show. */
  board: "worked" | "answers" | "trace" = "worked";
  input = { texts: textsOf({ n: 4, k: 2, row: 0, column: 0 }), refused: [] as string[] };
  #tracedLine = 0;
  /** Requests are numbered, so that a slow answer to an old one cannot replace a newer one's result. */
  #requests = 0;
  /** The number of the newest request that has taken effect. */
  #newestTaken = 0;
  #platform;
  #changed;

  /**
   * @param changed Called after each change of state. `frequent` is true for progress and printed output,
   *   which come by the thousand.
   */
  constructor(draft: Draft, platform: Platform, changed: (frequent?: boolean) => void) {
    this.draft = draft;
    this.#platform = platform;
    this.#changed = changed;
  }

  get language() {
    return LANGUAGES[this.draft.language];
  }

  /**
   * Whether the learner has to wait for the job. A run that has already given advice on speed may go on
   * until its time limit, so it does not count.
   */
  get isBusy() {
    return this.job !== undefined && !this.job.soFar?.report;
  }

  isOld(result: { source?: string } | undefined) {
    return (result?.source ?? this.draft.code) !== this.draft.code;
  }

  /** Returns the result if it came from the present code, and otherwise undefined. */
  current<Result>(result: Kept<Result> | undefined) {
    return this.isOld(result) ? undefined : result;
  }

  /** The change that is known to mend this code, if any. */
  get fix() {
    const search = this.current(this.lastSearch);
    return search?.kind === "find" ? search.fix : undefined;
  }

  /** The lines that the fix changes, or else the line of the latest error. */
  get faultyLines() {
    const latest = this.lastTry ?? this.lastRun;
    const line = !this.isOld(latest) && latest?.errorLine;
    return this.fix?.lines ?? (line ? [line] : []);
  }

  /** The lines to highlight: the one that the recorded run is at, or else the faulty ones. */
  get litLines() {
    const isTracing = this.board === "trace" && this.trace && !this.isOld(this.trace);
    return isTracing && this.#tracedLine ? [this.#tracedLine] : this.faultyLines;
  }

  edit(code: string) {
    this.changeDraft((draft) => draft.edit(code));
  }

  changeDraft(change: (draft: Draft) => void) {
    change(this.draft);
    this.#changed();
  }

  /** Changes the draft as a whole, as a choice of language does, and forgets the results. */
  startOver(change: (draft: Draft) => void) {
    this.#abandon();
    this.lastRun = this.lastSearch = this.lastTry = this.trace = undefined;
    this.printed = new Printed("");
    this.changeDraft(change);
  }

  typeInput(texts: Record<string, string>) {
    this.input.texts = texts;
    this.#changed();
  }

  showBoard(board: Workbench["board"]) {
    this.board = board;
    this.#changed();
  }

  showFix() {
    this.isFixShown = true;
    this.#changed();
  }

  stepTo(line: number) {
    if (line === this.#tracedLine) return;
    this.#tracedLine = line;
    this.#changed();
  }

  stop() {
    this.job?.controller.abort();
  }

  async run() {
    const { language } = this.draft;
    return verdictOf(await this.perform({ kind: "run" }), language);
  }

  /** Resolves to the fix, after a search if need be. If the code is edited meanwhile, there is none. */
  async findFix() {
    if (this.current(this.lastRun)?.clues && !this.fix) await this.perform({ kind: "find" });
    return this.fix;
  }

  /** Runs or records what is in the input's fields. */
  async runTypedInput(kind: "try" | "watch") {
    // Watch has tighter limits than the exercise. The last run's failing input is exempt from them, since
    // the run has put it in the fields.
    const { example } = this.lastRun ?? {};
    const isExample =
      example && JSON.stringify(textsOf(example)) === JSON.stringify(this.input.texts);
    const read = readInput(this.input.texts, LIMITS[isExample ? "try" : kind]);
    this.input.refused = "refused" in read ? read.refused : [];
    if ("input" in read) return void (await this.perform({ kind, input: read.input }));
    const title = kind === "watch" ? "Not an input to watch" : "Not an input of the exercise";
    this.lastTry = {
      kind: "try",
      report: report("bad", title, read.message),
      source: this.draft.code,
    };
    this.#changed();
  }

  /**
   * Shows the results from a host's judge. If they are invalid, this rejects and nothing changes. If they
   * are a promise, a waiting job starts at once, and if that promise rejects, the last verdict stays.
   */
  async showResults(results: unknown) {
    this.draft.settle();
    const { code: source, language, untouched } = this.draft;
    const check = (given: unknown) =>
      this.#platform.loadJobs().then(
        ({ resultFromJudge }) => resultFromJudge(given, language, untouched ? undefined : source),
        (error) => this.#couldNotStart(error),
      );
    if (isPromise(results)) {
      const checking = Promise.resolve(results).then(check);
      const waiting = this.#runJob({ kind: "run", phase: "waiting" }, ({ controller }) =>
        unlessStopped(checking, controller.signal),
      );
      return verdictOf(await waiting, language);
    }
    // Results that are already here end the job under way only once they have proved valid.
    const request = ++this.#requests;
    const result = await check(results);
    if (request > this.#newestTaken) {
      this.#abandon(request);
      this.lastTry = undefined;
      this.printed = new Printed(source);
      this.#keep("run", { ...result, source });
    }
    return verdictOf(result, language);
  }

  /** Records the learner's word that the downloaded Java file passed its checks. */
  markSolved() {
    const marked = report("good", "Marked as solved");
    this.#keep("run", {
      kind: "run",
      report: marked,
      verdict: "marked-solved",
      source: this.draft.code,
    });
  }

  /** Runs the learner's code in the browser. */
  async perform<Kind extends Request["kind"]>(
    request: Request & { kind: Kind },
  ): Promise<ResultOf<Kind> | Failure> {
    if (!this.draft.saveForJob()) {
      this.#abandon();
      this.#changed();
      return stopped(this.draft.notice);
    }
    return this.#runJob({ ...request, phase: "starting" }, (job) =>
      (this.#work(job) as Promise<ResultOf<Kind>>).catch(async (error) => {
        if (error instanceof Interruption) throw error;
        if (error instanceof LoadError) return notLoaded(error.message);
        return { ...(await this.#couldNotStart(error)), retry: request };
      }),
    );
  }

  /**
   * Runs a job, and first ends any that is under way. The result is kept with the code as it was when the
   * job began.
   */
  async #runJob<Result extends JobResult>(
    request: Request & Pick<RunningJob, "phase">,
    work: (job: RunningJob) => Promise<Result>,
  ) {
    this.#abandon();
    const source = this.draft.code;
    const job = { ...request, done: 0, total: 1, source, controller: new AbortController() };
    this.job = job;
    this.lastTry = undefined;
    if (job.kind !== "find") this.printed = new Printed(source);
    if (job.kind === "run") this.draft.advance("attempted");
    this.#changed();
    try {
      const result = await work(job).catch((error) => {
        if (error instanceof Interruption) return stopped();
        throw error;
      });
      if (this.job === job) this.#keep(job.kind, { ...result, source });
      return result;
    } finally {
      job.controller.abort();
      if (this.job === job) this.job = undefined;
      this.#changed();
    }
  }

  async #work(job: RunningJob) {
    const { controller } = job;
    const { printed, language } = this;
    const progressIn =
      (phase: RunningJob["phase"]) => (done: number, total: number, soFar?: SoFar) => {
        Object.assign(job, { phase, done, total, soFar });
        if (soFar && this.job === job) this.draft.advance("attempted", soFar.stages);
        this.#changed(true);
      };
    const poolFor = (setup: WorkerSetup) =>
      Object.assign(this.#platform.poolFor(setup), { onDownload: progressIn("downloading") });
    const given = {
      ...job,
      language: this.draft.language,
      lastRun: this.current(this.lastRun),
      lastSearch: this.current(this.lastSearch),
      signal: controller.signal,
      takeWorker: (setup: WorkerSetup, signal: AbortSignal) => poolFor(setup).take(signal),
      onProgress: progressIn("running"),
      onPrint: (text: string, input?: Problem) => {
        printed.add(text, input);
        this.#changed(true);
      },
      save: this.#platform.save,
    };
    // The language and the jobs are downloaded side by side.
    if (language.worker) poolFor(language.worker).warm();
    const jobs = await unlessStopped(this.#platform.loadJobs(), controller.signal);
    return jobs.perform(given);
  }

  async #couldNotStart(error: unknown) {
    const { cause, advice } = await this.#platform.explain(error);
    const why = `The cause: ${cause}. ${advice}`;
    const comfort = "Your code is not at fault, and is still here.";
    return failure("unavailable", report("bad", "Could not start", why, comfort));
  }

  /** Ends the job and discards its result. If a run has already given advice on speed, that stays on show. */
  #abandon(request = ++this.#requests) {
    const { soFar: { report, stages } = {}, source = "" } = this.job ?? {};
    if (report) this.lastRun = { kind: "run", report, stages, source };
    this.#newestTaken = request;
    this.stop();
    this.job = undefined;
  }

  /**
   * Stores a result in the field that its panel draws.
   * @param asked The kind of job that was requested, which decides where a failure is shown.
   */
  #keep(asked: Request["kind"], result: Kept<JobResult>) {
    if (result.kind === "run") this.#keepRun(result);
    else if (result.kind === "try") this.lastTry = result;
    else if (result.kind === "watch") {
      this.trace = result.trace;
      this.board = "trace";
    } else if (result.kind === "find" || asked === "find") {
      this.lastSearch = result;
      this.isFixShown = false;
      // Clearing the traced line highlights the faulty one, until the learner steps the recorded run
      // again.
      if (this.fix) this.#tracedLine = 0;
    } else if (asked === "run") this.#keepRun({ ...result, kind: "run" });
    else this.lastTry = result;
    this.#changed();
  }

  #keepRun(run: Kept<RunResult>) {
    this.lastRun = run;
    this.lastSearch = undefined;
    this.board = "worked";
    this.draft.advance(isSolved(run.verdict) ? "solved" : "attempted", run.stages);
    if (run.reportedInput) this.printed.putFirst(run.reportedInput);
    if (run.example) this.input = { texts: textsOf(run.example), refused: [] };
  }
}
