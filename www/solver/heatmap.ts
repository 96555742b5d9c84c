// Turns a grid into coloured pixels, using the wasm.
import { wasm } from "./wasm.ts";

/** The values that take the two ends of the palette. Without `log`, the low end is 0. */
export type Scale = { low: number; high: number; log: boolean };

/** Returns the scale that runs from the grid's smallest value above 0 to its largest. */
export function scaleOf(grid: Float64Array, log: boolean): Scale {
  const [low, high] = wasm().valueRange(grid);
  return { low, high, log };
}

/**
 * Returns an image with one pixel for each square. A pixel is transparent unless its value is above 0.
 * @param palette RGBA bytes, starting with the colour of the lowest value.
 */
export const heatmap = (
  grid: Float64Array,
  n: number,
  palette: Uint8Array,
  { low, high, log }: Scale,
) => wasm().heatmap(grid, n, palette, log, low, high);
