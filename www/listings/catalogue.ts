// What each source file here is, and which of its lines to light.

/** A span is a first and a last line. */
export interface Entry {
  file: string;
  language: string;
  approach: string;
  /** For each phase of a walk that goes square by square. */
  spans?: Record<string, number[]>;
  /** For each kind of step in the lesson's call tree. */
  callSpans?: Record<string, number[]>;
}

export const CATALOGUE: Entry[] = [
  {
    file: "forward.py",
    language: "python",
    approach: "forward",
    spans: { start: [5, 6], square: [11, 13], swap: [14, 14], answer: [15, 15] },
  },
  {
    file: "forward.java",
    language: "java",
    approach: "forward",
    spans: { start: [9, 10], square: [15, 19], swap: [24, 24], answer: [26, 26] },
  },
  {
    file: "forward.js",
    language: "javascript",
    approach: "forward",
    spans: { start: [6, 7], square: [12, 14], swap: [19, 19], answer: [21, 21] },
  },
  {
    file: "forward.ts",
    language: "typescript",
    approach: "forward",
    spans: { start: [5, 6], square: [11, 13], swap: [18, 18], answer: [20, 20] },
  },
  {
    file: "forward.cpp",
    language: "cpp",
    approach: "forward",
    spans: { start: [11, 12], square: [17, 19], swap: [24, 24], answer: [26, 26] },
  },
  {
    file: "forward.go",
    language: "go",
    approach: "forward",
    spans: { start: [6, 7], square: [11, 14], swap: [18, 18], answer: [20, 24] },
  },
  {
    file: "forward.rs",
    language: "rust",
    approach: "forward",
    spans: { start: [7, 8], square: [13, 15], swap: [20, 20], answer: [22, 22] },
  },
  {
    file: "backward.py",
    language: "python",
    approach: "backward",
    spans: { start: [5, 5], square: [10, 12], swap: [13, 13], answer: [14, 14] },
  },
  {
    file: "backward.java",
    language: "java",
    approach: "backward",
    spans: { start: [9, 10], square: [15, 19], swap: [24, 24], answer: [26, 26] },
  },
  {
    file: "backward.js",
    language: "javascript",
    approach: "backward",
    spans: { start: [5, 5], square: [10, 12], swap: [17, 17], answer: [19, 19] },
  },
  {
    file: "memo.py",
    language: "python",
    approach: "memo",
    callSpans: { ask: [12, 13], base: [10, 11], answer: [14, 15], recall: [15, 15] },
  },
  {
    file: "memo.java",
    language: "java",
    approach: "memo",
    callSpans: { ask: [13, 15], base: [12, 12], answer: [16, 18], recall: [18, 18] },
  },
  {
    file: "memo.js",
    language: "javascript",
    approach: "memo",
    callSpans: { ask: [12, 14], base: [10, 10], answer: [15, 17], recall: [17, 17] },
  },
  {
    file: "recursion.py",
    language: "python",
    approach: "recursion",
    callSpans: { ask: [10, 10], base: [8, 9], answer: [11, 11] },
  },
  {
    file: "recursion.java",
    language: "java",
    approach: "recursion",
    callSpans: { ask: [13, 14], base: [12, 12], answer: [15, 15] },
  },
  {
    file: "recursion.js",
    language: "javascript",
    approach: "recursion",
    callSpans: { ask: [9, 10], base: [8, 8], answer: [11, 11] },
  },
  {
    file: "exact.py",
    language: "python",
    approach: "exact",
    spans: { start: [8, 8], square: [12, 14], swap: [15, 15], answer: [16, 16] },
  },
  {
    file: "exact.java",
    language: "java",
    approach: "exact",
    spans: { start: [10, 11], square: [16, 20], swap: [25, 25], answer: [27, 27] },
  },
  {
    file: "exact.js",
    language: "javascript",
    approach: "exact",
    spans: { start: [6, 7], square: [12, 14], swap: [19, 19], answer: [21, 21] },
  },
];

/** The lesson's first step, which is no solution. */
export const ONE_HOP: Entry[] = [
  { file: "one_hop.py", language: "python", approach: "one-hop" },
  { file: "one_hop.java", language: "java", approach: "one-hop" },
  { file: "one_hop.js", language: "javascript", approach: "one-hop" },
];
