// All that only a run needs. It is fetched on the first, as checker.js.

export { TraceViewer } from "../trace/viewer.js";
export { Compare } from "./element/panels/compare.js";
export { FaultPanel } from "./element/panels/fault.js";
export { javaFile } from "./languages/java/java-file.js";
export * from "./run/checker.js";
