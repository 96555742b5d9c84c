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
import { recordCalls, TREE_INPUT } from "../../www/course/lesson/figures/tree-record.ts";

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

test("every listing is run", () =>
  assert.deepEqual(
    [...Object.keys(LISTINGS), "catalogue.ts"].sort(),
    readdirSync(inRoot("www/listings")).sort(),
  ));

/** A test that is given a function, which runs a source as this listing is run, and gives its lines of output. */
function listingTest(name, claim, body) {
  const { needs, file, program, commands } = LISTINGS[name];
  const missing = needs && spawnSync(needs[0], needs.slice(1)).status !== 0;
  const skip = missing && !process.env.CI && `${needs[0]} is not installed`;
  test(`${name} ${claim}`, { skip }, (t) => {
    const cwd = mkdtempSync(join(tmpdir(), "knight-listing-"));
    t.after(() => rmSync(cwd, { recursive: true }));
    body((source, cases) => {
      writeFileSync(join(cwd, file), program(source, cases));
      const outputs = commands.map(([command, ...args]) =>
        execFileSync(command, args, { cwd, encoding: "utf8" }),
      );
      return outputs.at(-1).trim().split("\n");
    });
  });
}

for (const name of Object.keys(LISTINGS)) {
  listingTest(name, "agrees with the solver", (run) => {
    const cases = CASES[name.split(".")[0]] ?? testCases;
    const answers = run(readListing(name), cases).map(Number);
    assert.equal(answers.length, cases.length);
    for (const [index, { expected }] of cases.entries()) {
      assert.ok(
        Math.abs(answers[index] - expected) <= 1e-12 * expected,
        `case ${index}: ${answers[index]}`,
      );
    }
  });
}

const PRINT_CALL = {
  py: '        print(left, r, c, sep=",")',
  js: "console.log([left, r, c].join());",
  java: 'System.out.println(left + "," + r + "," + c);',
};

for (const [ending, print] of Object.entries(PRINT_CALL)) {
  for (const approach of ["recursion", "memo"]) {
    const name = `${approach}.${ending}`;
    listingTest(name, "makes the calls that the lesson's tree shows, in its order", (run) => {
      const source = readListing(name).replace(/(def|function|double) stay\(.*/, `$&\n${print}`);
      const calls = run(source, [TREE_INPUT]).slice(0, -1);
      const steps = recordCalls(TREE_INPUT, approach === "memo");
      assert.equal(steps.at(-1).calls, calls.length);
      for (const { kind, node, nodes, calls: count } of steps) {
        const made = calls.slice(0, count);
        const landed = made.filter((call) => /,[0-2],[0-2]$/.test(call));
        const fallen = nodes.reduce((sum, { fallen }) => sum + fallen, 0);
        assert.deepEqual(
          [nodes.map(({ state }) => state), fallen],
          [landed, made.length - landed.length],
        );
        if (kind !== "answer") assert.equal(made.at(-1), node.state);
      }
    });
  }
}
