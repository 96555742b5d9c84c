// A host sets `code` alike for a keystroke and for another text, so they are told apart by what is lost.

import { changeBetween } from "../../../shared/text-change.ts";

/** About a line. */
const MOST_LOST = 80;

/**
 * How many characters are gone. Indenting and renaming change several lines and leave what is
 * between them, so where the lines still pair up, each counts alone.
 */
function countLost(before: string, after: string) {
  const [lines, newLines] = [before.split("\n"), after.split("\n")];
  if (lines.length === newLines.length) {
    const changes = lines.map((line, index) => changeBetween(line, newLines[index]));
    return changes.reduce((lost, { from, to }) => lost + to - from, 0);
  }
  const { from, to, insert } = changeBetween(before, after);
  const isOverwritten = insert.length > 1 && before.slice(from, to).trim().includes("\n");
  return isOverwritten ? before.length : to - from;
}

export const isSmallEdit = (before: string, after: string) =>
  countLost(before, after) <= Math.min(MOST_LOST, Math.ceil(before.length / 2));
