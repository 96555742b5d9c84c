// Imports run one way, as docs/architecture.md draws them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { test } from "node:test";
import { inRoot } from "../../tools/shell.js";

const MAY_IMPORT = {
  shared: [],
  solver: [],
  player: [],
  board: ["shared", "solver"],
  check: ["shared", "solver"],
  element: ["shared", "solver", "board", "player"],
  trace: ["shared", "solver", "board", "player"],
  practice: ["shared", "solver", "board", "check", "trace"],
  site: ["shared", "solver", "board", "player", "practice", join("element", "index.js")],
};

for (const [folder, allowed] of Object.entries(MAY_IMPORT)) {
  test(`${folder} imports only from below`, () => {
    const files = readdirSync(inRoot("www", folder), { recursive: true });
    const imports = files
      .filter((file) => file.endsWith(".js"))
      .flatMap((file) =>
        [...readFileSync(inRoot("www", folder, file), "utf8").matchAll(/from "(\..*?)"/g)].map(
          ([, path]) => join(folder, dirname(file), path),
        ),
      );
    const reachable = [folder, "types", ...allowed, ...(folder === "solver" ? [".."] : [])];
    assert.deepEqual(
      imports.filter((path) => !reachable.some((place) => (path + sep).startsWith(place + sep))),
      [],
    );
  });
}
