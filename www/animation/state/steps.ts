// The sequence that the player moves through: whole hops, or the squares of each hop in turn.
//
// On 3×3 from the corner with k = 2, the position view has these steps square by square:
//
//   position   0       1       2       3       4       5       6
//   step       start   (0,0)   swap    (1,2)   (2,1)   swap    answer
//   hop        0       0       1       1       1       2       2
//   substep    0       1       0       1       2       0       1

import { type Square, squareOf } from "../../shared/moves.ts";
import type { Settings } from "../../shared/settings.ts";
import type { Phase } from "../../types/element.d.ts";
import type { Reach } from "./reach.ts";

export interface Step {
  /** The kind of step. If `pace` is "hop", the only kinds are `start` and `swap`. */
  phase: Phase;
  /** The number of hops completed. */
  hop: number;
  /** The number of steps made since the last completed hop. */
  substep: number;
  /** The square that this step processes. It is null unless the phase is `square`. */
  square: Square | null;
}

export class Steps {
  length: number;
  /** The position at which each hop from 0 to k starts, followed by the total number of steps. */
  #starts = [0];
  /** A cache of the squares that are processed in one hop, in order. */
  #turns = { hop: -1, squares: [] as number[] };
  #settings;
  #reach;

  constructor(settings: Settings, reach: Reach) {
    const { n, k, pace, view } = settings;
    this.#settings = settings;
    this.#reach = reach;
    const substepsAfter = (hop: number) => {
      if (pace === "hop") return 0;
      // After the last hop, the one step left is the answer.
      if (hop === k) return 1;
      return view === "position" ? reach.count(hop) : n * n;
    };
    for (let hop = 0; hop <= k; hop++)
      this.#starts.push(this.#starts[hop] + 1 + substepsAfter(hop));
    this.length = this.#starts[k + 1];
  }

  /** Returns the position of a step. A `substep` that is too large is clamped to the hop's last one. */
  positionOf(hop: number, substep: number) {
    return Math.min(this.#starts[hop] + substep, this.#starts[hop + 1] - 1);
  }

  at(position: number): Step {
    const hop = this.#starts.findIndex((start) => start > position) - 1;
    const substep = position - this.#starts[hop];
    if (substep === 0) return { phase: hop ? "swap" : "start", hop, substep, square: null };
    if (hop === this.#settings.k) return { phase: "answer", hop, substep, square: null };
    const square = squareOf(this.#turnsOf(hop)[substep - 1], this.#settings.n);
    return { phase: "square", hop, substep, square };
  }

  #turnsOf(hop: number) {
    if (hop !== this.#turns.hop) {
      const { n, view } = this.#settings;
      const squares = [];
      for (let index = 0; index < n * n; index++)
        if (view === "survival" || this.#reach.canStand(index, hop)) squares.push(index);
      this.#turns = { hop, squares };
    }
    return this.#turns.squares;
  }
}
