// Tells whether a change takes away most of a text.
//
// Take a solution of 15 lines. Deleting three leaves 12, so it is not mostly gone. A formatter may touch
// all 15, but it moves only spaces and punctuation, so every line is still found. A starter has only
// the signature in common with it, so 14 lines are gone, and that is most.

import { changeBetween } from "../../../shared/text-change.ts";

/**
 * Matches comments in any of the languages. It also mistakes Python's `//` operator for one, which is
 * harmless: the line of code is shortened, but still counted.
 */
const COMMENTS = /#.*|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?"""/g;

const lettersAndDigits = (text: string) => text.replace(/[^\p{L}\d]/gu, "");
const linesOf = (text: string) => text.split("\n").map(lettersAndDigits).filter(Boolean);

export function isMostlyGone(before: string, after: string) {
  // A starter may state the task in a long comment, which must not outweigh a few lines of work.
  const code = before.replace(COMMENTS, "").trim() || before;
  const { from, to } = changeBetween(before, after);
  const removed = before.slice(from, to);
  // A change within one line is measured in characters. If lines were counted, any keystroke in a
  // one-line text would look like the loss of the whole text.
  if (!removed.includes("\n")) return removed.length > Math.ceil(code.length / 2);

  const remaining = lettersAndDigits(after);
  const isKept = (line: string) => remaining.includes(line);
  const gone = linesOf(before).filter((line) => !isKept(line));
  return gone.length > linesOf(code).filter(isKept).length;
}
