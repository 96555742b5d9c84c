// Compiles each listing with a small driver, and runs it against the solver.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { knight_probability } from "knight-probability";
import { testCases } from "knight-probability/check";
import { readListing } from "../../tools/build/listings.js";
import { inRoot } from "../../tools/shell.js";

const calls = (cases, write) =>
  cases.map(({ n, k, row, column }) => write(`${n}, ${k}, ${row}, ${column}`)).join("\n");
const python = (solve) => ({
  needs: ["python3", "--version"],
  file: "main.py",
  program: (source, cases) => `${source}\n${calls(cases, (input) => `print(${solve}(${input}))`)}`,
  commands: [["python3", "main.py"]],
});
const logging = (source, cases) =>
  `${source}\n${calls(cases, (input) => `console.log(knightProbability(${input}));`)}`;

const LISTINGS = {
  "forward.py": python("Solution().knightProbability"),
  "forward.js": { file: "main.js", program: logging, commands: [["node", "main.js"]] },
  "forward.ts": {
    file: "main.ts",
    program: logging,
    commands: [
      [
        "node",
        inRoot("node_modules/typescript/bin/tsc"),
        "--strict",
        "--target",
        "es2022",
        "main.ts",
      ],
      ["node", "main.js"],
    ],
  },
  "forward.java": {
    needs: ["javac", "-version"],
    file: "Main.java",
    program: (source, cases) =>
      `${source}\nclass Main { public static void main(String[] args) {\n${calls(cases, (input) => `System.out.println(new Solution().knightProbability(${input}));`)}}}`,
    commands: [
      ["javac", "-Xlint:all", "-Werror", "Main.java"],
      ["java", "Main"],
    ],
  },
  "forward.cpp": {
    needs: ["g++", "--version"],
    file: "main.cpp",
    program: (source, cases) =>
      `${source}\n#include <cstdio>\nint main() {\n${calls(cases, (input) => `std::printf("%.17g\\n", Solution().knightProbability(${input}));`)}}`,
    commands: [
      ["g++", "-std=c++17", "-Wall", "-Wextra", "-Werror", "main.cpp", "-o", "main"],
      ["./main"],
    ],
  },
  "forward.go": {
    needs: ["go", "version"],
    file: "main.go",
    program: (source, cases) =>
      `${source.replace("package main", 'package main\nimport "fmt"')}\nfunc main() {\n${calls(cases, (input) => `fmt.Println(knightProbability(${input}))`)}\n}`,
    commands: [
      ["go", "vet", "main.go"],
      ["go", "run", "main.go"],
    ],
  },
  "forward.rs": {
    file: "main.rs",
    program: (source, cases) =>
      `struct Solution;\n${source}\nfn main() {\n${calls(cases, (input) => `println!("{:e}", Solution::knight_probability(${input}));`)}}`,
    commands: [["rustc", "--edition", "2021", "-D", "warnings", "main.rs"], ["./main"]],
  },
};

for (const approach of ["one_hop", "recursion", "memo", "backward", "exact"]) {
  LISTINGS[`${approach}.py`] = python("knight_probability");
  for (const ending of ["js", "java"])
    LISTINGS[`${approach}.${ending}`] = LISTINGS[`forward.${ending}`];
}

/** Every start on 5×5, for the listings that cannot take the exercise's own cases. */
const everyStart = (k) =>
  Array.from({ length: 25 }, (_, square) => {
    const [row, column] = [Math.floor(square / 5), square % 5];
    return { n: 5, k, row, column, expected: knight_probability(5, k, row, column) };
  });
const CASES = { one_hop: everyStart(1), recursion: [0, 1, 4].flatMap(everyStart) };

/** Gives a listing of one hop the solution's name, which the drivers call. */
const AS_SOLUTION = {
  "one_hop.py": (source) => `${source}knight_probability = lambda n, k, r, c: one_hop(n, r, c)`,
  "one_hop.js": (source) => `${source}const knightProbability = (n, k, r, c) => oneHop(n, r, c);`,
  "one_hop.java": (source) =>
    source.replace(
      /\}\n$/,
      "double knightProbability(int n, int k, int r, int c) { return oneHop(n, r, c); } }",
    ),
};

test("every listing is run", () =>
  assert.deepEqual(
    [...Object.keys(LISTINGS), "catalogue.js"].sort(),
    readdirSync(inRoot("www/listings")).sort(),
  ));

for (const [name, { needs, file, program, commands }] of Object.entries(LISTINGS)) {
  const cases = CASES[name.split(".")[0]] ?? testCases;
  const source = AS_SOLUTION[name]?.(readListing(name)) ?? readListing(name);
  const missing = needs && spawnSync(needs[0], needs.slice(1)).status !== 0;
  const skip = missing && !process.env.CI && `${needs[0]} is not installed`;
  test(`${name} agrees with the solver`, { skip }, (t) => {
    const cwd = mkdtempSync(join(tmpdir(), "knight-listing-"));
    t.after(() => rmSync(cwd, { recursive: true }));
    writeFileSync(join(cwd, file), program(source, cases));
    const outputs = commands.map(([command, ...args]) =>
      execFileSync(command, args, { cwd, encoding: "utf8" }),
    );
    const answers = outputs.at(-1).trim().split("\n").map(Number);
    assert.equal(answers.length, cases.length);
    for (const [index, { expected }] of cases.entries()) {
      assert.ok(
        Math.abs(answers[index] - expected) <= 1e-12 * expected,
        `case ${index}: ${answers[index]}`,
      );
    }
  });
}
