// Bundles into files that are named by their content, so that no page meets one of another release.
import { readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";
import { minify } from "terser";
import { inRoot } from "../shell.js";
import { bundling } from "./bundling.js";
import { packagesIn } from "./notices.js";

/**
 * @typedef {object} Built
 * @property {string} path Where it is in its folder.
 * @property {number} bytes
 * @property {string[]} [imports] The chunks that it imports.
 * @property {string[]} [packages] The npm packages that its build holds.
 */

/** @param {[string, Partial<Built>][]} built */
export const packagesOf = (built) => built.flatMap(([, { packages = [] }]) => packages);

/**
 * Pages wait for the modules that are split, and a second minifier saves 2% of them.
 *
 * @param {string} file
 */
async function minifyAgain(file) {
  const format = { ascii_only: true, comments: false };
  const { code } = await minify(await readFile(inRoot(file), "utf8"), {
    module: true,
    ecma: 2020,
    format,
  });
  await writeFile(inRoot(file), `${code}\n`);
}

/**
 * @param {string} outdir
 * @param {Record<string, string>} entryPoints
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {Promise<[string, Built][]>}
 */
export async function bundle(outdir, entryPoints, options) {
  const { metafile } = await build({
    ...bundling,
    entryPoints,
    entryNames: "[name]-[hash]",
    outdir,
    minify: true,
    ...options,
    metafile: true,
  });
  if (options?.splitting) await Promise.all(Object.keys(metafile.outputs).map(minifyAgain));
  // With splitting, an entry's code is in shared chunks too.
  const packages = Object.values(metafile.outputs).flatMap(packagesIn);
  const outputs = Object.entries(metafile.outputs).filter(([, { entryPoint }]) => entryPoint);
  return outputs.map(([file, { bytes, imports }]) => [
    basename(file).replace(/-\w+\./, "."),
    { path: basename(file), bytes, imports: imports.map(({ path }) => basename(path)), packages },
  ]);
}
