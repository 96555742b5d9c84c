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
 * A second minifier saves 2% of the gzipped size. Its output is ASCII, which reads the same in a page
 * of any encoding.
 *
 * @param {string} bundled
 * @param {boolean} isModule
 */
export async function minifyAgain(bundled, isModule) {
  const format = { ascii_only: true, comments: false };
  const { code = "" } = await minify(bundled, { module: isModule, ecma: 2020, format });
  // Gzip does 0.8 KB better when the wasm's hex follows the code than when it interrupts it.
  const [hex] = code.match(/"0061736d\w+"/) ?? [];
  return hex ? `${code.replace(hex, "wasmHex()")};function wasmHex(){return${hex}}` : code;
}

/** @param {string} file */
async function minifyModule(file) {
  const code = await minifyAgain(await readFile(inRoot(file), "utf8"), true);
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
  // Pages wait for the modules that are split, so those are worth the second minifier's time.
  if (options?.splitting) await Promise.all(Object.keys(metafile.outputs).map(minifyModule));
  // With splitting, an entry's code is in shared chunks too.
  const packages = Object.values(metafile.outputs).flatMap(packagesIn);
  const outputs = Object.entries(metafile.outputs).filter(([, { entryPoint }]) => entryPoint);
  return outputs.map(([file, { bytes, imports }]) => [
    basename(file).replace(/-\w+\./, "."),
    { path: basename(file), bytes, imports: imports.map(({ path }) => basename(path)), packages },
  ]);
}
