// Solutions that get the edge of the board wrong.

/** @import { Input, Model, Spot } from "./model.js" */
import { range } from "../cases.js";
import { combinations, roam, total, within } from "./model.js";

const SHIFTS = [-1, 0, 1];

/** @returns {Model[]} */
export const mayReturnModels = () =>
  // A grid with a margin of two, never cleared, lets it back too.
  [100, 2].map((margin) => (input) => total(within(input.n)(roam(input, within(input.n, margin)))));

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
    /** Whether the last hop is let through to a square that no grid has. @param {Input} input */
    const overruns = (input) => {
      const landed = passing(input.n)(roam(input, within(input.n)));
      return within(input.n)(landed).length < landed.length;
    };
    /** @param {(input: Input) => Input[]} visited @returns {Model} */
    const throwsOn = (visited) => (input) =>
      visited(input).some(overruns) ? Number.NaN : testsTargets(input);

    return [
      testsTargets,
      // A recursion tests the start too.
      (input) => startPasses(input) * testsTargets(input),
      // A gathering solution tests sources, and lands only on the board.
      (input) => {
        const sources = (/** @type {Spot[]} */ spots) => passing(input.n)(within(input.n)(spots));
        return startPasses(input) * total(within(input.n)(roam(input, sources)));
      },
      // A grid with room to spare holds the overrun, but the loops never move it on.
      (input) => total(passing(input.n)(roam(input, within(input.n)))),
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
