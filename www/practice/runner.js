// One run: starts the language, loads the code afresh, and hands it to the checker.

/** @import { CheckResult } from "../types/check.js" */
/** @import { Problem } from "../types/element.js" */
/** @import { Outcome } from "./serve-solution.js" */
import { LANGUAGES } from "./languages.js";
import { loadChecker } from "./lazy.js";
import { Interruption, Sandbox } from "./sandbox.js";

/**
 * @typedef {{ checked: CheckResult }
 *   | { unavailable: string }
 *   | { refused: string }
 *   | { interruption: Interruption, input?: Problem, prepared: boolean }} Ending
 */

/**
 * @typedef {object} Watcher
 * @property {(bytes: number) => void} downloading
 * @property {(call: number, cases: number) => void} checking
 * @property {(text: string, input?: Problem) => void} printed
 */

export class Runner {
  /** @type {Sandbox | undefined} */
  #python;
  /** @type {Sandbox | undefined} */
  #current;

  stop() {
    this.#current?.end();
  }

  /** @param {"python" | "javascript"} language @param {string} source @param {Watcher} watcher @returns {Promise<Ending>} */
  async run(language, source, watcher) {
    const warm = language === "python" && !this.#python?.ended ? this.#python : undefined;
    const sandbox = warm ?? new Sandbox(language);
    if (language === "python") this.#python = sandbox;
    this.#current = sandbox;

    const { secondsAllowed } = LANGUAGES[language];
    let prepared = false;
    let calls = 0;
    /** @type {Problem | undefined} */
    let input;
    sandbox.onProgress = watcher.downloading;
    sandbox.onPrint = (text) => watcher.printed(text, input);

    try {
      const [checker] = await Promise.all([loadChecker(), warm ?? sandbox.ask({ prepare: true })]);
      prepared = true;
      const loaded = await sandbox.ask({ source }, secondsAllowed);
      if ("error" in loaded) return { refused: withLine(loaded) };

      const checked = await new Promise((resolve, reject) => {
        /** @type {Parameters<typeof checker.checkSolution>[0]} */
        const solve = async (n, k, row, column) => {
          input = { n, k, row, column };
          watcher.checking(++calls, checker.testCases.length);
          const asked = sandbox.ask({ input: [n, k, row, column] }, secondsAllowed);
          // An interruption is no answer: it ends the run, and leaves the checker waiting.
          return unwrap(await new Promise((answer) => asked.then(answer, reject)));
        };
        checker.checkSolution(solve).then(resolve, reject);
      });
      return { checked };
    } catch (error) {
      sandbox.end();
      const expected = error instanceof Interruption && (prepared || error.kind === "stopped");
      return expected
        ? { interruption: error, input, prepared }
        : { unavailable: /** @type {Error} */ (error).message };
    } finally {
      if (language !== "python") sandbox.end();
      this.#current = undefined;
    }
  }
}

/** @param {{ error: string, line?: number }} outcome */
const withLine = ({ error, line }) => (line ? `${error} (line ${line})` : error);

/** What is not a number stands in as its text, in the learner's own language. @param {Outcome} outcome */
function unwrap(outcome) {
  if ("value" in outcome) return outcome.value;
  if ("text" in outcome) return { toString: () => outcome.text };
  throw { toString: () => withLine(outcome) };
}
