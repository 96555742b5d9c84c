// Solutions that get the edge of the board wrong.

/** @import { Input, Model, Spot } from "./model.js" */
import { onBoard } from "../../shared/moves.js";
import { range } from "../cases.js";
import { combinations, roam, total, within } from "./model.js";

const SHIFTS = [-1, 0, 1];

/** @returns {Model[]} */
export const mayReturnModels = () =>
  // A grid with a margin of two, never cleared, lets it back too.
  [100, 2].map((margin) => (input) => total(within(input.n)(roam(input, within(input.n, margin)))));

/** Any slip in the line that makes a hop: it throws, or gives NaN, as soon as one lands. @returns {Model[]} */
export const brokenHopModels = () => [({ n }) => (n >= 3 ? Number.NaN : 0)];

/** Each edge moved in or out by one, in each place that a solution may test it. @returns {Model[]} */
export const boundsModels = () =>
  combinations({ top: SHIFTS, bottom: SHIFTS, left: SHIFTS, right: SHIFTS }).flatMap((shift) => {
    /** @param {number} n @returns {(spots: Spot[]) => Spot[]} */
    const passing = (n) => (spots) =>
      spots.filter(
        ({ row, column }) =>
          row >= shift.top &&
          row < n + shift.bottom &&
          column >= shift.left &&
          column < n + shift.right,
      );
    /** @param {Input} input */
    const startPasses = (input) => passing(input.n)([{ ...input, chance: 1 }]).length;
    /** @type {Model} */
    const testsTargets = (input) => total(passing(input.n)(roam(input, passing(input.n))));
    /** What passes the test and lies on the board. @param {number} n @returns {(spots: Spot[]) => Spot[]} */
    const held = (n) => (spots) => passing(n)(within(n)(spots));
    /** Where the last hop is let through to, when loops visit only the board. @param {Input} input */
    const landed = (input) => passing(input.n)(roam(input, held(input.n)));
    /** @param {Input} input */
    const overruns = (input) =>
      landed(input).some(({ row, column }) => !onBoard(input.n, row, column));
    /** @param {(input: Input) => Input[]} visited @returns {Model} */
    const throwsOn = (visited) => (input) =>
      visited(input).some(overruns) ? Number.NaN : total(landed(input));

    return [
      testsTargets,
      // A recursion tests the start too.
      (input) => startPasses(input) * testsTargets(input),
      // A gathering solution tests sources, and lands only on the board.
      (input) => startPasses(input) * total(within(input.n)(roam(input, held(input.n)))),
      // A grid with room to spare holds the overrun.
      (input) => total(landed(input)),
      // A JavaScript row grows a NaN, which shows only if the last hop made it.
      throwsOn((input) => [input]),
      // An exact grid throws: once the knight gets there, or at once if every square is visited.
      throwsOn((input) => range(input.k).map((hop) => ({ ...input, k: hop + 1 }))),
      throwsOn(({ n }) =>
        range(n * n).map((square) => ({
          n,
          k: 1,
          row: Math.floor(square / n),
          column: square % n,
        })),
      ),
    ];
  });
