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
  #last: Grids | undefined;
  /** By view. */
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

  /** The grid at a hop, and the one before it. */
  grids(hop: number, view: string) {
    const last = this.#last?.view === view ? this.#last : undefined;
    if (last?.hop === hop) return last;
    let previous: Float64Array | undefined;
    if (hop > 0) previous = last?.hop === hop - 1 ? last.grid : this.#grid(hop - 1, view);
    this.#last = { hop, view, previous, grid: this.#grid(hop, view) };
    return this.#last;
  }

  /** The next hop's grid, once so many squares have had their turn. */
  halfHop(hop: number, view: string, squares: number) {
    return wasm().halfHop(this.grids(hop, view).grid, this.problem.n, view === "position", squares);
  }

  /** The largest value of the last hop's grid. */
  finalPeak(view: string) {
    this.#finalPeaks[view] ??= scaleOf(this.#grid(this.problem.k, view), false).high;
    return this.#finalPeaks[view];
  }

  /** Gives the memory back. The timeline still works afterwards. */
  release() {
    this.#walk?.free();
    this.#backward?.free();
    this.#walk = undefined;
    this.#backward = undefined;
    this.#last = undefined;
  }

  /** Play steps forward. Seeking replays from the start, which is quick enough to scrub, so no grids are stored. */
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
