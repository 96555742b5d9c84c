// Edits to a list of the knight's moves: the ones that the source lacks are put in.
//
// A list has `(2, 2)`, which no knight makes, and lacks `(2, 1)`. So the one is replaced by the other.
// If every move that it has is right, the missing ones are added after the last on a line.

import { MOVES } from "../../../shared/moves.ts";
import { NAME, pattern } from "./patterns.ts";
import type { Program } from "./program.ts";
import type { Edit } from "./rule.ts";

/**
 * As in `(2, -1)`, `{ dx: 2, dy: -1 }`, `stay(r + 2, c - 1` or `grid[r + 2][c - 1`. Its groups are
 * the opening, the rows' sign and digit, the joint, the columns' sign and digit, and the closing.
 */
const MOVE = pattern`([([{] ?(?:${NAME}: )?|${NAME} ?(?=[-+]))([-+] ?)?(\d)((?:, ?|\]\[)(?:${NAME}:? ?)?)([-+] ?)?(\d)( ?[)\]}])?`;

const moveOf = ([, , rowSign = "", rows, , columnSign = "", columns]: RegExpMatchArray) =>
  [rowSign + rows, columnSign + columns].map((text) => Number(text.replace(" ", ""))).join();

/** Another move, written as the matched one is. */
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
    if (present.length + missing.length > MOVES.length) return [];
    // With a move on each line, or a whole line's worth missing, they get a line of their own.
    const onItsOwn = isAlone || (missing.length > 1 && !before && after.length > 1);
    if (onItsOwn)
      return [{ ...edit, cost: 0.4, adds: true, text: isAlone ? before + all + after : `${all},` }];
    const isLastOnLine = !after.match(MOVE);
    if (!isLastOnLine) return [];
    // A line that is shorter than the others is the likely one.
    const cost = 0.5 + countOnLine / 100;
    return [{ ...edit, cost, text: `${before}${match[0]}, ${all}${after}` }];
  });
}
