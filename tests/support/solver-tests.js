import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";

/**
 * Runs the test files of a folder, but not of its subfolders, in a given Node.
 *
 * They do not inherit our environment, which would make them report to our test runner, in binary.
 */
export function assertSolverTestsPass(node, folder, env = {}) {
  const files = readdirSync(folder).filter((file) => file.endsWith(".test.js"));
  assert.ok(files.length > 0);
  for (const file of files) {
    const options = { encoding: "utf8", env, timeout: 300_000 };
    const { status, stdout, stderr } = spawnSync(node, [join(folder, file)], options);
    assert.equal(status, 0, `${file}\n${stdout}${stderr}`);
    assert.match(stdout, /\bpass [1-9].*\n.*\bfail 0/);
  }
}
