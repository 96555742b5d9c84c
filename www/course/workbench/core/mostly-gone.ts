// Tells whether a change takes away most of a text.
//
// Take a solution of 15 lines. Deleting three leaves 12, so it is not mostly gone. A formatter may touch
// all 15, but it moves only spaces and punctuation, so every line is still found. A starter has only
// the signature in common with it, so 14 lines are gone, and that is most.

import { changeBetween } from "../../../shared/text-change.ts";

const COMMENT = /^\s*(#|\/\/|\/?\*)/;

const lettersAndDigits = (text: string) => text.replace(/[^\p{L}\d]/gu, "");

export function isMostlyGone(before: string, after: string) {
  const { from, to } = changeBetween(before, after);
  const removed = before.slice(from, to);
  // Counting lines would call any keystroke in a text of one line a loss of all of it.
  if (!removed.includes("\n")) return removed.length > Math.ceil(before.length / 2);

  const remaining = lettersAndDigits(after);
  const lines = before.split("\n").filter(lettersAndDigits);
  const kept = lines.filter((line) => remaining.includes(lettersAndDigits(line)));
  // A starter may state the task in a long comment, which must not outweigh a few lines of work.
  const keptCode = kept.filter((line) => !COMMENT.test(line));
  return lines.length - kept.length > keptCode.length;
}
