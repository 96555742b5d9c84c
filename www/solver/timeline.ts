// One problem's grids and survival, at any hop. Every chance that the element shows starts here.

import type { Problem } from "../types/element.d.ts";
import { scaleOf } from "./heatmap.ts";
import { wasm } from "./wasm.ts";

type Grids = { hop: number; view: string; grid: Float64Array; previous?: Float64Array };

export class Timeline {
  problem: Problem;
  #walk: InstanceType<ReturnType<typeof wasm>["KnightWalk"]> | undefined;
  #backward: InstanceType<ReturnType<typeof wasm>["SurvivalGrids"]> | undefined;
  #curve: Float64Array | undefined;
  #cachedGrids: Grids | undefined;
  /** The results of `finalPeak`, keyed by view. */
  #finalPeaks: Record<string, number> = {};

  constructor(problem: Problem) {
    this.problem = problem;
  }

  survival(hop: number) {
    if (hop === 0) return 1;
    const { n, k, row, column } = this.problem;
    this.#curve ??= wasm().survivalCurve(n, k, row, column);
    return this.#curve[hop];
  }

  /** Returns the grid at `hop`, and the grid one hop earlier if there is one. */
  grids(hop: number, view: string) {
    const last = this.#cachedGrids?.view === view ? this.#cachedGrids : undefined;
    if (last?.hop === hop) return last;
    let previous: Float64Array | undefined;
    if (hop > 0) previous = last?.hop === hop - 1 ? last.grid : this.#grid(hop - 1, view);
    this.#cachedGrids = { hop, view, previous, grid: this.#grid(hop, view) };
    return this.#cachedGrids;
  }

  /** Returns the next hop's grid as it stands after the first `squares` squares have been processed. */
  halfHop(hop: number, view: string, squares: number) {
    return wasm().halfHop(this.grids(hop, view).grid, this.problem.n, view === "position", squares);
  }

  /** Returns the largest value in the grid at hop k. */
  finalPeak(view: string) {
    this.#finalPeaks[view] ??= scaleOf(this.#grid(this.problem.k, view), false).high;
    return this.#finalPeaks[view];
  }

  /** Frees the wasm memory. The timeline still works afterwards, and allocates again when it needs to. */
  release() {
    this.#walk?.free();
    this.#backward?.free();
    this.#walk = undefined;
    this.#backward = undefined;
    this.#cachedGrids = undefined;
  }

  /**
   * Computes the grid at `hop`. Going forward continues from the last hop, and going back replays from
   * the start. Replaying is fast enough for the scrubber, so the grids of earlier hops are not stored.
   */
  #grid(hop: number, view: string) {
    const { n, k, row, column } = this.problem;
    if (view === "survival") {
      this.#backward ??= new (wasm().SurvivalGrids)(n);
      return this.#backward.at(hop);
    }
    this.#walk ??= new (wasm().KnightWalk)(n, k, row, column);
    return this.#walk.seek(hop);
  }
}
