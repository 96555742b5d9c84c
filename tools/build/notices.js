// Writes NOTICES.txt: the licence of each dependency that a folder of the build really holds.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inRoot, root } from "../shell.js";
import { WASM_TARGET } from "./setup.js";
import { noticeOf, RUST_LIBRARY, standardNotices } from "./standard-notices.js";

/**
 * @typedef {object} Dependency
 * @property {string} name
 * @property {string} version
 * @property {string} folder
 */
/**
 * @typedef {object} Notice
 * @property {string} title
 * @property {string} text
 */

export const NOTICES = "NOTICES.txt";
const RULE = "=".repeat(80);

/**
 * The folders of the npm packages that have code in a bundle.
 *
 * @param {import("esbuild").Metafile["outputs"][string]} output
 */
export const packagesIn = ({ inputs }) =>
  Object.keys(inputs)
    .filter((file) => inputs[file].bytesInOutput > 0)
    .flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);

/**
 * The crates that the wasm is linked from. Macros and build scripts leave no code of their own.
 *
 * @returns {Dependency[]}
 */
function linkedCrates() {
  const query = ["metadata", "--quiet", "--locked", "--all-features", "--format-version=1"];
  const json = execFileSync("cargo", [...query, "--filter-platform", WASM_TARGET], {
    cwd: root,
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  /**
   * @type {{
   *   packages: { id: string, name: string, version: string, manifest_path: string, targets: { kind: string[] }[] }[],
   *   resolve: { root: string, nodes: { id: string, deps: { pkg: string, dep_kinds: { kind: string | null }[] }[] }[] },
   * }}
   */
  const { packages, resolve } = JSON.parse(json);
  const libraries = packages.filter(({ targets }) => !targets[0].kind.includes("proc-macro"));
  const reached = new Set([resolve.root]);
  for (const id of reached) {
    for (const { pkg, dep_kinds } of resolve.nodes.find((node) => node.id === id)?.deps ?? []) {
      const isOrdinary = dep_kinds.some(({ kind }) => kind === null);
      if (isOrdinary && libraries.some((library) => library.id === pkg)) reached.add(pkg);
    }
  }
  return libraries
    .filter(({ id }) => reached.has(id) && id !== resolve.root)
    .map(({ name, version, manifest_path }) => ({ name, version, folder: dirname(manifest_path) }));
}

/**
 * @param {Dependency} dependency
 * @returns {Notice[]}
 */
export function noticesOf({ name, version, folder }) {
  const title = `${name} ${version}`;
  const own = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => ({ title, text: readFileSync(join(folder, file), "utf8").trim() }))
    .filter(({ text }) => text);
  const notices = own.length > 0 ? own : standardNotices(name, version);
  if (notices.length > 0) return notices;
  throw new Error(
    `${title} is bundled, and has no licence text. Name its licence in tools/build/standard-notices.js, or do without it.`,
  );
}

/** @type {Dependency[] | undefined} */
let crates;

/**
 * @param {string} folder It holds the wasm, as each of the build's folders does.
 * @param {string[]} packages The folders of its npm packages, from the root.
 */
export function writeNotices(folder, packages) {
  crates ??= linkedCrates();
  const fromNpm = [...new Set(packages)].sort().map((path) => {
    const { name, version } = JSON.parse(readFileSync(inRoot(path, "package.json"), "utf8"));
    return { name, version, folder: inRoot(path) };
  });
  const notices = [
    { title: "knight-probability", text: readFileSync(inRoot("LICENSE"), "utf8").trim() },
    ...[...crates, ...fromNpm].flatMap(noticesOf),
    ...RUST_LIBRARY.map(noticeOf),
  ];
  // Many share a text, which then stands once.
  const sections = [...new Set(notices.map(({ text }) => text))].map((shared) => {
    const titles = notices.filter(({ text }) => text === shared).map(({ title }) => title);
    return [RULE, ...titles, RULE, "", shared].join("\n");
  });
  const opening = "The licences of knight-probability, and of the software that is built into it.";
  writeFileSync(join(folder, NOTICES), `${[opening, ...sections].join("\n\n")}\n`);
}
