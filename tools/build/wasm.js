// Rust to target/glue: the optimised wasm, its hex form, and its JavaScript glue.
import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { inRoot, run, runInstalled, say } from "../shell.js";
import { WASM_TARGET } from "./setup.js";

const compiled = inRoot("target", WASM_TARGET, "release/knight_probability.wasm");
const cargoOptions = ["--quiet", "--locked", "--target-dir", inRoot("target")];
/** The script-tag file has a wasm of its own, without these. */
const UNUSED_BY_ELEMENT = [
  ...["knight_probability", "exactProbability", "survivalGrid", "makeRoom"],
  ...["knightwalk_grid", "knightwalk_survival"],
];
/** @param {string} name */
const inGlue = (name) => inRoot("target/glue", name);

/** Panic messages name source files, which would give away the builder's home folder and mirror. */
function registryFolders() {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  return existsSync(sources) ? readdirSync(sources).map((name) => join(sources, name)) : [];
}

export async function compileRust() {
  say("Compiling the solver and wasm-bindgen (about a minute the first time)");
  // First, since it makes the folders that the flags name.
  await run("cargo", ["build", ...cargoOptions, "--profile", "tool", "--package", "bindgen"]);
  const flags = JSON.stringify(registryFolders().map((folder) => `--remap-path-prefix=${folder}=`));
  // Flags from the environment would replace ours, and silently turn SIMD off.
  const env = { ...process.env, RUSTFLAGS: undefined, CARGO_ENCODED_RUSTFLAGS: undefined };
  await run(
    "cargo",
    [
      ...["rustc", ...cargoOptions, "--lib", "--release", "--crate-type", "cdylib"],
      ...["--features", "npm-package"],
      ...["--target", WASM_TARGET, "--config", `target.${WASM_TARGET}.rustflags=${flags}`],
    ],
    { env },
  );
}

export async function writeGlue() {
  const inputs = [
    compiled,
    inRoot("tools/build/bindgen/src/main.rs"),
    fileURLToPath(import.meta.url),
    inRoot("package-lock.json"),
  ];
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(await readFile(input));
  const stamp = hash.digest("hex");
  if (existsSync(inGlue("stamp")) && (await readFile(inGlue("stamp"), "utf8")) === stamp) return;

  say("Optimising the wasm");
  await run(inRoot("target/tool/bindgen"), [compiled, inGlue("")]);
  const bound = inGlue("solver_bg.wasm");
  const unused = UNUSED_BY_ELEMENT.map((name) => `--remove-exports=${name}`);
  await optimise(bound, "element", unused);
  await optimise(bound, "solver", []);
  await writeElementGlue();
  await writeFile(inGlue("solver_hex.d.ts"), "declare const hex: string;\nexport default hex;\n");
  await writeFile(
    inGlue("solver_bg.d.ts"),
    'export * from "./solver.js";\nexport function __wbg_set_wasm(exports: object): void;\n',
  );
  await writeFile(inGlue("stamp"), stamp);
}

/**
 * Writes `<name>_bg.wasm`, and its hex form.
 *
 * @param {string} source
 * @param {string} name
 * @param {string[]} firstPasses
 */
async function optimise(source, name, firstPasses) {
  const wasm = inGlue(`${name}_bg.wasm`);
  const stripping = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  // Inlining a hop into its loop would leave a first long call in the engine's unoptimised code.
  const optimising = ["-O3", "--one-caller-inline-max-function-size", "100"];
  const passes = [...firstPasses, ...optimising, ...stripping];
  await runInstalled("binaryen/bin/wasm-opt", [source, ...passes, "-o", wasm]);
  await writeFile(inGlue(`${name}_hex.js`), `export default "${await readFile(wasm, "hex")}";\n`);
}

/** Only the part of the glue that the element's wasm has a use for, so that the bundler drops the rest. */
async function writeElementGlue() {
  const module = new WebAssembly.Module(await readFile(inGlue("element_bg.wasm")));
  const glue = await import(pathToFileURL(inGlue("solver_bg.js")).href);
  const crossing = [...WebAssembly.Module.imports(module), ...WebAssembly.Module.exports(module)];
  const names = [
    ...crossing.map(({ name }) => name).filter((name) => name in glue),
    ...["KnightWalk", "SurvivalGrids", "__wbg_set_wasm"],
  ];
  await writeFile(inGlue("element_bg.js"), `export { ${names} } from "./solver_bg.js";\n`);
}
