// Looks for a change to one line that makes a solution pass.
//
// Thousands of edits are screened, in one worker, on a few small inputs and with a budget of steps.
// Nearly all fail on the first. One that passes is then graded as the learner's own code was, in a
// new worker, and only that counts.

import { toCase } from "../../check/trials/cases.ts";
import { CLOSE_WITHIN, failed, type Trial } from "../../check/trials/trial.ts";
import { describeValue } from "../../check/trials/wording.ts";
import type { Clues, Fix } from "../core/result.ts";
import type { Edit } from "../edits/edits.ts";
import { Interruption, isStop, LoadError } from "../sandbox/failures.ts";
import type { Check } from "../sandbox/serve-solution.ts";
import { callAll } from "./call-all.ts";
import type { Session } from "./session.ts";

/** One start on two boards shows a memo that is kept. The last is too long to follow every path. */
const SCREENING = [
  [3, 1, 0, 0],
  [4, 2, 1, 0],
  [1, 0, 0, 0],
  [5, 2, 1, 0],
  [5, 3, 4, 2],
  [3, 4, 2, 1],
  [6, 1, 2, 5],
  [6, 9, 3, 4],
].map(toCase);
/** JavaScript compiles a batch before it tries any of it, so the first ones are small. */
const BATCH = { least: 5, most: 40 };
/** What a solution may spend on tables for the largest input, before it starts on the one given. */
const MOST_SETUP_STEPS = 500_000;

/** About the steps of a textbook solution, on a padded board. */
const workOf = ({ n, k }: { n: number; k: number }) => 10 * (k + 1) * (n + 4) ** 2;

function cheapestFailure(trials: Trial[]) {
  const failures = trials.filter(failed).sort((a, b) => workOf(a) - workOf(b));
  // Almost any edit gets a small board right, where the answer is 0 or 1.
  return failures.find(({ expected, k }) => expected > 0 && k > 0 && k < 4) ?? failures.at(0);
}

/** What stands before the code of a line, such as its indentation or a pasted number. */
function marginOf(typed: string, repaired: string) {
  const at = typed.lastIndexOf(repaired.trim());
  return typed.slice(0, at < 0 ? typed.search(/\S/) : at);
}

/** @param repaired The same lines as they ran. */
function applyEdit(
  lines: string[],
  { line, text, adds, indentOf }: Edit,
  repaired: string[] = lines,
) {
  const added = text === null ? [] : [marginOf(lines[indentOf - 1], repaired[indentOf - 1]) + text];
  return [...lines.slice(0, line - 1), ...added, ...lines.slice(adds ? line - 1 : line)].join("\n");
}

export class Search {
  tried = 0;
  #edits: Edit[] = [];
  #screener: Session | undefined;
  #setupSteps = 0;
  #inputs = SCREENING;
  /** The source's lines, without the learner's own tests. */
  #bare: string[] = [];
  #clues;
  #open;

  /** @param open Without a source, one to screen in. */
  constructor(
    clues: Clues & { source: string; trials: Trial[]; python: boolean },
    open: (source?: string) => Session,
  ) {
    this.#clues = clues;
    this.#open = open;
  }

  /** @param alreadyTried How many edits to pass over. */
  async run(
    onProgress: (done: number, total: number) => void,
    alreadyTried = 0,
  ): Promise<Fix | undefined> {
    this.tried = alreadyTried;
    const { trials, ...clues } = this.#clues;
    const failure = cheapestFailure(trials);
    const thrown = trials.find((trial) => trial.grade === "error");
    const error = thrown ? describeValue(thrown.actual) : "";
    const { edits, bare } = await (await this.#startedScreener()).listEdits({ ...clues, error });
    this.#edits = edits;
    this.#bare = bare;
    if (failure) this.#learn(failure);
    await this.#measureSetup();
    while (this.tried < this.#edits.length) {
      onProgress(this.tried, this.#edits.length);
      const edit = await this.#screenBatch();
      if (!edit) continue;
      const fix = await this.#prove(edit);
      this.tried++;
      if (fix) return fix;
    }
    return undefined;
  }

  /** @param failure It joins the screening: first, unless it is costly. */
  #learn(failure: Trial) {
    const isCheap = workOf(failure) < workOf({ n: 6, k: 4 });
    this.#inputs = isCheap ? [failure, ...this.#inputs] : [...this.#inputs, failure];
  }

  /** With no hop to make on 1×1, whatever steps the solution takes are its setup. */
  async #measureSetup() {
    const check = { input: [1, 0, 0, 0], expected: 1, within: 0, steps: MOST_SETUP_STEPS };
    const { steps } = await this.#screen([this.#bare.join("\n")], [check]);
    this.#setupSteps = steps < MOST_SETUP_STEPS ? steps : 0;
  }

  /** Gives the first of the next few edits to pass, if any does. That one is not yet `tried`. */
  async #screenBatch() {
    const bare = this.#bare;
    const count = Math.min(BATCH.least + this.tried, BATCH.most);
    const batch = this.#edits.slice(this.tried, this.tried + count);
    const sources = batch.map((edit) => applyEdit(bare, edit));
    const checks = this.#inputs.map(({ n, k, row, column, expected }) => ({
      input: [n, k, row, column],
      expected,
      within: CLOSE_WITHIN,
      steps: 2 * this.#setupSteps + 4 * workOf({ n, k }),
    }));
    const { tried, passed } = await this.#screen(sources, checks);
    this.tried += tried - Number(passed);
    return passed ? batch[tried - 1] : undefined;
  }

  async #startedScreener() {
    if (this.#screener) return this.#screener;
    this.#screener = this.#open();
    await this.#screener.start();
    return this.#screener;
  }

  /** An edit that hangs or crashes where no step is counted costs a worker, and is passed over. */
  async #screen(sources: string[], checks: Check[]) {
    const screener = await this.#startedScreener();
    try {
      return await screener.screen({ sources, checks });
    } catch (error) {
      if (!(error instanceof Interruption) || isStop(error)) throw error;
      screener.close();
      this.#screener = undefined;
      return { tried: Math.min(screener.reached + 1, sources.length), passed: false, steps: 0 };
    }
  }

  async #prove(edit: Edit): Promise<Fix | undefined> {
    const typed = this.#clues.source.split(/\r\n?|\n/);
    const repaired = this.#clues.repaired.split("\n");
    const code = applyEdit(typed, edit, repaired);
    const session = this.#open(code);
    try {
      await session.start();
      const { trials, interruption } = await callAll(session, () => {}, { untilFailure: true });
      if (isStop(interruption)) throw interruption;
      const failure = trials.find(failed);
      if (failure) this.#learn(failure);
      if (failure || interruption) return undefined;
    } catch (error) {
      const isCausedByEdit = error instanceof Interruption && !isStop(error);
      if (error instanceof LoadError || isCausedByEdit) return undefined;
      throw error;
    } finally {
      session.close();
    }
    const how = edit.adds ? "added" : "changed";
    const { cures = [], hasOneCause = false } = this.#clues;
    const confirmsCause = hasOneCause && cures.includes(edit.kind);
    return { line: edit.line, code, how: edit.text === null ? "removed" : how, confirmsCause };
  }
}
