// A brace that is missing, or one too many, is named with its line.
import assert from "node:assert/strict";
import { test } from "node:test";
import { unmatchedBrace } from "../../../www/course/workbench/languages/javascript/unmatched-brace.ts";
import { listing } from "../../support/practice.js";

const FILES = ["one_hop.js", "recursion.js", "memo.js", "forward.js", "forward.ts", "exact.js"];

test("whichever closing line is left out, the block that it closed is named", () => {
  for (const file of FILES) {
    const lines = listing(file).split("\n");
    assert.equal(unmatchedBrace(lines.join("\n")), undefined);
    for (const [index, line] of lines.entries()) {
      if (!/^ *};?$/.test(line)) continue;
      const indent = line.search(/\S/);
      const opening = lines.slice(0, index).findLastIndex((one) => one.search(/\S/) === indent);
      const found = unmatchedBrace(lines.toSpliced(index, 1).join("\n"));
      assert.match(found.error, /a } is missing/);
      assert.equal(found.line, opening + 1, `${file}, line ${index + 1}`);
    }
  }
});

test("one too many is named, and braces in strings and comments do not count", () => {
  assert.equal(unmatchedBrace("function f() {\n}\n}\n").line, 3);
  assert.equal(unmatchedBrace("function f() {\n  if (a)\n    b();\n  }\n}\n").line, 4);
  for (const code of ["s.split(/{/)", 'f("{") // {', "/* } */ f('}')", "f('never ends) {"])
    assert.equal(unmatchedBrace(code), undefined, code);
});
