// The figures that are the lesson's own. They are fetched when the reader is near one, as figures.js.

export { startCallCounts } from "./call-counts.js";
export { startExperiment } from "./experiment/figure.js";
export { startTree } from "./tree/figure.js";
