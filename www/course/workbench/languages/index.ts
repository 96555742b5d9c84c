// The workbench's languages. Each runs here, in a worker, but Java is downloaded, and C++ left to a judge.
//
// A language touches several other places:
// - Its name is in shared/languages.ts and types/workbench.d.ts.
// - panels/code-mirror.ts highlights it, jobs/index.ts chooses how it runs, and edits/ and
//   jobs/causes.ts read its source.
// - course/source/ and course/judge/ find its solution.
// - listings/catalogue.ts and course/lesson/listings.ts have its listings.

import type { Language } from "../../../types/workbench.d.ts";
import type { WorkerSetup } from "../sandbox/pool.ts";
import { PYODIDE_FILES } from "../sandbox/pyodide-files.ts";

interface LanguageSetup {
  name: string;
  note: string;
  starter: string;
  /** For one input. A textbook solution needs a small part of it. */
  secondsAllowed: number;
  worker?: WorkerSetup;
  /** For code that `worker` cannot parse. */
  fallback?: WorkerSetup;
  canWatch?: true;
}

const scriptWorker = (file: string) => ({
  files: [file],
  spares: 1,
  advice: "Retry downloads it anew.",
});
/** It has Sucrase, which is most of its weight, and which also turns a module into a script. */
const STRIPPING = scriptWorker("typescript-worker.js");

const scriptStarter = (signature: string) => `function knightProbability${signature} {
    // The chance of still being on the board after k hops.
    return 0;
}
`;

export const LANGUAGES: Record<Language, LanguageSetup> = {
  python: {
    name: "Python",
    note: "Python 3 runs in your browser.",
    starter: `def knight_probability(n: int, k: int, row: int, column: int) -> float:
    # The chance of still being on the board after k hops.
    return 0.0
`,
    secondsAllowed: 10,
    worker: {
      files: ["python-worker.js", ...PYODIDE_FILES],
      // Watch often comes straight after Run.
      spares: 2,
      advice: "Retry downloads it anew. Python needs Chrome 112, Firefox 114 or Safari 16.4.",
    },
    canWatch: true,
  },
  javascript: {
    name: "JavaScript",
    note: "JavaScript runs in your browser.",
    starter: scriptStarter("(n, k, row, column)"),
    secondsAllowed: 3,
    worker: scriptWorker("javascript-worker.js"),
    fallback: STRIPPING,
  },
  typescript: {
    name: "TypeScript",
    note: "TypeScript runs in your browser. Its types are removed, not checked.",
    starter: scriptStarter("(n: number, k: number, row: number, column: number): number"),
    secondsAllowed: 3,
    // It is never tried as it stands: `new Array<number>(n)` is JavaScript too, but not the same.
    worker: STRIPPING,
  },
  java: {
    name: "Java",
    note: "Java does not run in the browser. Download your code with its checks, and run it with Java 11 or later.",
    starter: `class Solution {
    public double knightProbability(int n, int k, int row, int column) {
        // The chance of still being on the board after k hops.
        return 0;
    }
}
`,
    secondsAllowed: 10,
  },
  cpp: { name: "C++", note: "", starter: "", secondsAllowed: 0 },
};
