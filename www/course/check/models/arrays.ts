// Grids as the learner's language has them. They differ only for an index that is off the board.
//
// On 3×3, reading (0, -1) throws in `strict` memory, as in Java. In `python` it reads (0, 2). In
// `javascript` it gives NaN, though a row that is missing throws. In `roomy`, which is a dictionary or
// a table with space to spare, it gives 0.

import type { Square } from "../../../shared/moves.ts";
import { range } from "../trials/cases.ts";

export type Grid = number[][];
export type Memory = "strict" | "python" | "javascript" | "roomy";

export function arraysIn(memory: Memory, n: number) {
  function checked(index: number) {
    if (memory === "javascript" || memory === "roomy") return index;
    const wrapped = memory === "python" && index < 0 ? index + n : index;
    // Thousands of models end here, and an Error would record a stack for each.
    if (wrapped < 0 || wrapped >= n) throw wrapped;
    return wrapped;
  }
  function lineOf(grid: Grid, row: number) {
    if (memory === "roomy") grid[row] ??= [];
    return grid[checked(row)];
  }
  const missing = memory === "roomy" ? 0 : Number.NaN;
  return {
    make: (value: number, sharesRows: boolean): Grid =>
      sharesRows ? Array(n).fill(Array(n).fill(value)) : range(n).map(() => Array(n).fill(value)),
    read: (grid: Grid, { row, column }: Square) => lineOf(grid, row)[checked(column)] ?? missing,
    write(grid: Grid, { row, column }: Square, value: number) {
      lineOf(grid, row)[checked(column)] = value;
    },
    sum(grid: Grid) {
      // `flat` would leave out what was written at a negative index.
      const values = memory === "roomy" ? Object.values(grid).flatMap(Object.values) : grid.flat();
      return values.reduce((total, value) => total + value);
    },
  };
}
