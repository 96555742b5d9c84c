import { buildAll } from "./build/all.js";
import { WASM_TARGET } from "./build/setup.js";
import { command, run, runInstalled, say } from "./shell.js";

const CARGO_OPTIONS = ["--quiet", "--locked", "--profile", "tool"];

/** @param {string[]} scope */
const clippy = (...scope) =>
  run("cargo", ["clippy", ...CARGO_OPTIONS, ...scope, "--", "-Dwarnings"]);

await command(async () => {
  // The type checker reads the generated glue.
  await buildAll({ site: false });
  say("Checking the Rust");
  await run("cargo", ["fmt", "--all", "--check"]);
  await run("rustfmt", ["--check", "www/listings/forward.rs"]);
  await clippy("--all-targets");
  await clippy("--all-targets", "--all-features", "--target", WASM_TARGET);
  await clippy("--target", WASM_TARGET);
  await clippy("--no-default-features", "--target", WASM_TARGET);
  // `cargo clippy` would compile the helpers' many dependencies a second time, only to check them.
  const env = {
    ...process.env,
    RUSTC_WORKSPACE_WRAPPER: "clippy-driver",
    CLIPPY_ARGS: "-Dwarnings",
  };
  for (const helper of ["bindgen", "test-runner"])
    await run("cargo", ["build", ...CARGO_OPTIONS, "--package", helper], { env });
  say("Checking the JavaScript");
  await runInstalled("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
  await runInstalled("typescript/bin/tsc", []);
});
