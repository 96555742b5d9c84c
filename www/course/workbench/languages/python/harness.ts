// harness.py, as JavaScript sees it. It works in any Pyodide, in a worker or in Node.

import type { PyodideAPI } from "pyodide";
import { type Screening, screenInTurn } from "../../sandbox/screening.ts";
import type { Loaded, Outcome, Recording } from "../../sandbox/serve-solution.ts";

export type Harness = ReturnType<typeof startHarness>;

/** Off the learner's import path, since their own `import harness` should fail. */
const FOLDER = "/harness";

/** @param modules The source of each Python file here, by its name. */
export function startHarness(
  python: PyodideAPI,
  modules: Record<string, string>,
  print: (text: string) => void,
  onStatement: (line: number) => void,
) {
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
  const ask = (action: string, given: unknown) =>
    JSON.parse(harness.answer(action, JSON.stringify(given)));
  return {
    load: (code: { candidates: string[]; skip: number[]; recording?: boolean }): Loaded =>
      ask("load", code),
    call: (input: number[]): Outcome => ask("call", input),
    trace: (input: number[]): Recording => ask("trace", input),
    screen: ({ sources, checks, atLeast = 0 }: Screening) =>
      screenInTurn(sources.length, onStatement, (index) =>
        ask("screen", { source: sources[index], checks, atLeast }),
      ),
  };
}
