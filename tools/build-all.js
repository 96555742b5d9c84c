// The build steps in order. Those that need npm packages are imported once these are installed.
import { compileRust, writeGlue } from "./build-wasm.js";
import { ensurePackages, ensureRust } from "./setup.js";

export async function buildAll({ site = true } = {}) {
  await ensureRust();
  await Promise.all([ensurePackages(), compileRust()]);
  await writeGlue();
  await (await import("./build-package.js")).buildPackage();
  if (site) await (await import("./build-site.js")).buildSite();
}
