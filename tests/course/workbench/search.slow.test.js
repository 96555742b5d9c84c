// The search for a faulty line.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DEF, listing } from "../../support/practice.js";
import { ENGINES, findFix } from "../../support/search.js";

const [PYTHON] = listing("forward.py").split("\n\n# For a judge");
const JAVASCRIPT = listing("forward.js");
const NAMED = PYTHON.replaceAll("r + dr", "nr")
  .replaceAll("c + dc", "nc")
  .replace(/ +if /, (start) => `${start.replace("if ", "nr, nc = r + dr, c + dc")}\n${start}`);
const LAYERED = `${PYTHON.split("\n")[0]}
${DEF}
    ways = [[[0] * n for _ in range(n)] for _ in range(k + 1)]
    ways[0][row][column] = 1
    for hop, r, c in product(range(k), range(n), range(n)):
        for dr, dc in MOVES:
            if ways[hop][r][c] and 0 <= r + dr < n and 0 <= c + dc < n:
                ways[hop + 1][r + dr][c + dc] += ways[hop][r][c]
    return sum(map(sum, ways[k])) / 8**k
`;
const EDGE_TEST = "0 <= nr < n and 0 <= nc < n";

test("the mended code is the learner's own, but for one line", async () => {
  for (const [language, right, from, to] of [
    ["python", PYTHON.replaceAll("    ", "\t"), "+=", "="],
    ["python", PYTHON.replace("/ 8\n", "/ 8  # a share: += or =?\n"), "+=", "="],
    ["python", PYTHON, "        grid = next_grid\n", ""],
    ["python", PYTHON, "[[0.0] * n for _ in range(n)]", "[[0.0] * n] * n"],
    ["python", `${PYTHON}print("a < b", knight_probability(3, 1, 0, 0))\n`, "dc < n", "dc <= n"],
    ["python", `n, k = map(int, sys.stdin.readline().split())\n${PYTHON}`, "+=", "="],
    ["python", `${PYTHON}print(f"""\nIt is\n{knight_probability(3, 1, 0, 0)}\n""")\n`, "+=", "="],
    ["python", listing("memo.py").replace("left == 0", "left < 1"), "left < 1", "left < 2"],
    ["python", PYTHON, "+=", "=+"],
    ["python", PYTHON, "] = 1.0", "] == 1.0"],
    ["python", PYTHON, "return sum(map(sum, grid))", "print(sum(map(sum, grid)))"],
    ["python", PYTHON.replaceAll("next_grid", "new"), "        grid = new\n", ""],
    ["python", NAMED, EDGE_TEST, "nr >= 0 and nc >= 0"],
    ["python", NAMED, EDGE_TEST, "nr < n and nc < n"],
    ["python", NAMED, EDGE_TEST, "0 < nr < n and 0 < nc < n"],
    ["python", PYTHON.replace("/ 8", "* 0.125"), "grid[r][c] * 0.125", "0.125"],
    ["javascript", JAVASCRIPT, "[-1, -2], [-1, 2]", "[-1, -2] [-1, 2]"],
    ["python", LAYERED, "+= ways[hop][r][c]", "+= 1"],
    ["javascript", JAVASCRIPT, "c + dc >= 0 && c + dc < n", "r + dc >= 0 && r + dc < n"],
  ]) {
    assert.ok(right.includes(from));
    assert.equal((await findFix(right.replace(from, to), language, { right }))?.code, right, to);
  }
});

test("a base case that comes before the edge test is given one, not a hop more", async () => {
  const memo = listing("memo.py");
  const swapped = memo.replace(/( +if not .*\n.*\n)( +if left == 0.*\n.*\n)/, "$2$1");
  assert.notEqual(swapped, memo);
  const { changes, code } = await findFix(swapped, "python");
  assert.equal(changes[0].before, "");
  assert.match(code, /if r < 0 or r >= n or c < 0 or c >= n: return 0\n +if left == 0/);
});

test("a named mistake's own cure comes first, and another change is still found", async () => {
  const oneSquare = PYTHON.replace("sum(map(sum, grid))", "grid[row][column]");
  // The second has the results of a wrong divisor.
  for (const code of [oneSquare, PYTHON.replace("] = 1.0", "] = 2.0")])
    assert.equal((await findFix(code, "python")).code, PYTHON);
});

test("two slips are mended together, whatever each does to the lines", async () => {
  const slips = [
    ["dc < n", "dc <= n"],
    ["] = 1.0", "] == 1.0"],
    ["/ 8", "/ 7"],
    ["        grid = next_grid\n", ""],
  ];
  const lineOf = ([from]) => PYTHON.slice(0, PYTHON.indexOf(from)).split("\n").length;
  for (const [index, first] of slips.entries()) {
    for (const second of slips.slice(index + 1)) {
      const fix = await findFix(PYTHON.replace(...first).replace(...second), "python", {
        mostTries: 3000,
        right: PYTHON,
      });
      const lines = [first, second].map(lineOf).sort((a, b) => a - b);
      assert.deepEqual([fix?.code, fix.lines, fix.solved], [PYTHON, lines, true], `${lines}`);
    }
  }
});

test("an edit that passes only the small inputs is not offered", async () => {
  const twoFaults = JAVASCRIPT.replace("+=", "=").replace(
    "let grid",
    "if (n === 17) return 0.5;\n$&",
  );
  assert.equal(await findFix(twoFaults, "javascript", { mostTries: 600 }), undefined);
});

test("nothing is found in code that is no near miss", async () => {
  assert.equal(await findFix(`${DEF}\n    return 0.0`, "python"), undefined);
});

test("code that loops or allocates without end is ended by its budget", async () => {
  const checks = [{ input: [3, 1, 0, 0], expected: 1, within: 0, steps: 2000 }];
  const inScript = (code) => [
    "script",
    `function knightProbability() { let big = [0], size = 1; ${code}; return 1; }`,
  ];
  const inPython = (code) => ["python", `${DEF}\n    big = [0]\n    ${code}\n    return 1`];
  await ENGINES.python.load("");
  for (const [[engine, source], passes] of [
    [inScript("for (const one of [1, 2]) big = [...big, one].concat(Array(size))"), true],
    [inScript("for (;;);"), false],
    [inScript("while (true) try { for (;;) {} } catch {}"), false],
    [inScript("do big = [...big, ...big]; while (true)"), false],
    [inScript("for (;;) big = big.concat(big)"), false],
    [inScript("for (;;) big.push(new Array((size *= 2)).fill(0))"), false],
    [inScript("Array.from({ length: 2 ** 31 })"), false],
    [inScript("let key = 'k'; for (const one of [1, 2]) key += +one + ',' + size++"), true],
    [inScript("let key = 'k'; while (key.length < 2 ** 20) key += key"), false],
    [inScript("const grow = (key) => key.length > 2 ** 20 || grow(key + key); grow('k')"), false],
    [
      inScript("const twice = (depth) => depth && twice(depth - 1) + twice(depth - 1); twice(99)"),
      false,
    ],
    [inPython("for one in range(5): big += big"), true],
    [inPython("while True: print(1)"), false],
    [inPython("while True: big += big"), false],
    [inPython("while True: n *= n"), false],
  ]) {
    const [{ passed }] = await ENGINES[engine].screen({ sources: [source], checks });
    assert.equal(passed, passes, source);
  }
});

test("one edit's limit on recursion is not left for the next", async () => {
  const source = `deep = lambda n: n and deep(n - 1)\ndeep(200)\n${listing("forward.py")}`;
  const checks = [{ input: [3, 1, 0, 0], expected: 0.25, within: 0, steps: 100_000 }];
  for (const turn of ["first", "second"])
    assert.ok((await ENGINES.python.screen({ sources: [source], checks }))[0].passed, turn);
});
