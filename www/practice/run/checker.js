// What the core needs only once there is something to grade. It is part of ../lazy.js.

export { judgeBatch } from "../../check/batch.js";
export {
  ladderInputs,
  largeInputs,
  quickInputs,
  testCases,
  toCase,
} from "../../check/cases.js";
export { judge } from "../../check/judge.js";
export { failed, runTrial } from "../../check/trial.js";
export { init } from "../../solver/index.js";
export { caseRows } from "./case-rows.js";
