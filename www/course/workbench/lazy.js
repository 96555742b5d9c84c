// All that only a run needs. It is fetched on the first, as checker.js.

export { default as boardStyles } from "../trace/trace.css" with { type: "text" };
export * from "./core/checker.js";
export { javaFile } from "./languages/java/java-file.js";
export { Boards } from "./panels/boards.js";
export { Cases } from "./panels/cases.js";
export { FaultPanel } from "./panels/fault.js";
export { PrintedPanel } from "./panels/printed.js";
export { linkFor } from "./panels/rungs.js";
