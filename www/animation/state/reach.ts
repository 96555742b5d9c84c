// Where a knight can be at all. This counts hops, so it holds where chances round to 0 or 1.

import { indexOf, type Square, squareOf, targetsOf } from "../../shared/moves.ts";
import type { Problem } from "../../types/element.d.ts";

export class Reach {
  #problem;
  /** The squares first reached at each hop. */
  #waves: number[][] | undefined;
  /** For each square, the fewest hops to it, or −1. */
  #fewest = new Int16Array();

  constructor(problem: Problem) {
    this.#problem = problem;
  }

  /** Whether some path stands on a square after exactly so many hops. */
  canStand(index: number, hop: number) {
    const waves = this.#spread();
    const spare = hop - this.#fewest[index];
    // Spare hops are used up in pairs, there and back, by a knight that has a move.
    return this.#fewest[index] >= 0 && spare >= 0 && spare % 2 === 0 && (!hop || waves.length > 1);
  }

  /** How many squares that is true of. */
  count(hop: number) {
    const waves = this.#spread();
    if (hop > 0 && waves.length === 1) return 0;
    let count = 0;
    for (let wave = hop % 2; wave <= hop && wave < waves.length; wave += 2)
      count += waves[wave].length;
    return count;
  }

  /** Whether some path from a square survives. */
  canSurvive(square: Square, hops: number) {
    return hops === 0 || targetsOf(square, this.#problem.n).length > 0;
  }

  /** Whether every path does, since the edge is too far away. */
  mustSurvive({ row, column }: Square, hops: number) {
    return 2 * hops <= Math.min(row, column, this.#problem.n - 1 - Math.max(row, column));
  }

  /** A breadth-first search from the start, made when first needed. */
  #spread() {
    if (this.#waves) return this.#waves;
    const { n } = this.#problem;
    const fewest = new Int16Array(n * n).fill(-1);
    const waves = [];
    let wave = [indexOf(this.#problem, n)];
    fewest[wave[0]] = 0;
    while (wave.length > 0) {
      waves.push(wave);
      const next = [];
      for (const from of wave) {
        for (const target of targetsOf(squareOf(from, n), n)) {
          const index = indexOf(target, n);
          if (fewest[index] >= 0) continue;
          fewest[index] = waves.length;
          next.push(index);
        }
      }
      wave = next;
    }
    this.#fewest = fewest;
    this.#waves = waves;
    return waves;
  }
}
