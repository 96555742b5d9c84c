/** The knight's moves as [down, across], in reading order. */
export const MOVES = [
  [-2, -1],
  [-2, 1],
  [-1, -2],
  [-1, 2],
  [1, -2],
  [1, 2],
  [2, -1],
  [2, 1],
];

/** @param {number} n @param {number} row @param {number} column */
export const onBoard = (n, row, column) => row >= 0 && row < n && column >= 0 && column < n;
