// Runs the docs' examples. A comment after console.log is what it must print.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { root } from "../../tools/shell.js";
import { examplesIn } from "../support/examples.js";

for (const file of ["README.md", "docs/api.md"]) {
  for (const [index, code] of examplesIn(file, "js").entries()) {
    test(`${file}, example ${index + 1}`, () => {
      const promised = [...code.matchAll(/console\.log\(.*\/\/ (.*)/g)].flatMap(([, lines]) =>
        lines.split(", then "),
      );
      const printed = execFileSync(process.execPath, ["--input-type=module", "-e", code], {
        cwd: root,
        encoding: "utf8",
      });
      assert.ok(promised.length > 0);
      assert.deepEqual(printed.trim().split("\n"), promised);
    });
  }
}
