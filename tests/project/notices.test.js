// The licences of what the build bundles.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { noticesOf } from "../../tools/build/notices.js";
import { inRoot } from "../../tools/shell.js";

const IN_WASM = ["wasm-bindgen", "js-sys", "web-sys", "num-bigint", "rlsf", "Rust's"];
const IN_WORKBENCH = ["@codemirror/view", "@lezer/python", "sucrase", "acorn", "loupe"];
const IN_SITE = ["pyodide", "Python,"];
const ONLY_IN_BUILD = ["esbuild", "highlight.js", "syn", "proptest", "wasm-bindgen-test"];

for (const [folder, held] of [
  ["pkg", IN_WASM],
  ["pkg/workbench", [...IN_WASM, ...IN_WORKBENCH]],
  ["dist", [...IN_WASM, ...IN_WORKBENCH, ...IN_SITE]],
]) {
  test(`${folder} has the notices of what it holds, and of nothing else`, () => {
    const notices = readFileSync(inRoot(folder, "NOTICES.txt"), "utf8");
    const titles = notices
      .split(/^={80}$/m)
      .filter((_, part) => part % 2)
      .join("");
    const known = [...IN_WASM, ...IN_WORKBENCH, ...IN_SITE, ...ONLY_IN_BUILD];
    assert.deepEqual(
      known.filter((name) => titles.includes(`\n${name} `)),
      held,
    );
    assert.ok(notices.includes("Copyright (c) 2014 Alex Crichton"));
    assert.doesNotMatch(notices, /<year>/);
  });
}

test("the file that hosts copy alone points to its notices", () =>
  assert.match(readFileSync(inRoot("pkg/knight-walk.min.js"), "utf8"), /^\/\*!.*NOTICES\.txt/));

test("a dependency with no licence text is refused", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "knight-notices-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const notices = () => noticesOf({ name: "pad", version: "1.0.0", folder });
  writeFileSync(join(folder, "LICENSE.md"), "\n");
  assert.throws(notices, /pad 1\.0\.0 is bundled, and has no licence text/);
  writeFileSync(join(folder, "LICENSE.md"), "Do as you like.\n");
  assert.deepEqual(notices(), [{ title: "pad 1.0.0", text: "Do as you like." }]);
});
