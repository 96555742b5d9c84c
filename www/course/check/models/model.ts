// What the models share. A model is a wrong solution of our own, to compare with the learner's.

import { indexOf, squareOf, targetsOf } from "../../../shared/moves.ts";
import type { Input } from "../../../types/check.d.ts";

/** It gives NaN where the solution would throw, and undefined where it cannot foresee the result. */
export type Model = (input: Input) => number | undefined;

export const EITHER = [false, true];

/** The squares a hop away that are on the board, all as `row * n + column`. */
export const neighbours = (n: number, square: number) =>
  targetsOf(squareOf(square, n), n).map((target) => indexOf(target, n));

/** Every way to choose one value for each option, with the last option changing fastest. */
export function combinations<const Options extends Record<string, readonly unknown[]>>(
  options: Options,
): { [Name in keyof Options]: Options[Name][number] }[] {
  let chosen = [{}];
  for (const [name, values] of Object.entries(options)) {
    chosen = chosen.flatMap((others) => values.map((value) => ({ ...others, [name]: value })));
  }
  return chosen as never;
}
