// www/course/workbench/ to pkg/workbench/. This is its only build: the site serves a copy.
/** @import { Built } from "./bundle.js" */
import { readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  PYODIDE_FILES,
  PYODIDE_VERSION,
} from "../../www/course/workbench/sandbox/pyodide-files.ts";
import { inRoot } from "../shell.js";
import { bundle, packagesOf } from "./bundle.js";
import { writeNotices } from "./notices.js";

const FOLDER = inRoot("pkg/workbench");
const ENTRY = "knight-workbench.js";
/** Each runs in a realm of its own. */
const SCRIPTS = {
  "seal-frame": "www/course/workbench/sandbox/seal-frame.ts",
  "javascript-worker": "www/course/workbench/languages/javascript/worker.ts",
  "typescript-worker": "www/course/workbench/languages/javascript/stripping-worker.ts",
  "python-worker": "www/course/workbench/languages/python/worker.ts",
};
/**
 * These are split together, so that a class or a table that both use exists once. The page has then
 * loaded all that the checker imports: a retry gives the checker a new address, but not its imports.
 */
const CORE = {
  "knight-workbench": "www/course/workbench/index.ts",
  checker: "www/course/workbench/lazy.ts",
};
/** It shares no object with the rest. */
const EDITOR = { "code-mirror": "www/course/workbench/panels/code-mirror.ts" };

/** The host serves these, so they have a size and no path. */
async function pyodideFiles() {
  const folder = inRoot("node_modules/pyodide");
  const { version } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  if (version !== PYODIDE_VERSION)
    throw new Error(
      `Pyodide ${version} is installed, but pyodide-files.ts names ${PYODIDE_VERSION}.`,
    );
  return Promise.all(
    PYODIDE_FILES.map(async (name) => [name, { bytes: (await stat(join(folder, name))).size }]),
  );
}

/**
 * Gives the entry the name that hosts link to, and the names of the other files, which are known only now.
 *
 * @param {Built} entry
 * @param {Record<string, Partial<Built>>} files
 */
async function finishEntry({ path }, files) {
  const list = JSON.stringify(files, ["path", "bytes", ...Object.keys(files)]);
  const bundled = await readFile(join(FOLDER, path), "utf8");
  await writeFile(join(FOLDER, ENTRY), bundled.replace("WORKBENCH_FILES", list));
  await rm(join(FOLDER, path));
}

/** Gives the chunks that its entry imports, and the npm packages that it holds. */
export async function buildWorkbench() {
  const python = await pyodideFiles();
  const built = await Promise.all([
    bundle(FOLDER, SCRIPTS),
    bundle(FOLDER, CORE, { format: "esm", splitting: true }),
    bundle(FOLDER, EDITOR, { format: "esm" }),
  ]);
  const { [ENTRY]: entry, ...parts } = Object.fromEntries(built.flat());
  await finishEntry(entry, { ...parts, ...Object.fromEntries(python) });
  const packages = packagesOf(built.flat());
  // A host puts Pyodide in this folder, and its own package has no licence file.
  writeNotices(FOLDER, [...packages, "node_modules/pyodide"]);
  const types = await readFile(inRoot("www/types/workbench.d.ts"), "utf8");
  await writeFile(
    join(FOLDER, "knight-workbench.d.ts"),
    types.replace('"./check.js"', '"knight-probability/check"'),
  );
  return { imports: entry.imports, packages };
}
