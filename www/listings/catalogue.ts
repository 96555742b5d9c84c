// What each source file here is, and which of its lines to light. A span is a first and a last line.

import { readLanguage } from "../shared/languages.ts";

type Spans = Record<string, number[]>;

/** The lines of each loop, for each phase of a walk that goes square by square. */
const SPANS: Record<string, Spans> = {
  "forward.py": { start: [5, 6], square: [11, 13], swap: [14, 14], answer: [15, 15] },
  "forward.java": { start: [9, 10], square: [15, 19], swap: [24, 24], answer: [26, 26] },
  "forward.js": { start: [6, 7], square: [12, 14], swap: [19, 19], answer: [21, 21] },
  "forward.ts": { start: [5, 6], square: [11, 13], swap: [18, 18], answer: [20, 20] },
  "forward.cpp": { start: [11, 12], square: [17, 19], swap: [24, 24], answer: [26, 26] },
  "forward.go": { start: [6, 7], square: [11, 14], swap: [18, 18], answer: [20, 24] },
  "forward.rs": { start: [7, 8], square: [13, 15], swap: [20, 20], answer: [22, 22] },
  "backward.py": { start: [5, 5], square: [10, 12], swap: [13, 13], answer: [14, 14] },
  "backward.java": { start: [9, 10], square: [15, 19], swap: [24, 24], answer: [26, 26] },
  "backward.js": { start: [5, 5], square: [10, 12], swap: [17, 17], answer: [19, 19] },
  "exact.py": { start: [8, 8], square: [12, 14], swap: [15, 15], answer: [16, 16] },
  "exact.java": { start: [10, 11], square: [16, 20], swap: [25, 25], answer: [27, 27] },
  "exact.js": { start: [6, 7], square: [12, 14], swap: [19, 19], answer: [21, 21] },
};

/** The lines of each recursion, for each kind of step in the lesson's call tree. */
const CALL_SPANS: Record<string, Spans> = {
  "memo.py": { ask: [12, 13], base: [10, 11], answer: [14, 15], recall: [15, 15] },
  "memo.java": { ask: [13, 15], base: [12, 12], answer: [16, 18], recall: [18, 18] },
  "memo.js": { ask: [12, 14], base: [10, 10], answer: [15, 17], recall: [17, 17] },
  "recursion.py": { ask: [10, 10], base: [8, 9], answer: [11, 11] },
  "recursion.java": { ask: [13, 14], base: [12, 12], answer: [15, 15] },
  "recursion.js": { ask: [9, 10], base: [8, 8], answer: [11, 11] },
};

/** A file is named for its approach, and its ending tells its language. */
function entryOf(file: string) {
  const [name, ending] = file.split(".");
  const [approach, language] = [name.replace("_", "-"), readLanguage(ending)];
  return { file, approach, language, spans: SPANS[file], callSpans: CALL_SPANS[file] };
}

export type Entry = ReturnType<typeof entryOf>;

const entries = Object.keys({ ...SPANS, ...CALL_SPANS }).map(entryOf);

export const CATALOGUE = ["forward", "backward", "memo", "recursion", "exact"].flatMap((approach) =>
  entries.filter((entry) => entry.approach === approach),
);

/** The lesson's first step, which is no solution. */
export const ONE_HOP = ["one_hop.py", "one_hop.java", "one_hop.js"].map(entryOf);
