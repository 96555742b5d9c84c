// All that only a run needs. It is fetched on the first, as checker.js.

export { default as boardStyles } from "../trace/trace.css" with { type: "text" };
export { Boards } from "./element/panels/boards.js";
export { Cases } from "./element/panels/cases.js";
export { FaultPanel } from "./element/panels/fault.js";
export { PrintedPanel } from "./element/panels/printed.js";
export { linkFor } from "./element/panels/rungs.js";
export { javaFile } from "./languages/java/java-file.js";
export * from "./run/checker.js";
