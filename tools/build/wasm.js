// Rust to target/glue: the optimised wasm, its hex form, and its JavaScript glue.
import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inRoot, run, runInstalled, say } from "../shell.js";
import { WASM_TARGET } from "./setup.js";

const compiled = inRoot("target", WASM_TARGET, "release/knight_probability.wasm");
const cargoOptions = ["--quiet", "--locked", "--target-dir", inRoot("target")];
/**
 * The hot loops are written in SIMD, and inlined by hand. Elsewhere, vectorising, unrolling and
 * eager inlining gain no speed, and add 1.3 KB gzipped. A lower `opt-level` would slow the answer.
 */
const LESS_CODE = [
  "-Cno-vectorize-loops",
  "-Cllvm-args=-unroll-runtime=false -unroll-allow-partial=false -inline-threshold=100",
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
  const remapping = registryFolders().map((folder) => `--remap-path-prefix=${folder}=`);
  const flags = JSON.stringify([...remapping, ...LESS_CODE]);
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
  const wasm = inGlue("solver_bg.wasm");
  const stripping = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  // Inlining a hop into its loop would leave a first long call in the engine's unoptimised code.
  const optimising = ["-O3", "--one-caller-inline-max-function-size", "100"];
  await runInstalled("binaryen/bin/wasm-opt", [wasm, ...optimising, ...stripping, "-o", wasm]);
  await writeFile(inGlue("solver_hex.js"), `export default "${await readFile(wasm, "hex")}";\n`);
  await writeFile(inGlue("solver_hex.d.ts"), "declare const hex: string;\nexport default hex;\n");
  await writeFile(
    inGlue("solver_bg.d.ts"),
    'export * from "./solver.js";\nexport function __wbg_set_wasm(exports: object): void;\n',
  );
  await writeFile(inGlue("stamp"), stamp);
}
