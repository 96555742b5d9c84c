// www/ to dist/, the static site. Its files are named by their content, so that no page can meet
// a file of another release.
/** @import { Built } from "./bundle.js" */
import { createHash } from "node:crypto";
import { copyFile, cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { parse, posix } from "node:path";
import {
  PYODIDE_FILES,
  PYODIDE_VERSION,
} from "../../www/course/workbench/sandbox/pyodide-files.ts";
import { inRoot, say } from "../shell.js";
import { bundle, packagesOf } from "./bundle.js";
import { solutionsMarkup } from "./listing-markup.js";
import { writeNotices } from "./notices.js";
import { renderPage } from "./render-page.js";

/** Each stands alone. */
const SCRIPTS = {
  animation: "www/animation/page/animation.ts",
  code: "www/animation/page/code.ts",
};
/** The other pages, each with what it fetches later. */
const LAZY_MODULES = { problem: { figures: "www/course/lesson/figures/index.ts" }, practice: {} };
const PYTHON = `python/${PYODIDE_VERSION}/`;
const STYLES = {
  animation: "www/animation/page/animation.css",
  code: "www/animation/page/code.css",
  problem: "www/course/problem.css",
  practice: "www/course/practice.css",
  "no-script": "www/course/no-script.css",
};

/**
 * @param {string} source
 * @returns {Promise<[string, Built]>}
 */
async function copy(source, folder = "") {
  const content = await readFile(inRoot(source));
  const { base, name, ext } = parse(source);
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8).toUpperCase();
  const path = posix.join(folder, `${name}-${hash}${ext}`);
  await writeFile(inRoot("dist", path), content);
  return [base, { path, bytes: content.length }];
}

/**
 * The package's folder as it is. The pages load a copy of its entry that is named by its content.
 *
 * @param {Pick<Built, "imports" | "packages">} workbench
 * @returns {Promise<[string, Built][]>}
 */
async function copyWorkbench({ imports = [], packages }) {
  await cp(inRoot("pkg/workbench"), inRoot("dist/workbench"), { recursive: true });
  for (const file of PYODIDE_FILES)
    await cp(inRoot("node_modules/pyodide", file), inRoot("dist", PYTHON, file));
  const [name, entry] = await copy("pkg/workbench/knight-workbench.js", "workbench");
  return [
    [name, { ...entry, imports: imports.map((chunk) => `workbench/${chunk}`), packages }],
    ["python", { path: PYTHON, bytes: 0, packages: ["node_modules/pyodide"] }],
  ];
}

/** As it is written, but for the package's address: many hosts leave out a node_modules folder. */
async function copySmallPage() {
  const page = await readFile(inRoot("www/heatmap.html"), "utf8");
  await writeFile(
    inRoot("dist/heatmap.html"),
    page.replace('"./node_modules/knight-probability/pkg/', '"./pkg/'),
  );
  await copyFile(inRoot("www/heatmap.js"), inRoot("dist/heatmap.js"));
  for (const file of ["pkg/index.js", "pkg/wasm.js"]) await cp(inRoot(file), inRoot("dist", file));
}

/** @param {Pick<Built, "imports" | "packages">} workbench */
export async function buildSite(workbench) {
  say("Writing dist/");
  const dist = inRoot("dist");
  await rm(dist, { recursive: true, force: true });
  await mkdir(dist);
  const built = await Promise.all([
    copyWorkbench(workbench),
    bundle(dist, SCRIPTS, { define: { SOLUTIONS_MARKUP: JSON.stringify(solutionsMarkup()) } }),
    bundle(dist, STYLES),
    Promise.all(["www/shared/favicon.svg", "pkg/knight-walk.min.js"].map((file) => copy(file))),
  ]);
  await copySmallPage();
  // For the pages of hosts.
  await copyFile(inRoot("pkg/knight-walk.min.js"), inRoot("dist/knight-walk.min.js"));
  /**
   * @param {string} page
   * @param {[string, Built][]} own
   */
  const writePage = (page, own = []) =>
    writeFile(
      inRoot("dist", posix.basename(page)),
      renderPage(page, Object.fromEntries([...built.flat(), ...own])),
    );
  await writePage("animation/index.html");
  const packages = packagesOf(built.flat());
  // Each page's modules are split by themselves. So the page has already loaded all that a lazy module
  // imports: a retry gives that module a new address, but not its imports.
  for (const [name, lazy] of Object.entries(LAZY_MODULES)) {
    const modules = { [name]: `www/course/${name}.ts`, ...lazy };
    const own = await bundle(dist, modules, { format: "esm", splitting: true });
    await writePage(`course/${name}.html`, own);
    packages.push(...packagesOf(own));
  }
  writeNotices(dist, packages);
}
