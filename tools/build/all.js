// The build steps in order. Those that need npm packages are imported once these are installed.

import { ensurePackages, ensureRust } from "./setup.js";
import { compileRust, writeGlue } from "./wasm.js";

export async function buildAll({ site = true } = {}) {
  await ensureRust();
  await Promise.all([ensurePackages(), compileRust()]);
  await writeGlue();
  await import("../typescript.js");
  const workbench = await (await import("./package.js")).buildPackage();
  if (site) await (await import("./site.js")).buildSite(workbench);
}
