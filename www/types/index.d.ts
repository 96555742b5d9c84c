/// <reference lib="esnext.disposable" />

/**
 * The chance that a knight starting at (row, column) is still on the n by n board after k random
 * hops. n is 1..512 and k is 0..10,000.
 *
 * @throws {TypeError} if an argument is not a number
 * @throws {RangeError} if an argument is not a whole number in its range
 */
export function knight_probability(n: number, k: number, row: number, column: number): number;

/** Another name for {@link knight_probability}. */
export const knightProbability: typeof knight_probability;

/** The answer for every start square, at `row * n + column`. */
export function survivalGrid(n: number, k: number): Float64Array;

/** Surviving paths over 8^k, not reduced. n is 1..64 and k is 0..300. */
export function exactProbability(
  n: number,
  k: number,
  row: number,
  column: number,
): { numerator: bigint; denominator: bigint };

/**
 * The knight's whereabouts, hop by hop. A grid holds the chance of standing on each square, at
 * `row * n + column`, and is the caller's own copy.
 */
export class KnightWalk {
  constructor(n: number, k: number, row: number, column: number);
  readonly n: number;
  readonly k: number;
  readonly row: number;
  readonly column: number;
  /** Hops made so far, 0..k. */
  readonly hop: number;
  /** The chance of being on the board after `hop` hops. */
  readonly survival: number;
  /** The grid after `hop` hops. */
  grid(): Float64Array;
  /** Makes one hop and returns the new grid; undefined once k hops are made. */
  step(): Float64Array | undefined;
  /** Goes to any hop in 0..k, forward or back, and returns its grid. */
  seek(hop: number): Float64Array;
  /** Steps through the remaining hops. `break` neither frees nor rewinds the walk. */
  [Symbol.iterator](): Generator<Float64Array>;
  /** The problem, the hop and the survival. A freed walk has only its problem. */
  toJSON(): { n: number; k: number; row: number; column: number; hop?: number; survival?: number };
  /** Optional: gives the walk's memory back now, rather than at garbage collection. */
  free(): void;
  [Symbol.dispose](): void;
}

/** Optional: compiles ahead of first use without blocking. Safe to call any number of times. */
export function init(): Promise<void>;
