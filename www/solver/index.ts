import { withRoom } from "./room.ts";

export { KnightWalk } from "./walk.ts";
export { init } from "./wasm.ts";

const LARGEST_EXACT_N = 64;

export function knight_probability(n: number, k: number, row: number, column: number) {
  return withRoom(n, 1).knight_probability(n, k, row, column);
}

export const knightProbability = knight_probability;

export function survivalGrid(n: number, k: number) {
  return withRoom(n, 2).survivalGrid(n, k);
}

export function exactProbability(n: number, k: number, row: number, column: number) {
  // A count of paths is many times as long as a double. A board that is refused needs no room.
  const grids = typeof n === "number" && n <= LARGEST_EXACT_N ? 16 : 0;
  const [numerator, denominator] = withRoom(n, grids).exactProbability(n, k, row, column);
  return { numerator, denominator };
}
