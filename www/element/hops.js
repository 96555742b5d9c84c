// The knight's moves, for pointing at squares. The chances themselves come from the solver.

/** @import { Square } from "./settings.js" */
import { MOVES, onBoard } from "../shared/moves.js";

/** The eight squares a hop away, in reading order. @param {Square} from @param {number} n */
export function hopsFrom(from, n) {
  return MOVES.map(([down, across]) => {
    const row = from.row + down;
    const column = from.column + across;
    return {
      row,
      column,
      down,
      across,
      onBoard: onBoard(n, row, column),
    };
  });
}
