// The inputs that a solution is tried on.

import { knight_probability } from "../../../solver/index.ts";
import type { Case, Input, Stage } from "../../../types/check.d.ts";
import { STAGE_IDS } from "./stage-names.ts";

/** `expected` is a getter, so that importing compiles nothing. */
export const toCase = ([n, k, row, column]: number[]): Case =>
  Object.freeze({
    n,
    k,
    row,
    column,
    get expected() {
      return knight_probability(n, k, row, column);
    },
  });

export const testCases = Object.freeze(
  [
    [3, 1, 0, 0],
    [3, 1, 1, 1],
    [8, 1, 3, 3],
    [1, 0, 0, 0],
    [2, 0, 1, 0],
    [6, 0, 2, 5],
    [1, 1, 0, 0],
    [3, 2, 0, 0],
    [4, 3, 1, 2],
    [5, 4, 4, 1],
    [10, 15, 4, 5],
    [8, 30, 6, 4],
    [3, 100, 0, 0],
    [12, 100, 0, 1],
    [25, 100, 12, 12],
  ].map(toCase),
);

/** For each k from 0, the largest board that is tried from every start. */
const LARGEST_BOARD = [8, 8, 6, 6, 6, 4, 4];

/** Every square of the small boards, smallest first. */
const smallInputs = () =>
  LARGEST_BOARD.flatMap((largest, k) =>
    range(largest).flatMap((index) => {
      const n = 1 + index;
      return range(n * n).map((square) => toCase([n, k, Math.floor(square / n), square % n]));
    }),
  );

/** The "ladder" is one start with one more hop each time. It shows how the time grows, and where 8^k outgrows 32 bits. */
export const ladderInputs = () => range(12).map((index) => toCase([8, 2 + index, 3, 4]));

/** For each board from 4×4, the most hops after which the answer from its centre is over 0.00001. */
const LAST_HOP_ABOVE_TOLERANCE = [12, 18, 25, 32, 41, 51, 62, 73, 86, 100];

/** Where shortcuts go wrong. Most have few hops, so that a slow language is not kept long. */
const spreadInputs = () =>
  [
    // On each larger board: its far corners, and starts from which the edge is only just in reach.
    ...range(17).flatMap((index) => {
      const n = 9 + index;
      const last = n - 1;
      return [
        [n, 0, last, last],
        [n, 1, 1, 1],
        [n, 1, last, last],
        [n, 1, 0, last - 1],
        [n, 1, last - 1, n >> 1],
        [n, 2, n >> 1, last - 3],
      ];
    }),
    ...[3, 4, 5, 6].map((k) => [4 * k, k, 2 * k - 1, 2 * k]),
    // Each small board, for more hops than it is tried with from every start.
    ...[4, 5, 6, 7].flatMap((n) => [n, 2 * n].map((k) => [n, k, n - 2, 1])),
    ...[2, 3, 4, 5, 6].map((k) => [7, k, 6, k]),
    // Here 8^k has outgrown 64 bits, and then 128.
    [5, 22, 3, 1],
    [4, 45, 2, 1],
    [1, 100, 0, 0],
    [2, 99, 1, 1],
    [3, 100, 1, 1],
    // The rest are costly, and were chosen to catch every wrong shortcut in tests/course/check/shortcuts.js.
    // For a new shortcut that passes, add its family there first.
    // Dropping a small chance, or giving up early, shows where the answer is only just above the tolerance.
    ...LAST_HOP_ABOVE_TOLERANCE.map((k, at) => [at + 4, k, (at + 4) >> 1, (at + 4) >> 1]),
    [3, 8, 2, 2],
    [15, 97, 0, 0],
    // From the centre of a board, squares that are mixed up often have equal answers. These starts show such mix-ups.
    [19, 19, 1, 1],
    [24, 8, 14, 10],
    [25, 4, 24, 0],
    // This is the last cell of any table.
    [25, 100, 24, 24],
  ].map(toCase);

/** All that is graded beside the cases. */
export const extraInputs = () => [...smallInputs(), ...ladderInputs(), ...spreadInputs()];

export function stageOf({ n, k }: Input): Stage["id"] {
  if (k > 3 || n > LARGEST_BOARD[k]) return "all";
  return k === 1 ? "one-hop" : "few-hops";
}

export const inStage = <One extends Input>(id: Stage["id"], inputs: readonly One[]) =>
  inputs.filter((input) => stageOf(input) === id);

/** The small inputs, stage by stage. They are enough to name a mistake by. */
export function quickInputs() {
  const inputs = [...testCases.filter(isSmall), ...smallInputs()];
  return STAGE_IDS.flatMap((id) => inStage(id, inputs));
}

/** The other cases, and the spread. With the quick inputs and the ladder, that is all of them. */
export const largeInputs = () => [...testCases.filter((one) => !isSmall(one)), ...spreadInputs()];

export const range = (count: number) => Array.from({ length: count }, (_, index) => index);

export const isSmall = ({ n, k }: Input) => k < LARGEST_BOARD.length && n <= 8;

export const bySize = (a: Case, b: Case) => a.k - b.k || a.n - b.n;
