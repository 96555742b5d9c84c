// The crate as Rust users take it. The commands and the code are those of docs/rust.md.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { findProgram, inRoot, root } from "../../tools/shell.js";
import { exampleUnder } from "../support/examples.js";
import { cloneInto } from "../support/working-tree.js";

const scratch = mkdtempSync(join(tmpdir(), "knight-crate-"));
after(() => rmSync(scratch, { recursive: true }));
const clone = cloneInto(join(scratch, "knight-probability"));

// wasm-pack finds wasm-bindgen and wasm-opt here, which it would otherwise download.
const programs = [inRoot("target/tool"), inRoot("node_modules/.bin")];
// No build folder is shared: with a cdylib, each copy of the crate would overwrite the same files.
const env = { ...process.env, PATH: [...programs, process.env.PATH].join(delimiter) };
const sh = (cwd, script) =>
  execFileSync("sh", ["-ec", script], { cwd, env, encoding: "utf8", stdio: "pipe" });
const example = (heading, language) => exampleUnder("docs/rust.md", heading, language);

function projectWith(name, files) {
  const folder = join(scratch, name);
  mkdirSync(join(folder, "src"), { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}
const manifest = (rest) => `[package]\nname = "user"\nedition = "2024"\n${rest}`;

test("the docs' program prints what it says", () => {
  const code = example("From Rust", "rust");
  const project = projectWith("native", {
    "Cargo.toml": manifest(example("From Rust", "toml")),
    "src/main.rs": code,
  });
  const promised = [...code.matchAll(/println.*\/\/ (.*)/g)].flatMap(([, text]) =>
    text.split(", then "),
  );
  assert.deepEqual(sh(project, "cargo run --quiet").trim().split("\n"), promised);
});

test("without default features, a wasm program has only its own exports", async () => {
  const project = projectWith("wasm", {
    "Cargo.toml": manifest(
      `[lib]\ncrate-type = ["cdylib"]\n${example("In your own wasm", "toml")}`,
    ),
    "src/lib.rs": `#[unsafe(no_mangle)]
      extern "C" fn corner(k: u32) -> f64 { knight_probability::knight_probability(3, k, 0, 0).unwrap() }`,
  });
  sh(project, "cargo build --quiet --target wasm32-unknown-unknown");
  const wasm = readFileSync(join(project, "target/wasm32-unknown-unknown/debug/user.wasm"));
  const { exports } = (await WebAssembly.instantiate(wasm)).instance;
  const functions = Object.keys(exports).filter((name) => typeof exports[name] === "function");
  assert.deepEqual([functions, exports.corner(2)], [["corner"], 0.0625]);
});

test("cargo publish --dry-run passes, and packs none of the site", () => {
  sh(clone, "cargo publish --dry-run --locked");
  assert.doesNotMatch(sh(clone, "cargo package --list"), /^(www|tools)/m);
});

const skip = !findProgram("wasm-pack") && "needs wasm-pack";

test("wasm-pack gives a working, typed module, and leaves our pkg/ as it was", { skip }, () => {
  sh(root, "cargo build --quiet --locked --profile tool --package test-runner");
  cpSync(inRoot("pkg"), join(clone, "pkg"), { recursive: true });
  sh(clone, `${example("With wasm-pack", "sh").trim()} --mode no-install`);
  const code = example("With wasm-pack", "js");
  writeFileSync(join(clone, "use.js"), code);
  const promised = [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, text]) => text);
  assert.deepEqual(sh(clone, "node use.js").trim().split("\n"), promised);

  // With no --out-dir, it writes into pkg/.
  sh(clone, "wasm-pack build --mode no-install");
  assert.doesNotMatch(sh(clone, `diff -rq ${inRoot("pkg")} pkg || true`), /differ|Only in \//);
  const types = readFileSync(join(clone, "pkg/knight_probability.d.ts"), "utf8");
  assert.match(
    types,
    /knight_probability\(n: number, k: number, row: number, column: number\): number/,
  );
  assert.match(types, /step\(\): Float64Array \| undefined/);
  assert.doesNotMatch(types, /: any\b/);
});
