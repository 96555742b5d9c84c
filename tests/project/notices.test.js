// The licences of what the build bundles.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { noticesOf } from "../../tools/build/notices.js";
import { noticeOf, PARTS, RUST_LIBRARY } from "../../tools/build/standard-notices.js";
import { inRoot } from "../../tools/shell.js";

const IN_WASM = ["wasm-bindgen", "js-sys", "web-sys", "num-bigint", "rlsf", "Rust's"];
const IN_WORKBENCH = ["@codemirror/view", "@lezer/python", "sucrase", "acorn", "loupe"];
const IN_PYODIDE = ["pyodide", "Python,", "Mersenne", "dtoa", "@arrowood.dev/socket,"];
const ONLY_IN_BUILD = ["esbuild", "highlight.js", "syn", "proptest", "wasm-bindgen-test"];

for (const [folder, held] of [
  ["pkg", IN_WASM],
  ["pkg/workbench", [...IN_WASM, ...IN_WORKBENCH, ...IN_PYODIDE]],
  ["dist", [...IN_WASM, ...IN_WORKBENCH, ...IN_PYODIDE]],
]) {
  test(`${folder} has the notices of what is served from it, and of nothing else`, () => {
    const notices = readFileSync(inRoot(folder, "NOTICES.txt"), "utf8");
    const titles = notices
      .split(/^={80}$/m)
      .filter((_, part) => part % 2)
      .join("");
    const known = [...IN_WASM, ...IN_WORKBENCH, ...IN_PYODIDE, ...ONLY_IN_BUILD];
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

const STANDARD = [...Object.values(PARTS).flatMap((parts) => parts("1.0.0")), ...RUST_LIBRARY];
/** The texts that may be given no holder, and whom each names by itself. */
const NAMED_BY_TEXT = new Map([
  ["Apache-2.0", ""],
  ["MPL-2.0", ""],
  ["Python-2.0.1", "Copyright (c) 2001 Python Software Foundation"],
  ["SunPro", "1993 by Sun Microsystems"],
  ["bzip2-1.0.6", "1996-2010 Julian R Seward"],
  ["dtoa", "1991, 2000, 2001 by Lucent Technologies"],
]);

test("a standard text names its part's holders, and no others", () => {
  for (const part of STANDARD) {
    const [title, licence, ...holders] = part;
    const { text } = noticeOf(part);
    if (holders.length > 0) {
      const lines = holders.map((holder) => `Copyright (c) ${holder}`);
      assert.deepEqual(text.match(/^Copyright .*/gm), lines, title);
      assert.doesNotMatch(text, /\bISC (?!License)/, title);
    } else {
      const named = NAMED_BY_TEXT.get(licence);
      assert.ok(named !== undefined && text.includes(named), `${title} has no holder`);
    }
  }
});

test("a standard text has no blank left", () => {
  for (const { title, text } of STANDARD.map(noticeOf))
    assert.doesNotMatch(text, /<[^>]*>|\[[^\]]*\]/, title);
});
