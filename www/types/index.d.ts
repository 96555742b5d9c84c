/// <reference lib="esnext.disposable" />

/**
 * The chance that a knight starting at (row, column) is still on the n by n board after k random
 * hops. n is 1..512 and k is 0..10,000.
 *
 * A chance too small for a double is 0. For n ≤ 25 and k ≤ 100 the relative error is at most 2e-15, and
 * up to k = 17 there is none. Mirrored starts are equal to the bit.
 *
 * @throws {TypeError} if an argument is not a number
 * @throws {RangeError} if an argument is not a whole number in its range
 * @throws {Error} if the engine lacks WebAssembly, its SIMD or its reference types, or has no memory left
 */
export function knight_probability(n: number, k: number, row: number, column: number): number;

/** Another name for {@link knight_probability}. */
export const knightProbability: typeof knight_probability;

/** The answer for every start square, at `row * n + column`. Each equals `knight_probability` to the bit. */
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
  /**
   * The chance of being on the board after `hop` hops. It never rises. For n ≤ 25 and k ≤ 100 it is
   * within 1e-13 of `knight_probability`.
   */
  readonly survival: number;
  /** The grid after `hop` hops. */
  grid(): Float64Array;
  /** Makes one hop and returns the new grid; undefined once k hops are made. */
  step(): Float64Array | undefined;
  /** Goes to any hop in 0..k, and returns its grid. Going back replays from the start. */
  seek(hop: number): Float64Array;
  /** Steps through the remaining hops. `break` neither frees nor rewinds the walk. */
  [Symbol.iterator](): Generator<Float64Array>;
  /** The problem, the hop and the survival. A freed walk has only its problem. */
  toJSON(): { n: number; k: number; row: number; column: number; hop?: number; survival?: number };
  /**
   * Optional: gives the walk's memory back now. Freeing twice is harmless, and stepping afterwards throws.
   *
   * A finished walk keeps only its last grid. An unfinished one holds 8·n² bytes until garbage collection,
   * which waits for the task to end. So free them if one loop abandons thousands of large walks.
   */
  free(): void;
  [Symbol.dispose](): void;
}

/**
 * Compiles ahead of first use, without blocking, and is safe to call at any time. Only Chrome before
 * about version 115 needs it, since that refuses to compile synchronously on the main thread.
 */
export function init(): Promise<void>;
