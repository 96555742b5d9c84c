import { KnightWalk } from "knight-probability";

const walk = new KnightWalk(3, 2, 0, 0);
export const firstTwo: Float64Array[] = walk[Symbol.iterator]().take(2).toArray();
export const blobs: Blob[] = walk.map((grid) => new Blob([grid])).toArray();
