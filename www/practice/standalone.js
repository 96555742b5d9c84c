// pkg/workbench/knight-workbench.js, which finds its other files from its own address.
import { defineWorkbench } from "./index.js";

// @ts-expect-error: the build defines this.
defineWorkbench(WORKBENCH_FILES, import.meta.url);
