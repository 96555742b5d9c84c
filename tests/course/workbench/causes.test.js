// What is said of code, from its text: which causes can be in it, its language, and its prints.
import assert from "node:assert/strict";
import { test } from "node:test";
import { format as expected } from "node:util";
import { slipsIn } from "../../../benches/slips.js";
import { MISTAKES } from "../../../www/course/check/mistakes/index.ts";
import { possibleIn, traitsOf } from "../../../www/course/workbench/jobs/causes.ts";
import { format } from "../../../www/course/workbench/languages/javascript/console.ts";
import { runFile, wrap } from "../../../www/course/workbench/languages/javascript/script.ts";
import { wrapStripped } from "../../../www/course/workbench/languages/javascript/strip.ts";
import { adviceOnLanguage } from "../../../www/course/workbench/languages/signs.ts";
import { listing } from "../../support/practice.js";

const ONE_HOP = listing("one_hop.py").replace("landings / 8\n", "(landings / 8) ** k");
const mistakeThat = (finding) => MISTAKES.find((mistake) => finding.test(mistake.finding));
const causesIn = (hint, code, language = "python") =>
  possibleIn(traitsOf(code, language), hint.causes).join(" ");

test("a recursion is told from loops, in every shape of solution", () => {
  for (const { name, right, language } of ["tuning", "benchmark"].flatMap(slipsIn)) {
    const { recursion, grids } = traitsOf(right, language);
    const isRecursive = /memo|recursion|cache/.test(name);
    assert.deepEqual([recursion, grids], [isRecursive, !isRecursive], name);
  }
});

test("a recursion is told by its calls, however it is named and laid out", () => {
  for (const [language, code, expected] of [
    ["python", "def f(r, c):\n    return r", false],
    ["python", "def f(r): return f(r)", true],
    ["python", "def go(\n    r,\n):\n    return go(r)", true],
    ["javascript", "function on(r, c) {\n  return r;\n}", false],
    ["javascript", "function go(r)\n{\n  return go(r);\n}", true],
    ["typescript", "const go: (r: number) => number = (r) => {\n  return go(r);\n};", true],
    ["java", "class Solution {\n  double[][] go(int r) {\n    return go(r);\n  }\n}", true],
    ["cpp", "double Solution::go (vector<int>& dp) {\n  return go(dp);\n}", true],
    ["cpp", "function<double(int)> go = [&](int r) {\n  return go(r);\n};", true],
    ["cpp", "auto go = [&](auto&& self, int r) {\n  return self(self, r);\n};", true],
    ["cpp", "auto on = [&](int r) {\n  return r < n;\n};", false],
    ["cpp", listing("forward.cpp"), false],
    // A method that hands over to a function of its own name.
    ["python", "class S:\n    def go(self, r):\n        return go(r)", false],
    ["python", "class S:\n    def go(self, r):\n        return self.go(r)", true],
    ["javascript", "class S {\n  go(r) {\n    return go(r);\n  }\n}", false],
    ["javascript", "class S {\n  go(r) {\n    return this.go(r);\n  }\n}", true],
  ])
    assert.equal(traitsOf(code, language).recursion, expected, code);
});

test("a memo is told in every recursion that has one, and in no other code", () => {
  for (const { name, right, language } of ["tuning", "benchmark"].flatMap(slipsIn))
    assert.equal(traitsOf(right, language).memo, /memo|cache/.test(name), name);
  for (const code of [
    listing("recursion.py"),
    `from functools import cache\n${listing("recursion.py")}`,
  ])
    assert.equal(traitsOf(code, "python").memo, false);
});

test("a type is no memo, and any write to a table may be one", () => {
  const keeps = (line, language) => traitsOf(line, language).keepsResults;
  assert.equal(keeps("const MOVES: number[][] = [];", "typescript"), false);
  for (const line of ["MOVES: list[tuple[int, int]] = []", "count[0] += 1", "ok = a[r] == 1"])
    assert.equal(keeps(line, "python"), false, line);
  for (const line of ["dp[key] += share", "else: dp[r, c] = 1"])
    assert.ok(keeps(line, "python"), line);
  assert.ok(keeps("const value = (dp[k] ??= go(k - 1));", "javascript"));
});

test("loops that fill no table are not grids", () => {
  const ownTest = "\nfor k in range(3): print(knight_probability(3, k, 0, 0))";
  const listed = `moves = [(r, c) for r in (1, 2) for c in (1, 2)]\n${ONE_HOP}`;
  for (const code of [ONE_HOP + ownTest, listed])
    assert.ok(traitsOf(code, "python").straight, code);
});

test("of two solutions in a script, the one that is run is told, unless one calls the other", async () => {
  const unusedIn = async (code) =>
    (await runFile(new Function("self", `return ${wrap(code)}`)({}))).unused;
  const plain = "function knightProbability() { return 0; }\n";
  const inClass = (body) => `class Solution { knightProbability() { return ${body}; } }`;
  assert.match(await unusedIn(plain + inClass("1")), /^knightProbability: .*only Solution/);
  assert.match(await unusedIn(`${plain}module.exports = () => 1`), /only knightProbability/);
  assert.match(
    await unusedIn(`${plain}const knight_probability = () => 1`),
    /^knight_probability: /,
  );
  for (const more of [
    inClass("knightProbability()"),
    "module.exports = { knightProbability }",
    "const knight_probability = () => knightProbability()",
  ])
    assert.equal(await unusedIn(plain + more), undefined, more);
});

test("a comment about C++ does not make Java into it", () => {
  assert.equal(adviceOnLanguage(`// as vector<int>\n${listing("forward.java")}`, "java"), "");
});

test("no hint speaks of what the code lacks", () => {
  for (const hint of MISTAKES) {
    assert.doesNotMatch(hint.finding, /\bshare|\bloop|recursion|\bmemo\b|Python/);
    assert.doesNotMatch(
      causesIn(hint, ONE_HOP),
      /share\b|new grid|recursion|each call|loop over (hops|the squares)/,
    );
    assert.doesNotMatch(
      causesIn(hint, listing("memo.py")),
      /share\b|new grid|loop over (hops|the squares)/,
    );
    assert.doesNotMatch(
      causesIn(hint, listing("forward.js"), "javascript"),
      /recursion|base case|Python|rounds down/,
    );
  }
  assert.match(
    causesIn(mistakeThat(/k − 1 hops/), listing("memo.py")),
    /^A recursion may stop one level early/,
  );
  assert.match(causesIn(mistakeThat(/for one hop/), ONE_HOP), /k times over/);
  assert.match(
    causesIn(mistakeThat(/returns 0 whenever/), listing("forward.py").replace("/ 8", "// 8")),
    /rounds down/,
  );
});

test("a set and an early return are spoken of only where they are", () => {
  const forward = listing("forward.py");
  const returnsEarly = forward.replace("    return sum", "        return sum");
  for (const [hint, cause, code] of [
    [mistakeThat(/for one hop/), /`return`/, returnsEarly],
    [mistakeThat(/only one of the eight moves/), /`return`/, returnsEarly],
    [
      mistakeThat(/only one of their moves/),
      /A set/,
      forward.replace("= next_grid", "= set(next_grid)"),
    ],
  ]) {
    assert.match(causesIn(hint, code), cause);
    assert.doesNotMatch(causesIn(hint, forward), cause);
  }
});

test("each listing's language is told, whichever is chosen", () => {
  for (const chosen of ["python", "javascript", "typescript", "java"]) {
    assert.match(
      adviceOnLanguage(listing("forward.cpp").replace(/#include.*|std::/g, ""), chosen),
      /looks like C\+\+.*cannot run/,
    );
    for (const [ending, name] of [
      ["py", "python"],
      ["js", "javascript"],
      ["java", "java"],
    ]) {
      const fits = name === chosen.replace("type", "java");
      assert.match(
        adviceOnLanguage(listing(`forward.${ending}`), chosen),
        fits ? /^$/ : new RegExp(`like ${name},`, "i"),
      );
    }
  }
});

test("values are printed as Node's console prints them", () => {
  for (const values of [
    [0],
    [-0],
    [[[0, 0.125]]],
    ["%d hops", 3],
    ["%s and %i%%", "a", 2.5, "b"],
    ["%d"],
    ["100%", 1],
    ["%f %o", "1.5", 2],
    [],
    [1, "%d", 2],
  ])
    assert.equal(format(values), expected(...values));
});

test("a syntax error inside arrow functions is on its own line", () => {
  for (const head of ["(r, c) =>", "(r: number): number =>", "async () =>", "r =>"]) {
    const code = `function f() {\n  const g = ${head} {\n    const h = ${head} {\n      return g(1;\n    };\n  };\n}`;
    assert.throws(
      () => wrapStripped(code),
      ({ loc }) => loc.line === 4,
      head,
    );
  }
});
