// Imports run one way, as docs/architecture.md draws them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { inRoot } from "../../tools/shell.js";

/** From the lowest. Each may import those before it. A file is in the first that holds it. */
const LAYERS = [
  ...["types", "shared", "solver", "listings", "animation"],
  ...["course/check", "course/source", "course/judge", "course/trace"],
  ...["course/workbench", "course/lesson", "course"],
];
/** Where each npm package may be imported. */
const PACKAGES = [
  [/^heatmap\.js$/, /^knight-probability$/],
  [/^types\//, /^react$/],
  [/^shared\/with-code|^course\/(workbench\/view|workbench\/panels\/|trace\/)/, /^lit-html/],
  [/^course\/workbench\/panels\/code-mirror\.ts$/, /^@(codemirror|lezer)\//],
  [/^course\/workbench\/languages\/.*\//, /^(acorn|acorn-walk|loupe|sucrase|pyodide)$/],
];

/** Of types too, and those that are dynamic or have no name. */
function specifiersIn(file) {
  const source = readFileSync(inRoot("www", file), "utf8");
  if (file.endsWith(".css")) return source.match(/(?<=@import ")[^"]+/g) ?? [];
  return ts.preProcessFile(source).importedFiles.map(({ fileName }) => fileName);
}

const all = readdirSync(inRoot("www"), { recursive: true })
  .filter((file) => /\.(js|ts|css)$/.test(file))
  .flatMap((file) => specifiersIn(file).map((specifier) => ({ file, specifier })));
const imports = all
  .filter(({ specifier }) => specifier.startsWith("."))
  .map(({ file, specifier }) => ({ file, target: join(dirname(file), specifier) }));

test("each layer imports only from below, and only the solver reaches the wasm", () => {
  const levelOf = (path) => LAYERS.findIndex((layer) => path.startsWith(`${layer}/`));
  const isAllowed = ({ file, target }) =>
    target.startsWith("..") ? file === "solver/wasm.ts" : levelOf(target) <= levelOf(file);
  assert.ok(
    imports.some(({ target }) => target === "animation/index.ts"),
    "bare imports are seen",
  );
  assert.deepEqual(
    imports.filter((one) => !isAllowed(one)),
    [],
  );
});

for (const [unit, unitOf] of Object.entries({ folder: dirname, file: (path) => path })) {
  test(`no ${unit} imports itself by way of others`, () => {
    let crossing = imports.filter(({ file, target }) => unitOf(file) !== unitOf(target));
    // An import of a unit that imports nothing is on no cycle, and nor is one by a unit that
    // nothing imports. What is left once those are all gone is the cycles.
    for (let count = 0; count !== crossing.length; ) {
      count = crossing.length;
      const importers = new Set(crossing.map(({ file }) => unitOf(file)));
      const imported = new Set(crossing.map(({ target }) => unitOf(target)));
      crossing = crossing.filter(
        ({ file, target }) => importers.has(unitOf(target)) && imported.has(unitOf(file)),
      );
    }
    assert.deepEqual(
      crossing.map(({ file, target }) => `${file} imports ${target}`),
      [],
    );
  });
}

test("each npm package is imported only where it belongs", () => {
  const isAllowed = ({ file, specifier }) =>
    specifier.startsWith(".") ||
    PACKAGES.some(([place, names]) => place.test(file) && names.test(specifier));
  assert.deepEqual(
    all.filter((one) => !isAllowed(one)),
    [],
  );
});
