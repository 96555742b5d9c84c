// One problem's grids and survival, at any hop. Every chance that the element shows starts here.

/** @import { Problem } from "../types/element.js" */
import { scaleOf } from "./heatmap.js";
import { wasm } from "./wasm.js";

/** @typedef {{ hop: number, view: string, grid: Float64Array, previous?: Float64Array }} Grids */

export class Timeline {
  /** @type {InstanceType<ReturnType<typeof wasm>["KnightWalk"]> | undefined} */
  #walk;
  /** @type {InstanceType<ReturnType<typeof wasm>["SurvivalGrids"]> | undefined} */
  #backward;
  /** @type {Float64Array | undefined} */
  #curve;
  /** @type {Grids | undefined} */
  #last;
  /**
   * By view.
   *
   * @type {Record<string, number>}
   */
  #finalPeaks = {};

  /** @param {Problem} problem */
  constructor(problem) {
    this.problem = problem;
  }

  /** @param {number} hop */
  survival(hop) {
    if (hop === 0) return 1;
    const { n, k, row, column } = this.problem;
    this.#curve ??= wasm().survivalCurve(n, k, row, column);
    return this.#curve[hop];
  }

  /**
   * The grid at a hop, and the one before it.
   *
   * @param {number} hop
   * @param {string} view
   */
  grids(hop, view) {
    const last = this.#last?.view === view ? this.#last : undefined;
    if (last?.hop === hop) return last;
    /** @type {Float64Array | undefined} */
    let previous;
    if (hop > 0) previous = last?.hop === hop - 1 ? last.grid : this.#grid(hop - 1, view);
    this.#last = { hop, view, previous, grid: this.#grid(hop, view) };
    return this.#last;
  }

  /**
   * The next hop's grid, once so many squares have had their turn.
   *
   * @param {number} hop
   * @param {string} view
   * @param {number} squares
   */
  halfHop(hop, view, squares) {
    return wasm().halfHop(this.grids(hop, view).grid, this.problem.n, view === "position", squares);
  }

  /**
   * The largest value of the last hop's grid.
   *
   * @param {string} view
   */
  finalPeak(view) {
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

  /**
   * Replaying from the start is quick enough to scrub, so no grids are stored.
   *
   * @param {number} hop
   * @param {string} view
   */
  #grid(hop, view) {
    const { n, k, row, column } = this.problem;
    if (view === "survival") {
      this.#backward ??= new (wasm().SurvivalGrids)(n);
      return this.#backward.at(hop);
    }
    this.#walk ??= new (wasm().KnightWalk)(n, k, row, column);
    return this.#walk.seek(hop);
  }
}
