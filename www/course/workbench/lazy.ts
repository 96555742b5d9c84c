// All that only a run needs. It is fetched on the first, as checker.js.

export { default as boardStyles } from "../trace/trace.css" with { type: "text" };
export * from "./core/checker.ts";
export { javaFile } from "./languages/java/java-file.ts";
export { Boards } from "./panels/boards.ts";
export { Cases } from "./panels/cases.ts";
export { FaultPanel } from "./panels/fault.ts";
export { PrintedPanel } from "./panels/printed.ts";
export { linkFor } from "./panels/rungs.ts";
