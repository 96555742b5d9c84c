// Mistakes in adding up the chances, and in dividing.

import { MOVES } from "../../../shared/moves.ts";
import {
  answerTo,
  countModel,
  divisorModels,
  equallyLikelyModel,
  legalMovesModels,
} from "../models/formulas.ts";
import { EITHER } from "../models/model.ts";
import { overflowModels } from "../models/overflow.ts";
import { solvers } from "../models/solver.ts";
import { isSmall } from "../trials/cases.ts";
import { looksSampled } from "../trials/symptoms.ts";
import { failed } from "../trials/trial.ts";
import { explained, like, type Mistake } from "./mistake.ts";

const ROUNDING = "Look for something that rounds down, such as a division of whole numbers.";

export const ARITHMETIC: Mistake[] = [
  {
    id: "overwrites",
    finding: "Its results are those of only one of the eight moves.",
    causes: {
      any: "Look for `=` where `+=` was meant.",
      earlyReturn: "A `return` inside the loop over moves would do the same.",
    },
    cures: ["assignment", "indent"],
    find: like(() => solvers({ style: ["recursion"], moves: MOVES.map((move) => [move]) })),
  },
  {
    id: "subtracts",
    finding: "Its results are those of chances that are taken away, and not added.",
    causes: {
      any: "Look for `-` where `+` was meant.",
    },
    cures: ["assignment", "sign"],
    find: like(() => solvers({ adds: [(total, share) => total - share] })),
  },
  {
    id: "starts-from-ones",
    finding: "Its results are those of sums that do not start from 0.",
    causes: {
      grids: "Start each new grid from zeros.",
      any: "Check the first value of each sum.",
    },
    lesson: { any: "table" },
    cures: ["number"],
    find: like(() => solvers({ countsPaths: EITHER, sumStartsAt: [1, 1 / 8] })),
  },
  {
    id: "rounds-down",
    finding: "Every chance below 1 becomes 0.",
    causes: { rounding: ROUNDING },
    lesson: { any: "one-hop" },
    cures: ["division"],
    find: like(() => [
      ...solvers({ style: ["backward"], rounds: [Math.floor] }),
      (input) => Math.floor(answerTo(input)),
    ]),
  },
  {
    id: "nothing-arrives",
    finding: "It returns 0 whenever there is a hop to make.",
    causes: {
      rounding: ROUNDING,
      grids:
        "Check that anything reaches the grid that is returned: the loops' limits, the edge test, and which grid is read and which written.",
      recursion: "Check that a call with no hops left returns 1.",
      memo: "Check too that a blank in the memo is not taken for an answer.",
    },
    find: (trials) => trials.every(({ k, value }) => value === Number(k === 0)),
  },
  {
    id: "wrong-divisor",
    finding: "Each result is the right count of paths, but scaled by the wrong number.",
    causes: {
      any: "Check that it divides by 8 on every hop, or once by 8 to the power k. Check too that a knight with no hop left to make counts as exactly 1.",
    },
    lesson: { any: "one-hop" },
    cures: ["division"],
    find: like(divisorModels),
  },
  {
    id: "not-divided",
    finding: "It returns the number of surviving paths.",
    causes: {
      any: "Divide that by 8^k, or divide by 8 on every hop.",
    },
    lesson: { any: "one-hop" },
    cures: ["division"],
    find: like(() => [countModel]),
  },
  {
    id: "legal-moves-only",
    finding: "Nothing ever falls off, as if it divided by the moves that stay on the board.",
    causes: {
      any: "Each of the 8 moves has chance 1/8, wherever it lands.",
    },
    lesson: { any: "one-hop" },
    cures: ["division"],
    find: like(legalMovesModels),
  },
  {
    id: "paths-equally-likely",
    finding:
      "It returns the surviving paths over all ended paths. Those are not equally likely: a path that ends after h hops has chance 1/8^h.",
    causes: { any: "Divide by 8^k." },
    lesson: { any: "one-hop" },
    find: like(() => [equallyLikelyModel]),
  },
  {
    id: "sampling",
    finding:
      "Its results scatter round the answers, as estimates from random walks do. To come within 0.00001 that way would take billions of walks. Follow all eight moves instead, each with 1/8 of the chance.",
    lesson: { any: "experiment" },
    find: looksSampled,
  },
  {
    id: "integer-overflow",
    finding: "Its results are those of a count of paths, or 8^k, that outgrows 32 or 64 bits.",
    causes: {
      any: "Keep chances in doubles, and divide by 8 on every hop.",
    },
    lesson: { any: "exact" },
    find: (trials) =>
      !trials.some((trial) => isSmall(trial) && failed(trial)) &&
      explained(overflowModels(), trials),
  },
];
