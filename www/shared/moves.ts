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

export const onBoard = (n: number, row: number, column: number) =>
  row >= 0 && row < n && column >= 0 && column < n;

export type Square = { row: number; column: number };

export const squareOf = (index: number, n: number): Square => ({
  row: Math.floor(index / n),
  column: index % n,
});

export const indexOf = ({ row, column }: Square, n: number) => row * n + column;

/** The eight squares a hop away, in reading order, on the board or not. */
export const hopsFrom = ({ row, column }: Square) =>
  MOVES.map(([down, across]) => ({ row: row + down, column: column + across }));

/** Those of them that are on the board. */
export const targetsOf = (from: Square, n: number) =>
  hopsFrom(from).filter(({ row, column }) => onBoard(n, row, column));

/** A neighbouring square, or at the edge the same one. */
export function nudged({ row, column }: Square, down: number, across: number, n: number) {
  const within = (line: number) => Math.max(0, Math.min(line, n - 1));
  return { row: within(row + down), column: within(column + across) };
}
