// The documented judge, with real compilers and processes.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { checkSolution } from "knight-probability/check";
import { readListing } from "../../../tools/build/listings.js";
import { root } from "../../../tools/shell.js";
import { examplesIn } from "../../support/examples.js";
import { forward, inside } from "./solutions.js";

const cwd = mkdtempSync(join(tmpdir(), "knight-judge-"));
after(() => rmSync(cwd, { recursive: true }));
mkdirSync(join(cwd, "node_modules"));
symlinkSync(root, join(cwd, "node_modules/knight-probability"));
writeFileSync(join(cwd, "judge.mjs"), examplesIn("docs/judge.md", "js")[0]);

const LANGUAGES = {
  cpp: {
    file: "main.cpp",
    build: "g++ -O2 main.cpp -o main",
    command: "./main",
    prints: '__builtin_printf("no line break");',
    hangs: "for (volatile int spin = 0;; spin = 0) {}",
    throws: "std::vector<int>().at(0);",
    dies: "__builtin_trap();",
  },
  java: {
    file: "Solution.java",
    build: "javac Solution.java",
    command: "java Main",
    prints: 'System.out.print("no line break");',
    hangs: "while (k > 0) {}",
    throws: "(new int[0])[0] = 1;",
    dies: "System.exit(3);",
  },
};

for (const [language, { file, build, command, ...does }] of Object.entries(LANGUAGES)) {
  const [compiler, ...flags] = build.split(" ");
  const skip = spawnSync(compiler, ["--version"]).status !== 0 && !process.env.CI;
  const right = readListing(`forward.${language}`);
  const wrong = right.replace(">= 0", "> 0");
  const starting = (source, statement) => source.replace("column) {", `$& ${statement}`);

  function judge(source, seconds = 100) {
    writeFileSync(join(cwd, file), source + examplesIn("docs/judge.md", language)[0]);
    execFileSync(compiler, flags, { cwd });
    const given = ["judge.mjs", seconds, ...command.split(" ")];
    return JSON.parse(execFileSync(process.execPath, given, { cwd }));
  }

  test(`${language}: a right and a wrong solution get checkSolution's results`, {
    skip,
  }, async () => {
    assert.deepEqual(judge(starting(right, does.prints)), await checkSolution(forward()));
    const same = forward({ inside: (n, r, c) => inside(n, r, c) && r > 0 });
    const result = judge(wrong);
    assert.deepEqual([result, result.mistake.id], [await checkSolution(same), "bounds"]);
  });

  test(`${language}: a throw and a crash are errors, on their own input`, { skip }, () => {
    for (const [fault, text] of [
      [does.throws, /range_check|IndexOutOfBounds/],
      [does.dies, /^SIG|^exit code 3/],
    ]) {
      const { verdict, counterexample } = judge(starting(right, `if (k == 51) ${fault}`));
      assert.deepEqual([verdict, counterexample.k], ["error", 51]);
      assert.match(counterexample.actual, text);
    }
  });

  test(`${language}: out of time is incomplete, unless it was wrong before`, { skip }, () => {
    const verdicts = [right, wrong].map(
      (source) => judge(starting(source, `if (k == 51) ${does.hangs}`), 4).verdict,
    );
    assert.deepEqual(verdicts, ["incomplete", "wrong"]);
  });
}
