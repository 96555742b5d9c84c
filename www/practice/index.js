// The workbench's entry.
import { locateFiles } from "./delivery/files.js";
import { KnightWorkbenchElement } from "./element/knight-workbench.js";

/**
 * @param {import("./delivery/files.js").Files} files As the build lists them.
 * @param {string} base What their paths are relative to.
 */
export function defineWorkbench(files, base) {
  locateFiles(files, base);
  // A page may load this twice.
  if (!customElements.get("knight-workbench"))
    customElements.define("knight-workbench", KnightWorkbenchElement);
}
