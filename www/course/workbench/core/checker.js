// What the core needs only once there is something to run. It is part of ../lazy.js.

export { init } from "../../../solver/index.js";
export { readingsOf } from "../languages/repair.js";
export { adviceOnLanguage } from "../languages/signs.js";
export { findFault } from "./find.js";
export { checkAll, checkBatch, findingsOfEnd, record, tryOne } from "./jobs.js";
