// A grid's colours.
import { wasm } from "./wasm.ts";

/** The values that take the two ends of the palette. Without `log`, the low end is 0. */
export type Scale = { low: number; high: number; log: boolean };

/** The scale that just holds a grid's values above 0. */
export function scaleOf(grid: Float64Array, log: boolean): Scale {
  const [low, high] = wasm().valueRange(grid);
  return { low, high, log };
}

/**
 * One pixel a square, transparent unless its value is above 0.
 * @param palette RGBA bytes, lowest first.
 */
export const heatmap = (
  grid: Float64Array,
  n: number,
  palette: Uint8Array,
  { low, high, log }: Scale,
) => wasm().heatmap(grid, n, palette, log, low, high);
