// All that only a run needs. It is fetched on the first, as checker.js.

export { init } from "../../solver/index.ts";
export { perform, resultFromJudge } from "./jobs/index.ts";
export { Boards } from "./panels/boards.ts";
export { casesPanel } from "./panels/cases.ts";
export { fixPanel } from "./panels/fix.ts";
export * as guidance from "./panels/guidance.ts";
export { printedPanel } from "./panels/printed.ts";
export { default as resultStyles } from "./results.css" with { type: "text" };
