// Where the workbench's large parts are. Each is fetched when it is needed.

import { lazyImport } from "../../../shared/lazy-import.js";

/**
 * Where the build has put each file, by its name. Pyodide's have no path, since the host serves them.
 *
 * @typedef {Record<string, { path?: string, bytes: number }>} Files
 */

/** @type {Files} */
let files = {};
let base = "";

/**
 * @param {Files} built
 * @param {string} address What their paths are relative to.
 */
export function locateFiles(built, address) {
  files = built;
  base = address;
}

/** @param {string} path */
export const besideScript = (path) => new URL(path, base).href;

/** @param {string} name */
export const urlOf = (name) => besideScript(`${files[name].path}`);

/** @param {string[]} names */
export const bytesOf = (names) => names.reduce((total, name) => total + files[name].bytes, 0);

/** @param {string} name */
const loader = (name) => lazyImport(name, () => urlOf(name));

/** @type {() => Promise<typeof import("../lazy.js")>} */
export const loadChecker = loader("checker.js");
/** @type {() => Promise<typeof import("../panels/code-mirror.js")>} */
export const loadCodeMirror = loader("code-mirror.js");
