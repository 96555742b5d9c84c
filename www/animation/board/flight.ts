// Builds the "flight" of a hop: the arrows and dots that show chance travelling along each move.

import { hopsFrom, onBoard, type Square, squareOf } from "../../shared/moves.ts";
import type { Move } from "./marks.ts";

export const LARGEST_BOARD_WITH_FLIGHT = 12;
/** The most arrows that are left on the board after a hop. More would be too tangled to read. */
const MAX_ARROWS = 16;

/** Returns the indices of the squares whose value is above 0. */
export const occupied = (grid: Float64Array) => [...grid.keys()].filter((index) => grid[index] > 0);

export const fallsOff = ({ to }: Move, n: number) => !onBoard(n, to.row, to.column);

export const movesFrom = (from: Square, looks: Partial<Move>): Move[] =>
  hopsFrom(from).map((to) => ({ kind: "move", from, to, fromEmpty: true, ...looks }));

/**
 * Returns the marks for the moves out of every occupied square.
 * @param previous The grid before the hop.
 * @param progress How far the hop's animation has got, from 0 to 1.
 */
export function flightFrom(previous: Float64Array, n: number, progress: number): Move[] {
  const peak = Math.max(...previous);
  const moves = occupied(previous).flatMap((index) =>
    movesFrom(squareOf(index, n), { progress, weight: previous[index] / peak }),
  );
  // If there are few moves, all of them get a lasting arrow. Otherwise only the moves that fall off do,
  // provided that those are few. The rest are dots that vanish when the animation ends.
  const exits = moves.filter((move) => fallsOff(move, n));
  const lasting = [moves, exits].find(({ length }) => length <= MAX_ARROWS) ?? [];
  const shown = progress < 1 ? moves : lasting;
  return shown.map((move) => ({ ...move, fleeting: !lasting.includes(move) }));
}
