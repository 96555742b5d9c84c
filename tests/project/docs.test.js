// Runs the docs' examples. A comment after console.log is what it must print.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { inRoot, root } from "../../tools/shell.js";
import { MISTAKES } from "../../www/course/check/mistakes/index.ts";
import { examplesIn, promisedBy } from "../support/examples.js";

for (const file of ["README.md", "docs/api.md"]) {
  for (const [index, code] of examplesIn(file, "js").entries()) {
    test(`${file}, example ${index + 1}`, () => {
      // The README's example has its output in a block of its own.
      const promised =
        file === "README.md"
          ? examplesIn(file, "text")[index].trim().split("\n")
          : promisedBy(code);
      const printed = execFileSync(process.execPath, ["--input-type=module", "-e", code], {
        cwd: root,
        encoding: "utf8",
      });
      assert.ok(promised.length > 0);
      assert.deepEqual(printed.trim().split("\n"), promised);
    });
  }
}

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(inRoot("docs"))
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];
const read = (file) => readFileSync(inRoot(file), "utf8");
const anchorsIn = (file) =>
  [...read(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading.toLowerCase().replaceAll(" ", "-"),
  );

test("every link in the docs leads to a file, and to a heading in it", () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
      file: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  const isBroken = ({ file, anchor }) =>
    !existsSync(inRoot(file)) || (anchor && !anchorsIn(file).includes(anchor));
  assert.ok(links.length > 30);
  assert.deepEqual(links.filter(isBroken), []);
});

test("the docs list every mistake's id, and no other", () => {
  const listed = read("docs/api.md")
    .match(/`mistake\.id`.*?\n\n/s)[0]
    .match(/(?<=^\| `)[a-z-]+/gm);
  assert.deepEqual(new Set(listed), new Set(MISTAKES.map(({ id }) => id)));
});

test("the README's moving picture is under 600 KB", () =>
  assert.ok(statSync(inRoot("docs/animation.gif")).size < 600_000));
