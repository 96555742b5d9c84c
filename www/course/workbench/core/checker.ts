// What the core needs only once there is something to run. It is part of ../lazy.ts.

export { init } from "../../../solver/index.ts";
export { readingsOf } from "../languages/repair.ts";
export { adviceOnLanguage } from "../languages/signs.ts";
export { findFault } from "./find.ts";
export { checkAll, checkBatch, findingsOfEnd, record, tryOne } from "./jobs.ts";
