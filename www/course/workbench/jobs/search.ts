// Looks for a change to one or two lines that makes a solution pass.
//
// Say that a solution tests `r <= n` where it needs `r < n`. A worker lists every edit worth trying, the
// likeliest first. They are screened in batches, and nearly all fail at once. The edit to `r < n` passes,
// so it is graded in a new worker just as the learner's own code was. Only that full run makes it a fix.
//
// The search has two phases. First the likeliest edits are tried alone, and the effect of each is noted.
// Then come pairs and the remaining edits, in the order that ../edits/candidates.ts gives them.

import { inStage } from "../../check/trials/cases.ts";
import { stagesOf } from "../../check/trials/stages.ts";
import { failed, type Trial } from "../../check/trials/trial.ts";
import { LoadError } from "../../source/load-error.ts";
import type { Clues, Fix, SearchProgress } from "../core/result.ts";
import {
  ALONE_FIRST,
  apply,
  type Candidate,
  laterCandidates,
  writtenBy,
} from "../edits/candidates.ts";
import { Interruption, isStop } from "../sandbox/failures.ts";
import { Grading } from "./grading.ts";
import { Screener, workOf } from "./screener.ts";
import type { Session } from "./session.ts";

/**
 * The range of batch sizes. The JavaScript worker compiles a whole batch before it tries any of it, so
 * the first batches, which are the likeliest to hold the fix, are small.
 */
const BATCH = { least: 5, most: 40 };

function cheapestFailure(trials: Trial[]) {
  const failures = trials.filter(failed).sort((a, b) => workOf(a) - workOf(b));
  // A failure with no hop, or whose answer is 0, is a poor test, since almost any edit gets such an input
  // right. One with many hops would slow every screening.
  return failures.find(({ expected, k }) => expected > 0 && k > 0 && k < 4) ?? failures.at(0);
}

export class Search {
  readonly progress: SearchProgress;
  /** The source's lines, without the learner's own tests. */
  #bare: string[] = [];
  #screener;
  #clues;
  #open;

  /**
   * @param open Opens a session for the given source. With no source, it opens a session for screening.
   * @param from How far an earlier search of this code had got when it ran out of time.
   */
  constructor(
    clues: Clues & { source: string; trials: Trial[]; python: boolean },
    open: (source?: string) => Session,
    from: SearchProgress = { tried: 0, effects: [] },
  ) {
    this.#clues = clues;
    this.#open = open;
    this.#screener = new Screener(open, clues.isOneHopOnly);
    this.progress = structuredClone(from);
  }

  async run(onProgress: (tried: number) => void) {
    const { trials: all, ...clues } = this.#clues;
    const trials = this.#trialsToPass(all);
    const error = String(trials.find((trial) => trial.grade === "error")?.actual ?? "");
    const { edits, bare } = await (await this.#screener.session()).listEdits({ ...clues, error });
    this.#bare = bare;
    const failure = cheapestFailure(trials);
    if (failure) this.#screener.addInput(failure);
    await this.#screener.prepare(bare.join("\n"));

    const first = edits.slice(0, ALONE_FIRST).map((edit) => [edit]);
    return (
      (await this.#tryCandidates(first, onProgress, { probe: true })) ??
      this.#tryCandidates([...first, ...laterCandidates(edits, this.progress.effects)], onProgress)
    );
  }

  #trialsToPass(trials: Trial[]) {
    return this.#clues.isOneHopOnly ? inStage("one-hop", trials) : trials;
  }

  /** Tries the candidates from index `progress.tried` on, and returns the first fix, if there is one. */
  async #tryCandidates(
    candidates: Candidate[],
    onProgress: (tried: number) => void,
    { probe = false } = {},
  ) {
    const { progress } = this;
    while (progress.tried < candidates.length) {
      onProgress(progress.tried);
      const count = Math.min(BATCH.least + progress.tried, BATCH.most);
      const batch = candidates.slice(progress.tried, progress.tried + count);
      const sources = batch.map((candidate) => apply(candidate, this.#bare));
      for (const [index, attempt] of (await this.#screener.screen(sources, { probe })).entries()) {
        const fix = attempt.passed ? await this.#verify(batch[index]) : undefined;
        if (probe) progress.effects.push(this.#screener.effectOf(attempt));
        progress.tried++;
        if (fix) return fix;
      }
    }
    return undefined;
  }

  /**
   * Grades edited code in a full run. Returns undefined if the code fails an input or does not load.
   * @param mayBeSlow Whether slow code is acceptable. If so, the run ends as soon as its time multiplies.
   */
  async #grade(code: string, mayBeSlow?: boolean) {
    const session = this.#open(code);
    const endIfSlow = ({ growth }: Grading) => mayBeSlow && growth && session.timeOut();
    try {
      await session.start();
      const grading = await new Grading(session, endIfSlow, { untilFailure: true }).run();
      if (isStop(grading.interruption)) throw grading.interruption;
      const failure = this.#trialsToPass(grading.trials).find(failed);
      if (failure) this.#screener.addInput(failure);
      return failure ? undefined : grading;
    } catch (error) {
      const isCausedByEdit = error instanceof Interruption && !isStop(error);
      if (error instanceof LoadError || isCausedByEdit) return undefined;
      throw error;
    } finally {
      session.close();
    }
  }

  /**
   * Returns the fix that a screened candidate makes, or undefined if it fails a longer input or a full
   * run.
   */
  async #verify(candidate: Candidate): Promise<Fix | undefined> {
    const { source, acceptsSlow, isOneHopOnly } = this.#clues;
    const { passed, ranOut } = await this.#screener.tryLongWalk(apply(candidate, this.#bare));
    if (!passed && !isOneHopOnly && !(acceptsSlow && ranOut)) return undefined;

    const typed = source.split(/\r\n?|\n/);
    const repaired = this.#clues.repaired.split("\n");
    const code = apply(candidate, typed, repaired);
    const grading = await this.#grade(code, acceptsSlow && ranOut);
    if (!grading) return undefined;
    const stages = stagesOf(grading.trials);
    const solved = stages.every((stage) => stage.passed);
    const isEnough = isOneHopOnly ? stages[0].passed : acceptsSlow && grading.growth;
    if (!solved && !isEnough) return undefined;
    const changes = candidate.map((edit) => ({
      line: edit.line,
      before: edit.adds ? "" : typed[edit.line - 1],
      after: writtenBy(edit, typed, repaired),
    }));
    const lines = [...new Set(candidate.map(({ line }) => line))];
    return { line: lines[0], lines, code, solved, changes };
  }
}
