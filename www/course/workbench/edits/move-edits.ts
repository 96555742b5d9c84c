// Edits that put the missing moves into a list of the knight's moves.
//
// Say that a list has `(2, 2)`, which no knight makes, and lacks `(2, 1)`. The edit replaces the first
// with the second. If every move in the list is right, the missing ones are added instead.
//
// A wrong or missing move is almost surely the slip, so these edits cost less than 1: see rule.ts.

import { MOVES } from "../../../shared/moves.ts";
import { NAME, pattern } from "./patterns.ts";
import type { Program } from "./program.ts";
import type { Edit } from "./rule.ts";

/**
 * Matches a move, as in `(2, -1)`, `{ dx: 2, dy: -1 }`, `stay(r + 2, c - 1` or `grid[r + 2][c - 1`. The
 * groups are the opening, the row's sign and digit, the separator, the column's sign and digit, and the
 * closing bracket.
 */
const MOVE = pattern`([([{] ?(?:${NAME}: )?|${NAME} ?(?=[-+]))([-+] ?)?(\d)((?:, ?|\]\[)(?:${NAME}:? ?)?)([-+] ?)?(\d)( ?[)\]}])?`;

const moveOf = ([, , rowSign = "", rows, , columnSign = "", columns]: RegExpMatchArray) =>
  [rowSign + rows, columnSign + columns].map((text) => Number(text.replace(" ", ""))).join();

/** Writes `move` in the same style as the matched move. */
function respell(
  [, opening, rowSign, , joint, , , closing = ""]: RegExpMatchArray,
  move: readonly number[],
) {
  const isSum = /\w ?$/.test(opening);
  const space = rowSign?.slice(1) ?? "";
  const [rows, columns] = move.map((step) =>
    isSum ? `${step < 0 ? "-" : "+"}${space}${Math.abs(step)}` : step,
  );
  return `${opening}${rows}${joint}${columns}${closing}`;
}

export function moveEdits({ lines }: Program): Edit[] {
  const written = lines.flatMap((line) =>
    [...line.code.matchAll(MOVE)].map((match) => ({ line, match })),
  );
  const present = written.map(({ match }) => moveOf(match));
  const missing = MOVES.filter((move) => !present.includes(move.join()));
  if (missing.length === 0 || missing.length > 4) return [];

  return written.flatMap(({ line: { code, number }, match }) => {
    const [before, after] = [code.slice(0, match.index), code.slice(match.index + match[0].length)];
    const [first, ...others] = missing.map((move) => respell(match, move));
    const all = [first, ...others].join(", ");
    const edit = { line: number, kind: "moves", indentOf: number };
    const countOnLine = written.filter(({ line }) => line.number === number).length;
    const isAlone = countOnLine === 1;
    const isRight = MOVES.some((move) => move.join() === moveOf(match));
    const isRepeat =
      present.indexOf(moveOf(match)) < written.findIndex((one) => one.match === match);
    if (!isRight || isRepeat) return [{ ...edit, cost: 0.3, text: before + first + after }];
    // Some other move is wrong or repeated, so replacing that one is the fix, and nothing is added here.
    if (present.length + missing.length > MOVES.length) return [];
    // The missing moves get a new line if the list has one move a line, or if a whole line seems to be
    // missing.
    const onItsOwn = isAlone || (missing.length > 1 && !before && after.length > 1);
    if (onItsOwn)
      return [{ ...edit, cost: 0.4, adds: true, text: isAlone ? before + all + after : `${all},` }];
    const isLastOnLine = !after.match(MOVE);
    if (!isLastOnLine) return [];
    // The line with the fewest moves is the likeliest to have lost one, so it costs slightly less.
    const cost = 0.5 + countOnLine / 100;
    return [{ ...edit, cost, text: `${before}${match[0]}, ${all}${after}` }];
  });
}
