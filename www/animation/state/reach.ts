// Works out which squares a knight can reach. It counts hops and uses no chances, so its answers stay
// right where a chance has been rounded to 0 or 1.
//
// From the corner of a 3×3 board, (1,2) is one hop away. The knight can stand there after 1, 3, 5… hops,
// by hopping away and back, but never after an even number.

import { indexOf, type Square, squareOf, targetsOf } from "../../shared/moves.ts";
import type { Problem } from "../../types/element.d.ts";

export class Reach {
  #problem;
  /** The squares first reached at each hop. */
  #levels: number[][] | undefined;
  /** The smallest number of hops from the start to each square, or −1 if the square cannot be reached. */
  #distances = new Int16Array();

  constructor(problem: Problem) {
    this.#problem = problem;
  }

  /** Whether some path is on the square at `index` after exactly `hop` hops. */
  canStand(index: number, hop: number) {
    const levels = this.#search();
    const spare = hop - this.#distances[index];
    // The knight can waste spare hops in pairs, by hopping away and back, provided that it has any move.
    return (
      this.#distances[index] >= 0 && spare >= 0 && spare % 2 === 0 && (!hop || levels.length > 1)
    );
  }

  /** Returns the number of squares that the knight can stand on after exactly `hop` hops. */
  count(hop: number) {
    const levels = this.#search();
    if (hop > 0 && levels.length === 1) return 0;
    let count = 0;
    for (let level = hop % 2; level <= hop && level < levels.length; level += 2)
      count += levels[level].length;
    return count;
  }

  /** Whether at least one path of `hops` hops from the square stays on the board. */
  canSurvive(square: Square, hops: number) {
    return hops === 0 || targetsOf(square, this.#problem.n).length > 0;
  }

  /**
   * Whether every path of `hops` hops from the square stays on the board, because the edge is too far
   * away.
   */
  mustSurvive({ row, column }: Square, hops: number) {
    return 2 * hops <= Math.min(row, column, this.#problem.n - 1 - Math.max(row, column));
  }

  /** Runs a breadth-first search from the start on first use, and returns its levels. */
  #search() {
    if (this.#levels) return this.#levels;
    const { n } = this.#problem;
    const distances = new Int16Array(n * n).fill(-1);
    const levels = [];
    let level = [indexOf(this.#problem, n)];
    distances[level[0]] = 0;
    while (level.length > 0) {
      levels.push(level);
      const next = [];
      for (const from of level) {
        for (const target of targetsOf(squareOf(from, n), n)) {
          const index = indexOf(target, n);
          if (distances[index] >= 0) continue;
          distances[index] = levels.length;
          next.push(index);
        }
      }
      level = next;
    }
    this.#distances = distances;
    this.#levels = levels;
    return levels;
  }
}
