// Running out of memory is an error that says so, and changes nothing.
import { wasm } from "./wasm.ts";

/**
 * The module's exports, once there is memory for a call.
 * @param n As it was passed. The call refuses a bad one.
 * @param grids The most that the call adds, in grids of doubles.
 */
export function withRoom(n: number, grids: number) {
  const exports = wasm();
  if (exports.makeRoom(Number.isInteger(n) ? n : 0, grids)) return exports;
  throw new Error(
    "knight-probability is out of memory. Call free() on the walks that you no longer need.",
  );
}
