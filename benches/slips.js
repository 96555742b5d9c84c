// Reads the solutions and slips in tests/course/workbench/slips/. Each file holds a right solution, the line
// `--- slips`, and then slips: `12|the line as it was mistyped`, or `12 missing`.
import { readdirSync, readFileSync } from "node:fs";
import { inRoot } from "../tools/shell.js";

/** @type {Record<string, import("../www/types/workbench.d.ts").Language>} */
const LANGUAGES = { py: "python", js: "javascript", ts: "typescript" };

/** @param {string} half `tuning` or `held-out`. */
export function slipsIn(half) {
  return readdirSync(inRoot("tests/course/workbench/slips", half)).flatMap((file) => {
    const [right, slips] = readFileSync(
      inRoot("tests/course/workbench/slips", half, file),
      "utf8",
    ).split("--- slips\n");
    const language = LANGUAGES[file.split(".")[1]];
    return [...slips.matchAll(/^(\d+)(?:\|(.*)| missing)$/gm)].map(([, number, text]) => {
      const line = Number(number);
      const lines = right.split("\n").toSpliced(line - 1, 1, ...(text === undefined ? [] : [text]));
      return { name: `${file}:${line}`, language, right, line, code: lines.join("\n") };
    });
  });
}

/**
 * Blank lines and comments do not count, since a missing line fits on either side of them.
 *
 * @param {{ code: string, line: number }} slip
 * @param {number} line
 */
export function isVeryLine(slip, line) {
  const [from, to] = [slip.line, line].sort((a, b) => a - b);
  return slip.code
    .split("\n")
    .slice(from - 1, to - 1)
    .every((text) => /^\s*(#|\/\/|$)/.test(text));
}
