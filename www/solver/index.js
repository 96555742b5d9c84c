/** @import * as Api from "../types/index.js" */
import { wasm } from "./wasm.js";

export { KnightWalk } from "./walk.js";
export { init } from "./wasm.js";

/** @type {typeof Api.knight_probability} */
export function knight_probability(n, k, row, column) {
  return wasm().knight_probability(n, k, row, column);
}

export const knightProbability = knight_probability;

/** @type {typeof Api.survivalGrid} */
export function survivalGrid(n, k) {
  return wasm().survivalGrid(n, k);
}

/** @type {typeof Api.exactProbability} */
export function exactProbability(n, k, row, column) {
  const [numerator, denominator] = wasm().exactProbability(n, k, row, column);
  return { numerator, denominator };
}
