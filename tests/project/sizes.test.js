import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { measureSizes } from "../../tools/build/sizes.js";
import { inRoot } from "../../tools/shell.js";

for (const { name, bytes, budget } of measureSizes()) {
  test(`the ${name} fits ${budget} bytes, minified and gzipped`, () =>
    assert.ok(bytes <= budget, `${bytes} bytes`));
}

test("the script-tag file is ASCII, so a host's encoding cannot change it", () =>
  assert.doesNotMatch(readFileSync(inRoot("pkg/knight-walk.min.js"), "utf8"), /\P{ASCII}/u));
