// Installing straight from a git URL, which has to build the package.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { findProgram, inRoot, root } from "../../tools/shell.js";

const scratch = mkdtempSync(join(tmpdir(), "knight-git-"));
after(() => rmSync(scratch, { recursive: true }));

// A repository of the working tree, so that uncommitted changes are tested too.
const repository = join(scratch, "repository");
const git = (cwd, line) => execFileSync("git", line.split(" "), { cwd, encoding: "utf8" });
for (const file of git(root, "ls-files --cached --others --exclude-standard").trim().split("\n")) {
  if (existsSync(inRoot(file))) cpSync(inRoot(file), join(repository, file));
}
git(repository, "init --quiet");
git(repository, "add .");
git(
  repository,
  "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm copy",
);

function installInto(name, env) {
  const cwd = join(scratch, name);
  for (const file of ["solve.js", "server.js"])
    cpSync(inRoot("tests/package/consumer", file), join(cwd, file));
  execFileSync("npm", ["init", "--yes"], { cwd });
  execFileSync("npm", ["pkg", "set", "type=module"], { cwd });
  return {
    cwd,
    ...spawnSync("npm", ["install", `git+${pathToFileURL(repository)}`], {
      cwd,
      env,
      encoding: "utf8",
    }),
  };
}

test("has the one script that Yarn 1 runs, which a failed `npm pack` leaves deleted", () => {
  const { scripts } = JSON.parse(readFileSync(inRoot("package.json"), "utf8"));
  assert.equal(scripts.prepare, "node tools/build.js --package");
});

test("builds itself and works", () => {
  // Cargo 1.91 and later then reuse the dependencies that this checkout has compiled.
  const env = { ...process.env, CARGO_BUILD_BUILD_DIR: inRoot("target") };
  const { cwd, status, stderr } = installInto("with-rust", env);
  assert.equal(status, 0, stderr);
  assert.equal(
    execFileSync(process.execPath, ["server.js"], { cwd, encoding: "utf8" }),
    "0.0625 0.25\n",
  );
});

test("without Rust, says what to install", () => {
  const programs = join(scratch, "programs");
  mkdirSync(programs);
  const folders = process.env.PATH.split(delimiter).filter((folder) => existsSync(folder));
  for (const name of new Set(folders.flatMap((folder) => readdirSync(folder)))) {
    const program = !/^(cargo|rust)/.test(name) && findProgram(name);
    if (program) symlinkSync(program, join(programs, name));
  }
  const { status, stderr } = installInto("without-rust", { ...process.env, PATH: programs });
  assert.notEqual(status, 0);
  assert.match(stderr, /needs Rust.*rustup\.rs/);
});
