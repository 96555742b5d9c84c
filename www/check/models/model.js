// What the models share.

/** @typedef {{ n: number, k: number, row: number, column: number }} Input */
/** A wrong solution. NaN stands for a throw too. @typedef {(input: Input) => number} Model */
/** @typedef {{ row: number, column: number, chance: number }} Spot */

import { MOVES, onBoard } from "../../shared/moves.js";

/** The squares a hop away that are on the board, all as `row * n + column`. @param {number} n @param {number} square */
export function neighbours(n, square) {
  const [row, column] = [Math.floor(square / n), square % n];
  const staying = MOVES.filter(([down, across]) => onBoard(n, row + down, column + across));
  return staying.map(([down, across]) => square + down * n + across);
}

/**
 * Every way to choose one value for each option.
 *
 * @template {Record<string, readonly unknown[]>} const Options
 * @param {Options} options
 * @returns {{ [Name in keyof Options]: Options[Name][number] }[]}
 */
export function combinations(options) {
  let chosen = [{}];
  for (const [name, values] of Object.entries(options)) {
    chosen = chosen.flatMap((others) => values.map((value) => ({ ...others, [name]: value })));
  }
  return /** @type {never} */ (chosen);
}

/**
 * The forward recurrence on an endless board, with the edge left to the caller.
 *
 * @param {Input} input
 * @param {(spots: Spot[]) => Spot[]} sift Takes where one hop lands, and returns what hops on.
 * @returns {Spot[]} Where the last hop lands, not sifted.
 */
export function roam({ k, row, column }, sift, moves = MOVES, divisor = 8) {
  let spots = [{ row, column, chance: 1 }];
  for (let hop = 0; hop < k; hop++) {
    /** @type {Map<number, Spot>} */
    const next = new Map();
    for (const from of hop === 0 ? spots : sift(spots)) {
      for (const [down, across] of moves) {
        const key = 1000 * (from.row + down) + from.column + across;
        const to = next.get(key) ?? {
          row: from.row + down,
          column: from.column + across,
          chance: 0,
        };
        to.chance += from.chance / divisor;
        next.set(key, to);
      }
    }
    spots = [...next.values()];
  }
  return spots;
}

/** Keeps the spots on the board, or within a margin of it. @param {number} n @returns {(spots: Spot[]) => Spot[]} */
export const within =
  (n, margin = 0) =>
  (spots) =>
    spots.filter(({ row, column }) => onBoard(n + 2 * margin, row + margin, column + margin));

/** @param {Spot[]} spots */
export const total = (spots) => spots.reduce((sum, { chance }) => sum + chance, 0);
