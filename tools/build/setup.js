// Installs what a fresh clone lacks.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { findProgram, inRoot, root, run, say } from "../shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export async function ensurePackages() {
  /** @param {string[]} path */
  const manifest = (...path) => JSON.parse(readFileSync(inRoot(...path, "package.json"), "utf8"));
  const complete = Object.entries(manifest().devDependencies).every(
    ([name, version]) =>
      existsSync(inRoot("node_modules", name, "package.json")) &&
      manifest("node_modules", name).version === version,
  );
  if (complete) return;
  say("Installing the npm packages");
  // Under `npm publish --dry-run`, this would inherit the dry run, and install nothing.
  const options = ["--ignore-scripts", "--include=dev", "--no-audit", "--no-fund", "--no-dry-run"];
  await run("npm", ["ci", ...options]);
}

export async function ensureRust() {
  if (!findProgram("cargo") || !findProgram("rustc")) {
    throw new Error(
      "Building knight-probability needs Rust, and cargo is not on PATH. Install it from https://rustup.rs and try again.",
    );
  }
  const query = ["--print", "target-libdir", "--target", WASM_TARGET];
  if (existsSync(execFileSync("rustc", query, { cwd: root, encoding: "utf8" }).trim())) return;
  if (!findProgram("rustup")) {
    throw new Error(`Rust lacks the ${WASM_TARGET} target. Install it the way you installed Rust.`);
  }
  say(`Adding Rust's ${WASM_TARGET} target`);
  await run("rustup", ["target", "add", WASM_TARGET]);
}
