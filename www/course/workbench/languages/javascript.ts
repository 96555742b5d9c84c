import type { Runnable, WorkerSetup } from "./index.ts";

const workerOf = (file: string): WorkerSetup => ({
  files: [file],
  spares: 1,
  needs: "Retry downloads it anew.",
});
/** It has Sucrase, which is most of its weight, and which also turns a module into a script. */
const STRIPPING = workerOf("typescript-worker.js");

const starterFor = (signature: string) => `function knightProbability${signature} {
    // The chance of still being on the board after k hops.
    return 0;
}
`;

export const javascript: Runnable = {
  name: "JavaScript",
  note: "JavaScript runs in your browser.",
  starter: starterFor("(n, k, row, column)"),
  secondsAllowed: 3,
  worker: workerOf("javascript-worker.js"),
  fallback: STRIPPING,
};

export const typescript: Runnable = {
  ...javascript,
  name: "TypeScript",
  note: "TypeScript runs in your browser. Its types are removed, not checked.",
  starter: starterFor("(n: number, k: number, row: number, column: number): number"),
  // It is never tried as it stands: `new Array<number>(n)` is JavaScript too, but not the same.
  worker: STRIPPING,
  fallback: undefined,
};
