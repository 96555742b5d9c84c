/** @import * as Api from "../types/index.js" */
import { wasm } from "./wasm.js";

// Without Symbol.dispose, compilers look up `using` under this name.
const dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");

/**
 * Adds iteration to the Rust walk, and keeps calls away from it once it is freed.
 *
 * @implements {Omit<Api.KnightWalk, typeof Symbol.dispose>}
 */
export class KnightWalk {
  /** @type {InstanceType<ReturnType<typeof wasm>["KnightWalk"]> | undefined} */
  #walk;
  #problem;

  /**
   * @param {number} n
   * @param {number} k
   * @param {number} row
   * @param {number} column
   */
  constructor(n, k, row, column) {
    this.#walk = new (wasm().KnightWalk)(n, k, row, column);
    this.#problem = { n, k, row, column };
  }

  get #live() {
    if (!this.#walk) throw new Error("This KnightWalk was used after free(). Make a new one.");
    return this.#walk;
  }

  get n() {
    return this.#problem.n;
  }

  get k() {
    return this.#problem.k;
  }

  get row() {
    return this.#problem.row;
  }

  get column() {
    return this.#problem.column;
  }

  get hop() {
    return this.#live.hop;
  }

  get survival() {
    return this.#live.survival;
  }

  grid() {
    return this.#live.grid();
  }

  step() {
    return this.#live.step();
  }

  /** @param {number} hop */
  seek(hop) {
    return this.#live.seek(hop);
  }

  *[Symbol.iterator]() {
    for (let grid = this.step(); grid; grid = this.step()) yield grid;
  }

  free() {
    this.#walk?.free();
    this.#walk = undefined;
  }

  [dispose]() {
    this.free();
  }
}
