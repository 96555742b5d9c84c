// Tells whether a change takes away most of a text.
//
// Take a solution of 15 lines. Deleting three leaves 12, so it is not mostly gone. A formatter may touch
// all 15, but it moves only spaces and punctuation, so every line is still found. A starter has only
// the signature in common with it, so 14 lines are gone, and that is most.

import { changeBetween } from "../../../shared/text-change.ts";

/** This also takes Python's `//` for a comment. That shortens a line of code, but does not remove it. */
const COMMENTS = /#.*|\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""/g;

const lettersAndDigits = (text: string) => text.replace(/[^\p{L}\d]/gu, "");
const linesOf = (text: string) => text.split("\n").map(lettersAndDigits).filter(Boolean);

export function isMostlyGone(before: string, after: string) {
  // A starter may state the task in a long comment, which must not outweigh a few lines of work.
  const code = before.replace(COMMENTS, "").trim() || before;
  const { from, to } = changeBetween(before, after);
  const removed = before.slice(from, to);
  // Counting lines would call any keystroke in a text of one line a loss of all of it.
  if (!removed.includes("\n")) return removed.length > Math.ceil(code.length / 2);

  const remaining = lettersAndDigits(after);
  const isKept = (line: string) => remaining.includes(line);
  const gone = linesOf(before).filter((line) => !isKept(line));
  return gone.length > linesOf(code).filter(isKept).length;
}
