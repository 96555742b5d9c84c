// The workbench's files, for the site and for pkg/workbench/.
import { readFile, stat, writeFile } from "node:fs/promises";
import {
  PYODIDE_FILES,
  PYODIDE_VERSION,
} from "../../www/practice/languages/python/pyodide-files.js";
import { inRoot } from "../shell.js";
import { bundle, listFiles, packagesOf } from "./bundle.js";
import { writeNotices } from "./notices.js";

const WORKERS = {
  "javascript-worker": "www/practice/languages/javascript/worker.js",
  "typescript-worker": "www/practice/languages/javascript/stripping-worker.js",
  "python-worker": "www/practice/languages/python/worker.js",
};
/** A page that has the wasm already bundles this with its own script, so as to share it. */
export const CHECKER = { checker: "www/practice/lazy.js" };

/**
 * The parts that import nothing, and so serve any page.
 *
 * @param {string} folder
 */
export async function bundleWorkbenchParts(folder) {
  const editor = { "code-mirror": "www/practice/element/panels/code-mirror.js" };
  const built = [bundle(folder, WORKERS), bundle(folder, editor, { format: "esm" })];
  return (await Promise.all(built)).flat();
}

export async function buildWorkbench() {
  const folder = inRoot("pkg/workbench");
  const { version } = JSON.parse(
    await readFile(inRoot("node_modules/pyodide/package.json"), "utf8"),
  );
  if (version !== PYODIDE_VERSION)
    throw new Error(
      `Pyodide ${version} is installed, but pyodide-files.js names ${PYODIDE_VERSION}.`,
    );

  const parts = await Promise.all([
    bundleWorkbenchParts(folder),
    bundle(folder, CHECKER, { format: "esm" }),
    // The host serves these, so they have a size and no path.
    Promise.all(
      PYODIDE_FILES.map(async (name) => {
        const { size } = await stat(inRoot("node_modules/pyodide", name));
        return /** @type {[string, { bytes: number }]} */ ([name, { bytes: size }]);
      }),
    ),
  ]);
  const entry = await bundle(
    folder,
    { "knight-workbench": "www/practice/standalone.js" },
    {
      format: "esm",
      entryNames: "[name]",
      define: { WORKBENCH_FILES: listFiles(Object.fromEntries(parts.flat())) },
    },
  );
  writeNotices(folder, packagesOf([...parts.flat(), ...entry]));
  const types = await readFile(inRoot("www/types/workbench.d.ts"), "utf8");
  await writeFile(
    `${folder}/knight-workbench.d.ts`,
    types.replace('"./check.js"', '"knight-probability/check"'),
  );
}
