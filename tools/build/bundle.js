// Bundles into files that are named by their content, so that no page meets one of another release.
import { basename } from "node:path";
import { build } from "esbuild";
import { bundling } from "./bundling.js";

/**
 * Where a file is in its folder, and the chunks that it imports.
 *
 * @typedef {{ path: string, bytes: number, imports?: string[] }} Built
 */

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
  const outputs = Object.entries(metafile.outputs).filter(([, { entryPoint }]) => entryPoint);
  return outputs.map(([file, { bytes, imports }]) => [
    basename(file).replace(/-\w+\./, "."),
    { path: basename(file), bytes, imports: imports.map(({ path }) => basename(path)) },
  ]);
}
