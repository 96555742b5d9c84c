import type * as Api from "../types/index.d.ts";
import { withRoom } from "./room.ts";

export { KnightWalk } from "./walk.ts";
export { init } from "./wasm.ts";

const LARGEST_EXACT_N = 64;

export const knight_probability: typeof Api.knight_probability = (n, k, row, column) =>
  withRoom(n, 1).knight_probability(n, k, row, column);

export const knightProbability = knight_probability;

export const survivalGrid: typeof Api.survivalGrid = (n, k) => withRoom(n, 2).survivalGrid(n, k);

export const exactProbability: typeof Api.exactProbability = (n, k, row, column) => {
  // A count of paths is many times as long as a double. A board that is refused needs no room.
  const grids = typeof n === "number" && n <= LARGEST_EXACT_N ? 16 : 0;
  const [numerator, denominator] = withRoom(n, grids).exactProbability(n, k, row, column);
  return { numerator, denominator };
};
