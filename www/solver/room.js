// Running out of memory is an error that says so, and changes nothing.
import { wasm } from "./wasm.js";

/**
 * The module's exports, once there is memory for a call.
 *
 * @param {number} n As it was passed. The call refuses a bad one.
 * @param {number} grids The most that the call adds, in grids of doubles.
 */
export function withRoom(n, grids) {
  const exports = wasm();
  if (exports.makeRoom(Number.isInteger(n) ? n : 0, grids)) return exports;
  throw new Error(
    "knight-probability is out of memory. Call free() on the walks that you no longer need.",
  );
}
