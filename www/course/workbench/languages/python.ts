import type { Runnable } from "./index.ts";
import { PYODIDE_FILES } from "./pyodide-files.ts";

export const python: Runnable = {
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
    needs: "Retry downloads it anew. Python needs Chrome 112, Firefox 114 or Safari 16.4.",
  },
  traces: true,
};
