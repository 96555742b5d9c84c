// Mistakes in which one name stands for another.

import { answerTo, argumentOrders } from "../models/formulas.ts";
import { EITHER } from "../models/model.ts";
import {
  type Index,
  OFF_BOARD_VARIANTS,
  RIGHT,
  type Subscript,
  solvers,
  TABLE_STYLES,
} from "../models/solver.ts";
import { like, type Mistake } from "./mistake.ts";

const CROSSED_SUMS: Index[] = ["columnPlusDown", "rowPlusAcross"];
/** Such as `[column + down][column + across]`. */
const CROSSED_HOPS: Subscript[] = [
  ["columnPlusDown", "nextColumn"],
  ["rowPlusAcross", "nextColumn"],
  ["nextRow", "columnPlusDown"],
  ["nextRow", "rowPlusAcross"],
];
const twice: (index: Index) => Subscript = (index) => [index, index];

const HALF_HOPS: Subscript[] = [
  ["nextRow", "column"],
  ["row", "nextColumn"],
];

const isWrongSquare = like(() => [
  ...solvers({ style: TABLE_STYLES, current: [RIGHT.neighbour, ...HALF_HOPS] }),
  ...solvers({ neighbour: [RIGHT.current, ...HALF_HOPS] }),
]);
const isPowerOfOneHop = like(() => [(input) => answerTo({ ...input, k: 1 }) ** input.k]);

export const MIX_UPS: Mistake[] = [
  {
    id: "row-for-column",
    finding: "Its results are those of a row used for a column, or a column for a row.",
    causes: {
      any: "Look for one in the other's place: in the start, the hop, the edge test and each index.",
    },
    cures: ["name"],
    find: like(() => [
      ...solvers({ start: [twice("row"), twice("column")] }),
      ...solvers({
        style: TABLE_STYLES,
        current: [twice("row"), twice("column"), ["column", "row"]],
      }),
      // Only in the index.
      ...solvers({
        ...OFF_BOARD_VARIANTS,
        neighbour: [twice("nextRow"), twice("nextColumn"), ...CROSSED_HOPS],
      }),
      // Only in the test of one edge.
      ...solvers({
        ...OFF_BOARD_VARIANTS,
        style: TABLE_STYLES,
        tested: Object.keys(RIGHT.tested).flatMap((edge) =>
          CROSSED_SUMS.map((index) => ({ ...RIGHT.tested, [edge]: index })),
        ),
      }),
      // In both, where the hop is worked out once.
      ...CROSSED_HOPS.flatMap(([row, column]) =>
        solvers({
          neighbour: [[row, column]],
          tested: [{ top: row, bottom: row, left: column, right: column }],
        }),
      ),
    ]),
  },
  {
    id: "wrong-square",
    finding: "Its results are those of a hop that uses the wrong square.",
    causes: {
      grids: "Each share passes between the square whose turn it is and the square a hop away.",
      any: "Check that a hop's two ends are not mixed up with each other, or with the start.",
    },
    cures: ["name"],
    find: (trials) => isWrongSquare(trials) && !isPowerOfOneHop(trials),
  },
  {
    id: "power-of-one-hop",
    finding:
      "It returns one hop's chance to the power k. But later hops start from other squares, and each of those has a chance of its own.",
    causes: {
      grids: "Look for a square that is used where the square a hop away was meant.",
      recursion: "Check that each call passes on the square that the hop lands on.",
    },
    lesson: { any: "recursion" },
    cures: ["name"],
    find: isPowerOfOneHop,
  },
  {
    id: "n-for-k",
    finding: "Its results are those of n used for k, or k for n.",
    causes: {
      any: "Only the count of hops goes by k. The squares and the edge test go by n.",
    },
    cures: ["name"],
    find: like(() => [
      ...solvers({ countsPaths: EITHER, mixedUp: [["hops"]] }),
      ...solvers({
        ...OFF_BOARD_VARIANTS,
        mixedUp: [
          ["rowLoop"],
          ["columnLoop"],
          ["rowLoop", "columnLoop"],
          ["bottomTest"],
          ["rightTest"],
          ["bottomTest", "rightTest"],
        ],
      }),
    ]),
  },
  {
    id: "argument-order",
    finding: "Its results are those of the arguments in another order.",
    causes: {
      any: "They are passed as (n, k, row, column).",
    },
    lesson: { any: "statement" },
    cures: ["order"],
    find(trials) {
      const found = argumentOrders().find(({ model }) => like(() => [model])(trials));
      return found ? { detail: `That order is (${found.order.join(", ")}).` } : false;
    },
  },
];
