// The package's entry. Each function starts the wasm if necessary, and calls the Rust export of the same
// name.
import type * as Api from "../types/index.d.ts";
import { wasm } from "./wasm.ts";

export { KnightWalk } from "./walk.ts";
export { init, init as default } from "./wasm.ts";

export const knight_probability: typeof Api.knight_probability = (n, k, row, column) =>
  wasm().knight_probability(n, k, row, column);

export const knightProbability = knight_probability;

export const survivalGrid: typeof Api.survivalGrid = (n, k) => wasm().survivalGrid(n, k);

export const exactProbability: typeof Api.exactProbability = (n, k, row, column) =>
  wasm().exactProbability(n, k, row, column);
