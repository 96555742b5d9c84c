// The figures that are the lesson's own. They are fetched when the reader is near one, as figures.ts.

export { startCallCounts } from "./call-counts.ts";
export { startExperiment } from "./experiment.ts";
export { startFraction } from "./fraction.ts";
export { startLoops } from "./loops.ts";
export { startTree } from "./tree.ts";
