// What npm does with a clone that has never been built.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { inRoot } from "../../tools/shell.js";
import { cloneInto, SHARING_BUILDS } from "../support/working-tree.js";

const scratch = mkdtempSync(join(tmpdir(), "knight-clone-"));
after(() => rmSync(scratch, { recursive: true }));
const clone = cloneInto(join(scratch, "clone"));

const outputOf = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env: SHARING_BUILDS, encoding: "utf8", stdio: "pipe" });

test("without Rust, the build says what to install", () => {
  const options = { cwd: clone, env: { PATH: "" }, encoding: "utf8" };
  const { status, stderr } = spawnSync(process.execPath, ["tools/build.js"], options);
  assert.equal(status, 1);
  assert.match(stderr, /needs Rust.*rustup\.rs/);
});

test("installed from a git URL, it builds itself and works", () => {
  const project = join(scratch, "project");
  for (const file of ["solve.js", "server.js"])
    cpSync(inRoot("tests/package/consumer", file), join(project, file));
  outputOf(project, "npm", "init", "--yes");
  outputOf(project, "npm", "pkg", "set", "type=module");
  outputOf(project, "npm", "install", `git+${pathToFileURL(clone)}`);
  assert.equal(outputOf(project, process.execPath, "server.js"), "0.0625 0.25\n");
});

test("npm publish --dry-run builds the package, and changes no tracked file", () => {
  assert.match(
    outputOf(clone, "npm", "publish", "--dry-run", "--json"),
    /pkg\/knight-walk\.min\.js/,
  );
  assert.equal(outputOf(clone, "git", "status", "--short"), "");
});
