// pkg/workbench/knight-workbench.js, which finds its other files from its own address.

import { KnightWorkbenchElement } from "./knight-workbench.js";
import { locateFiles } from "./sandbox/files.js";

// @ts-expect-error: the build fills this in.
locateFiles(WORKBENCH_FILES, import.meta.url);
// A page may load this twice.
if (!customElements.get("knight-workbench"))
  customElements.define("knight-workbench", KnightWorkbenchElement);
