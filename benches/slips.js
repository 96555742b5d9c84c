// Reads the solutions and slips in tests/course/workbench/slips/. Each file holds a right solution, the line
// `--- slips`, and then slips: `12|the line as it was mistyped`, or `12 missing`.
import { readdirSync, readFileSync } from "node:fs";
import { inRoot } from "../tools/shell.js";

/** @type {Record<string, import("../www/types/workbench.d.ts").Language>} */
const LANGUAGES = { py: "python", js: "javascript", ts: "typescript" };

/** @typedef {{ line: number, text?: string }} Slip Without a text, the line is missing. */

/** @param {string} folder */
export function programsIn(folder) {
  const path = inRoot("tests/course/workbench/slips", folder);
  return readdirSync(path).map((name) => ({
    name,
    language: LANGUAGES[name.split(".")[1]],
    code: readFileSync(`${path}/${name}`, "utf8"),
  }));
}

/**
 * @param {string} half `tuning` or `benchmark`.
 * @param {(slips: Slip[]) => Slip[][]} group Which of a solution's slips to make together.
 */
function mistyped(half, group) {
  return programsIn(half).flatMap(({ name, language, code }) => {
    const [right, listed] = code.split("--- slips\n");
    const slips = [...listed.matchAll(/^(\d+)(?:\|(.*)| missing)$/gm)].map(([, line, text]) => ({
      line: Number(line),
      text,
    }));
    return group(slips).map((made) => {
      const typed = right.split("\n").flatMap((original, index) => {
        const slip = made.find(({ line }) => line === index + 1);
        return slip ? (slip.text ?? []) : original;
      });
      const lines = made.map(({ line }) => line).sort((a, b) => a - b);
      // A missing line moves those below it up.
      const typedLines = lines.map(
        (line) => line - made.filter((slip) => slip.line < line && slip.text === undefined).length,
      );
      return {
        name: `${name}:${lines}`,
        language,
        right,
        lines,
        typedLines,
        code: typed.join("\n"),
      };
    });
  });
}

/** @param {string} half */
export const slipsIn = (half) => mistyped(half, (slips) => slips.map((slip) => [slip]));

/**
 * Each solution's first slip with its second, and its third with its fourth, unless they share a line.
 *
 * @param {string} half
 */
export const twoSlipsIn = (half) =>
  mistyped(half, ([a, b, c, d]) =>
    [
      [a, b],
      [c, d],
    ].filter(([one, other]) => one.line !== other.line),
  );

/**
 * Whether a search found the lines of the slips, and no other. Blank lines and comments do not count,
 * since a missing line fits on either side of them.
 *
 * @param {{ code: string, typedLines: number[] }} slip
 * @param {{ lines: number[] }} fault
 */
export function isVeryLine({ code, typedLines }, { lines }) {
  const isSame = (/** @type {number} */ line, /** @type {number} */ index) => {
    const [from, to] = [typedLines[index], line].sort((a, b) => a - b);
    const between = code.split("\n").slice(from - 1, to - 1);
    return between.every((text) => /^\s*(#|\/\/|$)/.test(text));
  };
  return lines.length === typedLines.length && lines.every(isSame);
}
