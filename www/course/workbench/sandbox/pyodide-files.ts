/** The one that the harness is tested with. The build checks that it is the one installed. */
export const PYODIDE_VERSION = "314.0.8";

/** What the page fetches of the npm package, and hands to the worker. */
export const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];
