// The crate as Rust users take it. The commands and the code are those of docs/rust.md.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after, test } from "node:test";
import { knight_probability } from "knight-probability";
import { serve } from "../../tools/serve.js";
import { findProgram, inRoot, root } from "../../tools/shell.js";
import { engineTest } from "../support/browser.js";
import { exampleUnder, promisedBy } from "../support/examples.js";
import { assertSolverTestsPass } from "../support/solver-tests.js";
import { cloneInto } from "../support/working-tree.js";

const scratch = mkdtempSync(join(tmpdir(), "knight-crate-"));
after(() => rmSync(scratch, { recursive: true }));
const clone = cloneInto(join(scratch, "knight-probability"));

// wasm-pack finds wasm-bindgen and wasm-opt here, which it would otherwise download.
const programs = [inRoot("target/tool"), inRoot("node_modules/.bin")];
// No build folder is shared: with a cdylib, each copy of the crate would overwrite the same files.
const env = { ...process.env, PATH: [...programs, process.env.PATH].join(delimiter) };
const { OLD_CARGO, NEW_NODE } = process.env;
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
  assert.deepEqual(sh(project, "cargo run --quiet").trim().split("\n"), promisedBy(code));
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

test("the oldest Rust that the crate claims builds it, for this machine and for wasm", {
  skip: !OLD_CARGO && "needs OLD_CARGO, the path of that Rust's cargo",
}, () => {
  const [, claimed] = readFileSync(inRoot("Cargo.toml"), "utf8").match(/rust-version = "(.*)"/);
  const output = sh(
    clone,
    `export PATH="${dirname(OLD_CARGO)}:$PATH" CARGO_TARGET_DIR=target/oldest
    cargo build --quiet --locked
    cargo build --quiet --locked --all-features --target wasm32-unknown-unknown
    rustc --version`,
  );
  assert.ok(output.startsWith(`rustc ${claimed}.`), output);
});

// In CI, a missing wasm-pack fails these tests.
const skip = !process.env.CI && !findProgram("wasm-pack") && "needs wasm-pack";

/** Runs the docs' commands, with the wasm-bindgen of Cargo.lock in place of a download. */
function withWasmPack(commands) {
  sh(root, "cargo build --quiet --locked --profile tool --package test-runner");
  return sh(clone, commands.replace(/^wasm-pack (build|test)/gm, "$& --mode no-install"));
}

test("wasm-pack gives a module that passes the npm package's tests", { skip }, () => {
  withWasmPack(example("With wasm-pack", "sh"));
  const code = example("With wasm-pack", "js");
  writeFileSync(join(clone, "use.js"), code);
  assert.deepEqual(sh(clone, "node use.js").trim().split("\n"), promisedBy(code));

  const project = projectWith("from-wasm-pack", { "package.json": '{ "type": "module" }' });
  const copy = (from, to) => cpSync(from, join(project, to), { recursive: true });
  copy(join(clone, "target/wasm-pack"), "node_modules/knight-probability");
  for (const folder of ["tests/solver", "tests/support"]) copy(inRoot(folder), folder);
  for (const node of [process.execPath, NEW_NODE].filter(Boolean))
    assertSolverTestsPass(node, join(project, "tests/solver"));

  for (const [file, target] of Object.entries({
    "solver-types.ts": "es2020",
    "helpers.ts": "esnext",
  })) {
    copy(inRoot("tests/package/consumer", file), file);
    assert.equal(
      sh(project, `tsc --noEmit --strict --module nodenext --target ${target} ${file}`),
      "",
    );
  }

  // Vue leaves an object with a tag unproxied.
  const tag =
    'Object.prototype.toString.call(new (require("knight-probability").KnightWalk)(1, 0, 0, 0))';
  assert.equal(sh(project, `node -p '${tag}'`), "[object KnightWalk]\n");
});

test("with no --out-dir, wasm-pack leaves our files in pkg/ as they were", { skip }, () => {
  cpSync(inRoot("pkg"), join(clone, "pkg"), { recursive: true });
  withWasmPack("wasm-pack build");
  assert.doesNotMatch(sh(clone, `diff -rq ${inRoot("pkg")} pkg || true`), /differ|Only in \//);
  assert.doesNotMatch(readFileSync(join(clone, "pkg/knight_probability.d.ts"), "utf8"), /: any\b/);
});

test("wasm-pack test --node runs the binding's tests", { skip }, () =>
  assert.match(withWasmPack("wasm-pack test --node"), /test a_walk_steps_and_seeks \.\.\. ok/),
);

engineTest(
  "the small page plays on wasm-pack's build for the web, with only its import map changed",
  async ({ open }) => {
    const heading = "The small page on that build";
    withWasmPack(example(heading, "sh"));
    const file = join(clone, "target/web/heatmap.html");
    const importMap = /<script type="importmap">.*?<\/script>/;
    writeFileSync(file, readFileSync(file, "utf8").replace(importMap, example(heading, "html")));

    const { server, url } = await serve(dirname(file), 0);
    after(() => server.close().closeAllConnections());
    const page = await open(`${url}heatmap.html`);
    const survival = await page.waitForFunction(
      () => document.forms[0].hop.value === "2 of 10" && document.forms[0].survival.value,
    );
    assert.equal(Number(await survival.jsonValue()), knight_probability(8, 2, 2, 2));
  },
  skip,
);
