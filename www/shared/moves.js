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

/**
 * @param {number} n
 * @param {number} row
 * @param {number} column
 */
export const onBoard = (n, row, column) => row >= 0 && row < n && column >= 0 && column < n;

/** @typedef {{ row: number, column: number }} Square */

/**
 * @param {number} index
 * @param {number} n
 * @returns {Square}
 */
export const squareOf = (index, n) => ({ row: Math.floor(index / n), column: index % n });

/**
 * @param {Square} square
 * @param {number} n
 */
export const indexOf = ({ row, column }, n) => row * n + column;

/**
 * The eight squares a hop away, in reading order, on the board or not.
 *
 * @param {Square} from
 */
export const hopsFrom = ({ row, column }) =>
  MOVES.map(([down, across]) => ({ row: row + down, column: column + across }));

/**
 * Those of them that are on the board.
 *
 * @param {Square} from
 * @param {number} n
 */
export const targetsOf = (from, n) =>
  hopsFrom(from).filter(({ row, column }) => onBoard(n, row, column));

/**
 * A neighbouring square, or at the edge the same one.
 *
 * @param {Square} square
 * @param {number} down
 * @param {number} across
 * @param {number} n
 */
export function nudged({ row, column }, down, across, n) {
  const within = (/** @type {number} */ line) => Math.max(0, Math.min(line, n - 1));
  return { row: within(row + down), column: within(column + across) };
}
