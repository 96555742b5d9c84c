// This is checked against the npm package, in old and new TypeScript, and against wasm-pack's build.
import { exactProbability, KnightWalk, knightProbability, survivalGrid } from "knight-probability";

const walk = new KnightWalk(3, 2, 0, 0);
export const numbers: number[] = [walk.n, walk.k, walk.row, walk.column, walk.hop, walk.survival];
export const answer: number = knightProbability(3, 2, 0, 0);
export const paths: bigint = exactProbability(3, 2, 0, 0).numerator;

const result = walk.next();
const next = result.done ? undefined : result.value;
const filled = walk.step(new Float64Array(9));
for (const grid of [
  walk.grid(),
  walk.seek(0),
  walk.step(),
  filled,
  next,
  survivalGrid(3, 2),
  ...walk,
]) {
  if (!grid) continue;
  new Blob([grid]);
  const buffer: ArrayBuffer = grid.buffer;
  structuredClone(grid, { transfer: [buffer] });
}
walk.step(new Float64Array(new SharedArrayBuffer(72)));

// @ts-expect-error: only a Float64Array can be filled
walk.step(new Float32Array(9));
// @ts-expect-error: a finished walk gives undefined
walk.step().length;
// @ts-expect-error: the problem is read-only
walk.n = 4;
