/// <reference lib="esnext.disposable" />

/**
 * Chances by square, at `row * n + column`. This is `Float64Array<ArrayBuffer>`, spelled in a way
 * that TypeScript before 5.7 reads too.
 */
export type Grid = ReturnType<Float64Array["slice"]>;

/** An iterator with whichever helpers, such as `take`, this version of TypeScript knows. */
type GridIterator = ReturnType<Grid[][typeof Symbol.iterator]>;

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
export function survivalGrid(n: number, k: number): Grid;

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
 *
 * A walk is an iterator over the grids of its remaining hops. `break` neither frees nor rewinds it.
 */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the class does inherit those members.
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
  /** The grid after `hop` hops. A finished walk is replayed for it, once, if another has finished since. */
  grid(): Grid;
  /** Makes one hop and returns the new grid; undefined once k hops are made. */
  step(): Grid | undefined;
  /**
   * The same, but fills `into` and returns it, which saves making an array for each hop.
   * After an error, the walk is where it was.
   *
   * @throws {TypeError} if `into` is not a Float64Array
   * @throws {RangeError} if its length is not n·n
   */
  step<Into extends Float64Array>(into: Into): Into | undefined;
  /** Goes to any hop in 0..k, and returns its grid. Going back replays from the start. */
  seek(hop: number): Grid;
  /** The problem, the hop and the survival. A freed walk has only its problem. */
  toJSON(): { n: number; k: number; row: number; column: number; hop?: number; survival?: number };
  /**
   * Optional: gives the walk's memory back now. Freeing twice is harmless, and stepping afterwards throws.
   *
   * A walk holds at most about 8·n² bytes until garbage collection, which waits for the task to end. So free
   * them if one loop abandons thousands of large walks. A finished walk holds nothing, unless its grid
   * is read again after another walk has finished.
   */
  free(): void;
  [Symbol.dispose](): void;
}
export interface KnightWalk extends GridIterator {}

/**
 * Compiles ahead of first use, without blocking, and is safe to call at any time. Only Chrome before
 * about version 115 needs it, since that refuses to compile synchronously on the main thread.
 */
export function init(): Promise<void>;
export default init;
