// What the core needs only once there is something to run. It is part of ../lazy.js.

export { init } from "../../solver/index.js";
export { checkAll, checkBatch, findingsOfEnd, record, tryOne } from "../core/jobs.js";
export { findFault } from "../fault/find.js";
export { adviceOnLanguage } from "../languages/signs.js";
export { readingsOf } from "./repair.js";
