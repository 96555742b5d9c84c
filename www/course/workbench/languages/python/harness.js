// harness.py, as JavaScript sees it. It works in any Pyodide, in a worker or in Node.

/** @import { Loaded, Outcome, Recording, Screening } from "../../sandbox/serve-solution.js" */
/** @typedef {ReturnType<typeof startHarness>} Harness */
import { screenInTurn } from "../../sandbox/screening.js";

/** Off the learner's import path, since their own `import harness` should fail. */
const FOLDER = "/harness";

/**
 * @param {import("pyodide").PyodideAPI} python
 * @param {Record<string, string>} modules The source of each Python file here, by its name.
 * @param {(text: string) => void} print
 * @param {(line: number) => void} onStatement
 */
export function startHarness(python, modules, print, onStatement) {
  const decoder = new TextDecoder();
  python.setStderr({
    write(bytes) {
      print(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  });
  python.FS.mkdirTree(FOLDER);
  for (const [name, source] of Object.entries(modules))
    python.FS.writeFile(`${FOLDER}/${name}.py`, source);
  python.runPython(`import sys; sys.path.append("${FOLDER}"); import harness; sys.path.pop()`);
  const harness = python.pyimport("harness").Harness(print, onStatement);
  /**
   * @param {string} action
   * @param {unknown} given
   */
  const ask = (action, given) => JSON.parse(harness.answer(action, JSON.stringify(given)));
  return {
    /**
     * @param {{ readings: string[], skip: number[], recording?: boolean }} code
     * @returns {Loaded}
     */
    load: (code) => ask("load", code),
    /**
     * @param {number[]} input
     * @returns {Outcome}
     */
    call: (input) => ask("call", input),
    /**
     * @param {number[]} input
     * @returns {Recording}
     */
    trace: (input) => ask("trace", input),
    /** @param {Screening} screening */
    screen: ({ sources, checks }) =>
      screenInTurn(sources.length, onStatement, (index) =>
        ask("screen", { source: sources[index], checks }),
      ),
  };
}
