// The Python harness, in one interpreter. The worker round it is tested in a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES } from "../../../www/course/workbench/languages/index.ts";
import { DEF, listing, RECURSIVE } from "../../support/practice.js";
import { check, load } from "../../support/python.js";

const PYTHON = listing("forward.py");
const BARE = PYTHON.split("\n\n# For a judge")[0];

const STARTER = LANGUAGES.python.starter;
const numbered = (margin) =>
  BARE.split("\n")
    .map((line, index) => margin(index + 1) + line)
    .join("\n");

const FORMS = {
  "a dataclass": `from __future__ import annotations\nfrom dataclasses import dataclass\n@dataclass\nclass Square:\n    row: int\n${PYTHON}`,
  "a type that only a type checker imports": BARE.replace("n: int", "n: Size"),
  "a class with a cached recursion": RECURSIVE,
  "a method without its class": RECURSIVE.replace("class Solution:\n", "").replace(/^ {4}/gm, ""),
  "a class of another name": RECURSIVE.replace("class Solution", "class Horse"),
  "text round a fence": `Here's one way:\n\n\`\`\`python\n${PYTHON}\`\`\`\nIt takes O(k·n²).`,
  "a listing's caption": `python\nCopy code\n${PYTHON}`,
  "a Fraction": listing("exact.py").replace("float(exact", "(exact"),
  "an indented function": PYTHON.split("# For a judge")[0].replace(/^/gm, "  "),
  "an import and a comment, then an indented method": RECURSIVE.replace(
    "class Solution:",
    "# Mine",
  ),
  "a solution pasted below the starter":
    STARTER + BARE.replace("knight_probability", "knightProbability"),
  "a solution pasted above the starter": BARE + STARTER,
  "line numbers": numbered((number) => `${number} `),
  "line numbers with no space": numbered(String),
  "line numbers, right-aligned": numbered((number) => `${number}`.padStart(3).concat("\t")),
  "line numbers, left-aligned": numbered((number) => `${number}.`.padEnd(5)),
  prompts: BARE.replace(/^(?=\S)/gm, ">>> ").replace(/^(?= )/gm, "... "),
  "en dashes": BARE.replaceAll("-", "–").replace("–>", "->"),
};
/** One that is called only on the corner of 3×3 is quick to check. */
const loadsRightly = (code) => {
  const { loaded, call, printed } = load(code);
  assert.deepEqual(call(3, 2, 0, 0), { value: 0.0625 });
  return { notes: loaded.notes?.map(({ error, line }) => `${line} ${error}`), printed: printed() };
};

for (const [name, code] of Object.entries(FORMS))
  test(`takes ${name}`, () => void loadsRightly(code));

test("the memo listing is accepted, as deep as it recurses", async () =>
  assert.equal((await check(listing("memo.py"))).verdict, "accepted"));

test("what judges import unasked is there, and hides no built-in", () => {
  const uses =
    "copy.deepcopy, deepcopy, heapq.heappush, inf, bisect.insort, Deque, sys.maxsize, accumulate";
  const { notes, printed } = loadsRightly(`${uses}\nprint(pow(2, 3, 5), Counter("a"))\n${BARE}`);
  assert.deepEqual([notes, printed], [[], "3 Counter({'a': 1})\n"]);
});

const UNITTEST = (expected) => `import unittest
class Tests(unittest.TestCase):
    def test_corner(self): self.assertEqual(knight_probability(3, 1, 0, 0), ${expected})
unittest.main()`;

for (const [own, notes, printed] of [
  ['if __name__ == "__main__":\n    print("mine", end="")', [], /^mine$/],
  [
    'def f():\n    """\n    >>> 1\n    1\n    """\nimport doctest; print(doctest.testmod())',
    [],
    /attempted=1/,
  ],
  [UNITTEST(0.25), [], /Ran 1 test.*OK/s],
  [UNITTEST(0.5), ["19 Your own tests failed"], /0\.25 != 0\.5/],
  ['assert 0, "no"\nprint("on")', ["16 Your own assertion failed: no"], /^on/],
  [
    "n = int(input())\nprint(n)",
    ["16 Your own code asked for input, and there is none here"],
    /^$/,
  ],
  ["exit()", ["16 Your own code called exit"], /^$/],
  ["1 / 0", ["16 ZeroDivisionError: division by zero"], /^$/],
]) {
  test(`the learner's own code runs, and stops nothing: ${own.slice(-40)}`, () => {
    const seen = loadsRightly(`${BARE}${own}`);
    assert.deepEqual(seen.notes, notes);
    assert.match(seen.printed, printed);
  });
}

test("of several classes, the one that is run is told", () => {
  const { notes } = loadsRightly(`${PYTHON}class Second(Solution): pass`);
  assert.match(notes[0], /Second: .*only Solution is run/);
});

test("of two functions, the one that is run is told", () => {
  const { notes } = loadsRightly(`${BARE}def knightProbability(*given): return 0`);
  assert.match(notes[0], /knightProbability: .*only knight_probability is run/);
});

test("of a class and a function, the one that is run is told, unless one calls the other", () => {
  const zero = "class Solution:\n    def knightProbability(self, *given): return 0\n";
  assert.match(load(BARE + zero).loaded.notes[0].error, /only Solution is run/);
  assert.deepEqual(loadsRightly(PYTHON).notes, []);
});

test("a pasted method's own bad indentation is on its own line", () => {
  const method = "    def knightProbability(self, n, k, r, c):\n        if k:\n        return 1";
  assert.equal(load(`import math\n${method}`).loaded.line, 4);
});

test("a failure above the solution loses nothing below it", () => {
  assert.match(loadsRightly(`import pytest\n${BARE}`).notes[0], /^1 ModuleNotFoundError/);
});

test("a variable that is hidden is explained, but only if there is one to hide", () => {
  const inner = "    def walk():\n        count += 1\n    walk()";
  for (const [code, advice] of [
    [`${DEF}\n    count = 0\n${inner}`, /begin walk with: nonlocal count\./],
    [`count = 0\n${DEF}\n${inner}`, /begin walk with: global count\./],
    [`${DEF}\n${inner}`, /not associated with a value$/],
    [
      `def walk():\n    count += 1\n${DEF}\n    count = 0\n    walk()`,
      /not associated with a value$/,
    ],
  ])
    assert.match(load(code).call(3, 1, 0, 0).error, advice);
});

test("Python 2 and numpy are told the cause and the cure", () => {
  for (const [code, advice, line] of [
    [`${DEF}\n    print n`, /runs as Python 3.*Python 2.*print\(\.\.\.\)/, 2],
    [`${DEF}\n    xrange(k)`, /Python 2.*range for xrange/, 2],
    [`${DEF}\n    {}.iteritems()`, /Python 2.*items for iteritems/, 2],
    [`${DEF}\n    lambda (r, c): r`, /Python 2.*unpack/, 2],
    [`import numpy as np\n${DEF}\n    np.zeros(n)`, /numpy.*lacks it.*lists/, 1],
    [`import resource\n${DEF}\n    resource.x`, /resource.*lacks it.*plain Python/, 1],
  ]) {
    const { loaded, call } = load(code);
    const failure = loaded.error ? loaded : call(3, 1, 0, 0);
    assert.match(failure.error, advice);
    assert.equal(failure.line, line);
  }
});

test("valid code is not repaired", () => {
  const { printed } = loadsRightly(`print("""a\\"""“b”−\n\tc""")\n${BARE}`);
  assert.equal(printed, 'a"""“b”−\n\tc\n');
});

test("code that does not load says why", () => {
  assert.deepEqual(load(`a = 1\n\n${DEF.slice(0, -1)}\n    return 1`).loaded, {
    error: "SyntaxError: expected ':'",
    line: 3,
  });
  assert.match(load("other = 1").loaded.error, /Define knight_probability/);
});

test("errors have the learner's line", () => {
  for (const [body, error, line] of [
    ["pass\n    return missing", /^NameError: name 'missing' is not defined/, 3],
    ["return input()", /^EOFError/, 2],
    ["return knight_probability(n, k, row, column)", /^RecursionError/, 2],
    ["exit()", /^SystemExit/, 2],
  ]) {
    const outcome = load(`${DEF}\n    ${body}`).call(3, 1, 0, 0);
    assert.match(outcome.error, error);
    assert.equal(outcome.line, line);
  }
});

test("what is no number comes back as its text", () => {
  assert.deepEqual(load(`${DEF}\n    pass`).call(3, 1, 0, 0), { text: "None" });
});

test("an edge slip that throws is named", async () => {
  const { message, mistake } = await check(PYTHON.replace("0 <= r + dr < n", "0 <= r + dr <= n"));
  assert.match(message, /IndexError.*\(line 13\)/);
  assert.equal(mistake.id, "bounds");
});

test("a memo in a default argument is named, with the call that filled it", async () => {
  const shared = RECURSIVE.replace("        @cache\n", "").replace(
    "c: int) -> float:",
    "c: int, memo=MEMO):\n            if (left, r, c) not in memo: memo[left, r, c] = work(left, r, c)\n            return memo[left, r, c]\n        def work(left, r, c):",
  );
  const { message, mistake } = await check(`MEMO = {}\n${shared}`);
  assert.match(message, /after a call with/);
  assert.equal(mistake.id, "stale-memo");
});

test("a negative index, which only Python wraps round, is named", async () => {
  for (const [right, slip] of [
    [/0 <= /g, ""],
    ["0 <= c", "c"],
  ])
    assert.equal((await check(BARE.replace(right, slip))).mistake?.id, "negative-index");
});

test("prints are seen, however the streams are rewrapped", () => {
  for (const rewrap of [
    'sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")',
    'sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")',
    'sys.stdout = codecs.getwriter("utf-8")(sys.stdout.buffer)',
    'sys.stdout = open(sys.stdout.fileno(), "w", encoding="utf-8")',
    'sys.stdout.reconfigure(encoding="utf-8")',
    "sys.stdin = io.TextIOWrapper(sys.stdin.buffer)",
  ]) {
    const code = `import codecs, io, sys\n${rewrap}\nprint("é")\n${DEF}\n    print("♞")\n    return 1`;
    // A wrapper that is dropped closes what it wraps, which the next load must outlast.
    for (let loads = 0; loads < 2; loads++) {
      const { loaded, call, printed } = load(code);
      assert.deepEqual(
        [loaded.notes, call(1, 0, 0, 0), printed()],
        [[], { value: 1 }, "é\n♞\n"],
        rewrap,
      );
    }
  }
});

test("a SyntaxWarning is printed once", () => {
  for (const line of ['pattern = "\\d"', "same = 1 is 1", "assert (1, 2)"])
    assert.equal(
      load(`${line}\n${BARE}`)
        .printed()
        .match(/SyntaxWarning/g)?.length,
      1,
      line,
    );
});
