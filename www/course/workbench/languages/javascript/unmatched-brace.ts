// Says where a brace is missing. An engine notices that only at the end of the file, and blames that.
//
//     1  function solve(n) {
//     2    for (const move of MOVES) {
//     3      count++;
//     4    return count;
//     5  }
//
// The brace on line 5 closes the one on line 2, but is indented less than that line. So the block on
// line 2 is the likeliest to lack its own.

import { type Line, linesOf } from "../../edits/program.ts";

/**
 * Strings are masked, so a quote that is left starts one that never ends, which may hide a brace. And a
 * brace in a regular expression is no block's.
 */
const MAY_MISLEAD = /["'`]|\/\S*[{}]\S*\//;

/** Gives a syntax error and its line, unless the braces pair up. */
export function unmatchedBrace(source: string) {
  const lines = linesOf(source, false);
  if (lines.some(({ code }) => MAY_MISLEAD.test(code))) return undefined;
  const open: Line[] = [];
  let closedTooLate: Line | undefined;
  let closesTooSoon: Line | undefined;
  for (const line of lines) {
    for (const { 0: brace, index } of line.code.matchAll(/[{}]/g)) {
      if (brace === "{") {
        open.push(line);
        continue;
      }
      const opening = open.pop();
      if (!opening)
        return {
          error: "SyntaxError: this } has no { before it",
          line: (closesTooSoon ?? line).number,
        };
      if (index === 0 && line.indent > opening.indent) closesTooSoon ??= line;
      if (index === 0 && line.indent < opening.indent) closedTooLate ??= opening;
    }
  }
  if (open.length === 0) return undefined;
  const { number } = closedTooLate ?? open[open.length - 1];
  return { error: "SyntaxError: a } is missing. Check the block that starts here", line: number };
}
