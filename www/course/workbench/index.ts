// pkg/workbench/knight-workbench.ts, which finds its other files from its own address.

import { KnightWorkbenchElement } from "./knight-workbench.ts";
import { locateFiles } from "./sandbox/files.ts";

// @ts-expect-error: the build fills this in.
locateFiles(WORKBENCH_FILES, import.meta.url);
// A page may load this twice.
if (!customElements.get("knight-workbench"))
  customElements.define("knight-workbench", KnightWorkbenchElement);
