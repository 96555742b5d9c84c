// The mistakes that have a name. Each is recognised by models: wrong solutions whose results are
// compared with the learner's.

/** @import { Model } from "./models/model.js" */
/** @import { Trial } from "./trial.js" */
import { isSmall } from "./cases.js";
import { boundsModels, brokenHopModels, mayReturnModels } from "./models/edges.js";
import {
  countModel,
  equallyLikelyModel,
  hopCountModels,
  legalMovesModels,
} from "./models/formulas.js";
import { inPlaceModels, unclearedModels } from "./models/grids.js";
import { findStaleCall, memoWithoutKModels } from "./models/memos.js";
import { findWrongMoves } from "./models/moves.js";
import { overflowModels } from "./models/overflow.js";
import { sharedRowModels } from "./models/rows.js";
import { agrees, failed } from "./trial.js";

/** @typedef {{ detail?: string, pair?: { trial: Trial, after?: Trial } }} Evidence */
/** @typedef {{ id: string, message: string, find(trials: Trial[]): Evidence | boolean }} Mistake */

/** Whether one of the models gives every result, a failure among them. @param {Model[]} models @param {Trial[]} trials */
function explained(models, trials) {
  // Failures go first, because they rule out most models at once.
  const failures = trials.filter(failed);
  const ordered = [...failures, ...trials.filter((trial) => !failed(trial))];
  return (
    failures.length > 0 &&
    models.some((model) => ordered.every((trial) => agrees(trial, model(trial))))
  );
}

/** Leaves out k = 0, which solutions often answer before their mistake. @param {() => Model[]} models @returns {Mistake["find"]} */
const like = (models) => (trials) =>
  explained(
    models(),
    trials.filter((trial) => isSmall(trial) && trial.k > 0),
  );

/** @type {Mistake[]} */
export const MISTAKES = [
  {
    id: "wrong-moves",
    message: "A hop in the list of moves is missing, repeated or mistyped.",
    find: findWrongMoves,
  },
  {
    id: "bounds",
    message:
      "An edge test is off by one. A square is on the board when its row and its column are both from 0 to n − 1.",
    find: like(boundsModels),
  },
  {
    id: "hops-off-by-one",
    message:
      "It answers for k − 1 hops. Either the loop runs once too few (or reads the grid before last), or the recursion tests its base case before the edge, so that the last hop can never fall off.",
    find: like(() => hopCountModels(-1)),
  },
  {
    id: "hops-off-by-one",
    message:
      "It answers for k + 1 hops. The loop runs once too often, or the recursion stops one level late.",
    find: like(() => hopCountModels(1)),
  },
  {
    id: "in-place",
    message:
      "One grid is updated while it is read, so some chance hops twice in one round. Write each hop into a new grid. Note that `grid = next` copies nothing: both names then mean one grid.",
    find: like(inPlaceModels),
  },
  {
    id: "grid-not-cleared",
    message:
      "The second grid keeps old values, and the new hop is added on top. Start it from zeros on every hop.",
    find: like(unclearedModels),
  },
  {
    id: "shared-rows",
    message:
      "A grid's rows are all one list, so writing to a square writes to its whole column. `[[0] * n] * n` in Python and `Array(n).fill(row)` in JavaScript repeat one row. Make each row anew, as `[[0] * n for _ in range(n)]` does.",
    find: like(sharedRowModels),
  },
  {
    id: "legal-moves-only",
    message:
      "It divides by the moves that stay on the board, so nothing ever falls off. Each of the 8 moves has chance 1/8, wherever it lands.",
    find: like(legalMovesModels),
  },
  {
    id: "may-return",
    message:
      "A knight that has left the board can hop back on. Drop its chance as soon as it leaves, not only at the end.",
    find: like(mayReturnModels),
  },
  {
    id: "paths-equally-likely",
    message:
      "It divides surviving paths by all ended paths. Those are not equally likely: a path that ends after h hops has chance 1/8^h. Divide by 8^k.",
    find: like(() => [equallyLikelyModel]),
  },
  {
    id: "not-divided",
    message:
      "It returns the number of surviving paths. Divide that by 8^k, or divide by 8 on every hop.",
    find: like(() => [countModel]),
  },
  {
    id: "memo-without-k",
    message:
      "The memo's key lacks the hops left, so a square's value for one k is reused for another. Key it by row, column and hops left.",
    find: (trials) =>
      !trials.some((trial) => trial.k <= 2 && failed(trial)) &&
      explained(
        memoWithoutKModels(),
        trials.filter((trial) => trial.n === 3 && isSmall(trial)),
      ),
  },
  {
    id: "stale-memo",
    message:
      "A memo is kept between calls, and still holds values for another problem. Make it inside the function.",
    find: findStaleCall,
  },
  {
    id: "integer-overflow",
    message:
      "A count of paths, or 8^k, outgrows its 32-bit or 64-bit integer. Keep chances in doubles, and divide by 8 on every hop.",
    find: (trials) =>
      !trials.some((trial) => isSmall(trial) && failed(trial)) &&
      explained(overflowModels(), trials),
  },
  {
    id: "zero-hops",
    message:
      "Only k = 0 goes wrong. With no hop to make the knight is still on the board, so the answer is 1.",
    find: (trials) => trials.filter(failed).every(({ k }) => k === 0),
  },
];

/** The mistake that fits the trials, unless another fits too. @param {Trial[]} trials */
export function diagnose(trials) {
  // Some wrong edge tests behave just like a misspelt name, which is far likelier.
  if (like(brokenHopModels)(trials)) return undefined;
  const fitting = MISTAKES.flatMap(({ id, message, find }) => {
    const evidence = find(trials);
    if (!evidence) return [];
    const { detail, pair } = evidence === true ? /** @type {Evidence} */ ({}) : evidence;
    return [{ id, message: detail ? `${message} ${detail}` : message, pair }];
  });
  return fitting.length === 1 ? fitting[0] : undefined;
}
