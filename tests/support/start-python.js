// The page's Python harness, in Node.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { inRoot } from "../../tools/shell.js";
import { LOADING_MODULES } from "../../www/course/source/python/modules.ts";
import { startHarness } from "../../www/course/workbench/languages/python/harness.ts";

const folder = inRoot("www/course/workbench/languages/python");

const ownModules = Object.fromEntries(
  readdirSync(folder)
    .filter((file) => file.endsWith(".py"))
    .map((file) => [file.slice(0, -3), readFileSync(join(folder, file), "utf8")]),
);

export async function startPython(print) {
  const python = await loadPyodide({ stdin: () => null });
  const harness = startHarness(python, { ...LOADING_MODULES, ...ownModules }, print, () => {});
  return { ...harness, python };
}
