// The moves of a hop, as marks.

import { hopsFrom, onBoard, type Square, squareOf } from "../../shared/moves.ts";
import type { Move } from "./marks.ts";

export const LARGEST_BOARD_WITH_FLIGHT = 12;
/** More arrows than this are a tangle. */
const MOST_ARROWS = 16;

export const occupied = (grid: Float64Array) => [...grid.keys()].filter((index) => grid[index] > 0);

export const fallsOff = ({ to }: Move, n: number) => !onBoard(n, to.row, to.column);

export const movesFrom = (from: Square, looks: Partial<Move>): Move[] =>
  hopsFrom(from).map((to) => ({ kind: "move", from, to, fromEmpty: true, ...looks }));

/** @param previous The grid before the hop. */
export function flightFrom(previous: Float64Array, n: number, progress: number): Move[] {
  const peak = Math.max(...previous);
  const moves = occupied(previous).flatMap((index) =>
    movesFrom(squareOf(index, n), { progress, weight: previous[index] / peak }),
  );
  // All of the hop's moves stay on show if they are few, or else those that fell off.
  const exits = moves.filter((move) => fallsOff(move, n));
  const few = [moves, exits].find(({ length }) => length <= MOST_ARROWS) ?? [];
  const shown = progress < 1 ? moves : few;
  return shown.map((move) => ({ ...move, fleeting: !few.includes(move) }));
}
