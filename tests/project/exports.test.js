// The hot loops of tests/solver can abort only Node 20. This finds the cause on any engine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import binaryen from "binaryen";
import { inRoot } from "../../tools/shell.js";

test("no export of the wasm returns a bare object", () => {
  const module = binaryen.readBinary(readFileSync(inRoot("pkg/solver.wasm")));
  const results = Array.from({ length: module.getNumExports() }, (_, index) =>
    binaryen.getExportInfo(module.getExportByIndex(index)),
  )
    .filter(({ kind }) => kind === binaryen.ExternalFunction)
    .map(({ value }) => binaryen.getFunctionInfo(module.getFunction(value)).results);
  assert.ok(results.includes(binaryen.f64), "results are seen");
  assert.ok(!results.includes(binaryen.externref));
});
