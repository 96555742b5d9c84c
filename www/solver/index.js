/** @import * as Api from "../types/index.js" */
import { withRoom } from "./room.js";

export { KnightWalk } from "./walk.js";
export { init } from "./wasm.js";

const LARGEST_EXACT_N = 64;

/** @type {typeof Api.knight_probability} */
export function knight_probability(n, k, row, column) {
  return withRoom(n, 1).knight_probability(n, k, row, column);
}

export const knightProbability = knight_probability;

/** @type {typeof Api.survivalGrid} */
export function survivalGrid(n, k) {
  return withRoom(n, 2).survivalGrid(n, k);
}

/** @type {typeof Api.exactProbability} */
export function exactProbability(n, k, row, column) {
  // A count of paths is many times as long as a double. A board that is refused needs no room.
  const grids = typeof n === "number" && n <= LARGEST_EXACT_N ? 16 : 0;
  const [numerator, denominator] = withRoom(n, grids).exactProbability(n, k, row, column);
  return { numerator, denominator };
}
