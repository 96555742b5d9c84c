// The figures that are the lesson's own. They are fetched when the reader is near one, as figures.js.

export { startCallCounts } from "./call-counts.js";
export { startExperiment } from "./experiment.js";
export { startFraction } from "./fraction.js";
export { startTable } from "./table.js";
export { startTree } from "./tree.js";
