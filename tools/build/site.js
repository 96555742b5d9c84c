// www/ to dist/, the static site. Its files are named by their content, so that no page can meet
// a file of another release.
import { createHash } from "node:crypto";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, parse, posix } from "node:path";
import { build } from "esbuild";
import { PYODIDE_FILES } from "../../www/practice/languages/python/pyodide-files.js";
import { inRoot, say } from "../shell.js";
import { bundling } from "./bundling.js";
import { solutionsMarkup } from "./listing-markup.js";
import { renderPage } from "./render-page.js";
import { recordTraces } from "./traces.js";

/** Where a file is in dist/, and the chunks that it imports. @typedef {{ path: string, bytes: number, imports?: string[] }} Built */

/** Each stands alone. */
const SCRIPTS = {
  animation: "www/site/animation.js",
  code: "www/site/code.js",
  "javascript-worker": "www/practice/languages/javascript/worker.js",
  "python-worker": "www/practice/languages/python/worker.js",
};
const STYLES = {
  animation: "www/site/animation.css",
  code: "www/site/code.css",
  problem: "www/site/problem.css",
  practice: "www/site/practice.css",
  "no-script": "www/site/no-script.css",
};
/** Fetched when first needed. A retry gives these a new address, but not their imports. */
const LAZY = {
  checker: "www/practice/run/checker.js",
  "code-mirror": "www/practice/editor/code-mirror.js",
};

/** @param {Record<string, string>} entryPoints @param {import("esbuild").BuildOptions} [options] @returns {Promise<[string, Built][]>} */
async function bundle(entryPoints, options) {
  const { metafile } = await build({
    ...bundling,
    ...options,
    entryPoints,
    entryNames: "[name]-[hash]",
    outdir: inRoot("dist"),
    minify: true,
    metafile: true,
  });
  const outputs = Object.entries(metafile.outputs).filter(([, { entryPoint }]) => entryPoint);
  return outputs.map(([file, { bytes, imports }]) => [
    basename(file).replace(/-\w+\./, "."),
    { path: basename(file), bytes, imports: imports.map(({ path }) => basename(path)) },
  ]);
}

/** @param {string} source @returns {Promise<[string, Built]>} */
async function copy(source, folder = "") {
  const content = await readFile(inRoot(source));
  const { base, name, ext } = parse(source);
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8).toUpperCase();
  const path = posix.join(folder, `${name}-${hash}${ext}`);
  await writeFile(inRoot("dist", path), content);
  return [base, { path, bytes: content.length }];
}

export async function buildSite() {
  say("Writing dist/");
  await rm(inRoot("dist"), { recursive: true, force: true });
  await mkdir(inRoot("dist/python"), { recursive: true });
  const built = await Promise.all([
    bundle(SCRIPTS, { define: { SOLUTIONS_MARKUP: JSON.stringify(solutionsMarkup()) } }),
    bundle(STYLES),
    Promise.all(
      ["www/site/favicon.svg", "pkg/knight-walk.min.js", await recordTraces()].map((file) =>
        copy(file),
      ),
    ),
    Promise.all(PYODIDE_FILES.map((file) => copy(`node_modules/pyodide/${file}`, "python"))),
  ]);
  // For the pages of hosts.
  await copyFile(inRoot("pkg/knight-walk.min.js"), inRoot("dist/knight-walk.min.js"));
  /** @param {string} page @param {[string, Built][]} own */
  const writePage = (page, own = []) =>
    writeFile(
      inRoot("dist", page),
      renderPage(page, Object.fromEntries([...built.flat(), ...own])),
    );
  await writePage("index.html");
  // Each page's modules are split by themselves. So the wasm comes once, and the page has already
  // loaded all that its lazy files import.
  for (const name of ["problem", "practice"]) {
    const modules = { [name]: `www/site/${name}.js`, ...LAZY };
    await writePage(`${name}.html`, await bundle(modules, { format: "esm", splitting: true }));
  }
}
