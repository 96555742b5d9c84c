// Knights that really hop at random, and what is seen of them after each hop.

import { hopsFrom, indexOf, onBoard, type Square } from "../../../shared/moves.ts";

/** The start, and each square after it. If the knight fell, the last is off the board. */
export type Path = Square[];

export const EXPERIMENT_INPUT = { n: 5, k: 3, row: 2, column: 2 };
export const CROWD = 1000;
const { n, k, row, column } = EXPERIMENT_INPUT;

export const isOnAfter = (path: Path, hop: number) =>
  hop < path.length && onBoard(n, path[hop].row, path[hop].column);

/** @param random From 0 up to 1. */
export function hopAtRandom(random: () => number): Path {
  const path = [{ row, column }];
  for (let hop = 0; hop < k && isOnAfter(path, hop); hop++)
    path.push(hopsFrom(path[hop])[Math.floor(8 * random())]);
  return path;
}

/** How many knights stand on each square. */
export function headcounts(paths: Path[], hop: number) {
  const grid = new Float64Array(n * n);
  for (const path of paths) if (isOnAfter(path, hop)) grid[indexOf(path[hop], n)]++;
  return grid;
}

/** The share that survives: of the first knight, of the first two, and so on. */
export function runningShares(paths: Path[]) {
  let survivors = 0;
  return paths.map((path, before) => {
    if (isOnAfter(path, k)) survivors++;
    return survivors / (before + 1);
  });
}

export const percent = (share: number) => `${Number((100 * share).toPrecision(3))}%`;

/** @param paths Of one knight, or of the crowd. */
export function describeHop(paths: Path[], hop: number) {
  const still = paths.filter((path) => isOnAfter(path, hop)).length;
  if (paths.length === 1) {
    if (hop === 0) return "The knight starts in the middle.";
    if (still === 0) return `It fell off on hop ${hop}.`;
    return hop === k ? `It survived all ${k} hops.` : `After hop ${hop}, it is still on.`;
  }
  const [some, all] = [still, paths.length].map((count) => count.toLocaleString("en"));
  if (hop === 0) return `${all} knights start in the middle.`;
  if (hop < k) return `After hop ${hop}, ${some} of ${all} are still on.`;
  return `${some} of ${all} survived all ${k} hops: ${percent(still / paths.length)}.`;
}
