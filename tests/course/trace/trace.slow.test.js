// Recording a learner's Python, and what the viewer makes of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { KnightWalk, survivalGrid } from "knight-probability";
import { countCalls } from "../../../www/course/lesson/figures/call-counts.ts";
import { figuresOf } from "../../../www/course/trace/figures.ts";
import { Moment } from "../../../www/course/trace/moment.ts";
import { narrate } from "../../../www/course/trace/narrate.ts";
import { study } from "../../../www/course/trace/study.ts";
import { DEF, listing, RECURSIVE } from "../../support/practice.js";
import { record } from "../../support/python.js";

const FORWARD = listing("forward.py").split("\n\n# For a judge")[0];
const [MOVES] = FORWARD.split("\n");

function watch(code, input = [4, 2, 0, 1]) {
  const trace = record(code, ...input);
  const found = study(trace);
  const at = (position) => {
    const moment = new Moment(trace).at(position < 0 ? trace.steps.length + position : position);
    const sentence = narrate(moment, found.shapes, found.answer);
    return { moment, line: moment.step.line, sentence, figures: figuresOf(moment, found.shapes) };
  };
  return { trace, ...found, at };
}

/** The part of a sheet that is the board, with 0 where it holds nothing. */
const gridOf = ({ cells, side, board: [start, n] }) =>
  Array.from(
    { length: n * n },
    (_, at) => cells[(start + Math.floor(at / n)) * side + start + (at % n)] ?? 0,
  );

/** A forward solution, given how its table `t` is made and how a cell of it is spelt. */
const layered = (make, cell) => `${MOVES}
class Solution:
    def knightProbability(self, n, k, row, column):
        ${make}
        ${cell("0", "row", "column")} = 1
        for h in range(k):
            for r, c in product(range(n), repeat=2):
                for a, b in MOVES:
                    if 0 <= r + a < n and 0 <= c + b < n:
                        ${cell("(h + 1)", "(r + a)", "(c + b)")} += ${cell("h", "r", "c")} / 8
        return sum(${cell("k", "r", "c")} for r, c in product(range(n), repeat=2))`;
const lists = (...sizes) =>
  `t = ${sizes.reduceRight((inner, size) => `[${inner} for _ in range(${size})]`, "0")}`;

const SHAPES = {
  "layers first": layered(lists("k + 1", "n", "n"), (h, r, c) => `t[${h}][${r}][${c}]`),
  "layers last": layered(lists("n", "n", "k + 1"), (h, r, c) => `t[${r}][${c}][${h}]`),
  "layers between": layered(lists("n", "k + 1", "n"), (h, r, c) => `t[${r}][${h}][${c}]`),
  padded: layered(lists("k + 1", "n + 4", "n + 4"), (h, r, c) => `t[${h}][${r} + 2][${c} + 2]`),
  "the largest size": layered(lists(101, 25, 25), (h, r, c) => `t[${h}][${r}][${c}]`),
  "flat layers": layered(lists("k + 1", "n * n"), (h, r, c) => `t[${h}][${r} * n + ${c}]`),
  "a dictionary": layered("t = Counter()", (h, r, c) => `t[${r}, ${c}, ${h}]`),
  "text keys": layered("t = Counter()", (h, r, c) => `t[f"{${h}},{${r}},{${c}}"]`),
  "a list of dictionaries": layered(
    "t = [Counter() for _ in range(k + 1)]",
    (h, r, c) => `t[${h}][${r}, ${c}]`,
  ),
  "an attribute": layered(
    `self.${lists("k + 1", "n", "n")}`,
    (h, r, c) => `self.t[${h}][${r}][${c}]`,
  ),
};

for (const [name, code] of Object.entries(SHAPES)) {
  test(`finds a table by its shape: ${name}`, () => {
    // With three hops, there are as many layers as rows.
    for (const k of [2, 3]) {
      const { at } = watch(code, [4, k, 0, 1]);
      const [{ caption, sheets }, ...others] = at(-1).figures;
      const walk = new KnightWalk(4, k, 0, 1);
      assert.deepEqual([caption.replace("self.", ""), others], ["t", []]);
      assert.deepEqual(
        sheets.slice(0, k + 1).map(gridOf),
        [walk.grid(), ...walk].map((grid) => [...grid]),
      );
    }
  });
}

test("a flat list is a board, and the list of moves is not", () => {
  const { figures } = watch(
    `${MOVES}\n${DEF}\n    flat = [0] * (n * n)\n    flat[6] = 1\n    return 0`,
  ).at(-1);
  assert.deepEqual(
    figures.map(({ caption, sheets }) => [caption, sheets[0].cells.indexOf(1)]),
    [["flat", 6]],
  );
});

/** The shape of the one table that these statements make. */
const shapeOf = (...statements) =>
  watch([DEF, ...statements, "return 0"].join("\n    ")).shapes.tables.find(Boolean);

test("a table with room for a margin has one only if its first value is set in", () => {
  const margins = ["t[row][column] = 1", "t[row + 2][column + 2] = 1"].map(
    (write) => shapeOf(lists(8, 8), write).margin,
  );
  assert.deepEqual(margins, [0, 2]);
});

test("a dictionary is drawn up to a hop beyond the board", () => {
  const { first, side } = shapeOf("t = {(0, 0): 1, (-3, 1): 1, (1, 4): 1}");
  assert.deepEqual([first, side], [-2, 7]);
});

test("where nothing else tells a table's axes, its right values do", () => {
  const { place } = shapeOf("t = {(0, 1, 0): 1, (1, 3, 1): 1 / 8, (2, 0, 1): 1 / 8}");
  assert.deepEqual(place([7, 8, 9]), { layer: 9, row: 7, column: 8 });
});

test("a recursion's layer is the argument that counts its hops, wherever it stands", () => {
  const hopsLast = listing("recursion.py")
    .replace("left: int, r: int, c: int", "r, c, left")
    .replace("left - 1, r + dr, c + dc", "r + dr, c + dc, left - 1")
    .replace("stay(k, row, column)", "stay(row, column, k)");
  const { place } = watch(hopsLast).shapes.recursions.get("stay");
  assert.deepEqual(place([7, 8, 9]), { layer: 9, row: 7, column: 8 });
});

test("a repeat is shown where it is asked, or with a memo where it is answered", () => {
  for (const [file, sentence] of [
    ["recursion.py", /is asked again/],
    ["memo.py", /with no further call/],
  ]) {
    const { at, repeats } = watch(listing(file), [3, 3, 0, 0]);
    assert.ok(repeats.length > 0);
    for (const position of repeats) assert.match(at(position).sentence, sentence);
  }
});

test("a write is told and marked on its line", () => {
  const { at, writes } = watch(FORWARD);
  const { line, sentence, figures, moment } = at(writes[3]);
  assert.deepEqual([line, sentence], [13, "`next_grid[1][3]` goes from 0 to 0.125."]);
  assert.deepEqual(figures[1].sheets[0].marks, [{ kind: "frame", at: { row: 1, column: 3 } }]);
  assert.deepEqual(moment.variables.slice(-2), [
    ["dr", "1"],
    ["dc", "2"],
  ]);
  assert.deepEqual(moment.at(3).variables, at(3).moment.variables);
});

test("two names for one list are one figure, and shared rows change together", () => {
  assert.deepEqual(
    watch(FORWARD)
      .at(-1)
      .figures.map(({ caption }) => caption),
    ["grid = next_grid"],
  );
  const { at, writes } = watch(FORWARD.replace("[[0.0] * n for _ in range(n)]", "[[0.0] * n] * n"));
  const [{ note, sheets }] = at(writes[1]).figures;
  assert.match(note, /One list stands for several of its rows/);
  assert.deepEqual(
    sheets[0].marks.map(({ at }) => at.row),
    [0, 1, 2, 3],
  );
});

test("a cached recursion shows its path, its count and its results", () => {
  const own = `${RECURSIVE}print(Solution().knightProbability(4, 2, 0, 1))`;
  const { at, trace } = watch(own);
  const deep = trace.steps.findIndex(({ call }) => call?.text === "stay(0, 0, 1)");
  const frames = at(deep).figures[0].sheets[0].marks.filter(({ kind }) => kind === "frame");
  assert.deepEqual(
    frames.map(({ at }) => `${at.row - 2},${at.column - 2}`),
    ["0,1", "1,3", "0,1"],
  );
  const [{ caption, note, sheets }] = at(-1).figures;
  assert.deepEqual([caption, sheets[3].title], ["stay", "results: left = 2"]);
  assert.equal(
    note,
    `${trace.steps.filter(({ call }) => call?.name === "stay").length} calls so far`,
  );
  assert.equal(sheets[3].cells[1], survivalGrid(4, 2)[1]);
});

test("a memo's axes are those of its calls", () => {
  const memo = listing("memo.py")
    .replace("memo = {}", lists("n", "n", "k + 1").replace("t", "memo").replace("0", "None"))
    .replace("(left, r, c) not in memo", "memo[r][c][left] is None")
    .replaceAll("memo[left, r, c]", "memo[r][c][left]");
  const { trace, shapes } = watch(memo, [3, 2, 0, 0]);
  assert.equal(trace.ending.value, 0.0625);
  assert.deepEqual(shapes.tables.find(Boolean).place([7, 8, 9]), { layer: 9, row: 7, column: 8 });
});

test("the lesson's counts of calls are those of its listings", () => {
  const input = { n: 8, k: 4, row: 0, column: 0 };
  const recorded = ["recursion.py", "memo.py"].map((file) =>
    BigInt(watch(listing(file), Object.values(input)).at(-1).moment.counts.get("stay")),
  );
  assert.deepEqual(countCalls(input), recorded);
});

test("a table for the largest input plays to its end, however it is filled", () => {
  const cell = (h, r, c) => `t[${h}][${r}][${c}]`;
  const loops = (inner) =>
    `for h in range(101):\n            for r in range(26):\n                for c in range(26):\n                    ${inner}`;
  for (const make of [
    lists(101, 26, 26),
    `${lists(101, 26, 26).replace("[0 ", "[None ")}\n        ${loops("t[h][r][c] = 0")}`,
    "t = []\n        for h in range(101):\n            t.append([])\n            for r in range(26):\n                t[h].append([0] * 26)",
  ]) {
    const { trace } = watch(layered(make, cell), [5, 3, 2, 2]);
    assert.deepEqual(trace.ending, { value: survivalGrid(5, 3)[12] });
  }
});

test("looking at a value runs none of the learner's code", () => {
  const { trace } = watch(`def spy(*given): raise KeyError("ran")
class Sly:
    __getattr__ = __getattribute__ = __repr__ = __eq__ = __float__ = __bool__ = spy
class Rows(list):
    __iter__ = __len__ = __getitem__ = __repr__ = copy = spy
class Table(dict):
    items = values = __iter__ = __len__ = __getitem__ = __getattr__ = __repr__ = spy
class Pair(tuple):
    __iter__ = __len__ = __repr__ = spy
config, rows, table = Sly(), Rows([[1, 2]]), Table({Pair((0, 1)): 2})
class Hidden:
    __dict__ = property(spy)
def keep(self, pair): return 1
${DEF}
    mine = [config, rows, table]
    keep(Hidden(), 0)
    odd = [__import__("decimal").Decimal("NaN")]
    return keep(config, Pair((1, config)))`);
  assert.deepEqual(trace.ending, { value: 1 });
  assert.equal(trace.steps[1].variables.at(-1)[1], "[<Sly>, [[…]], {(…): 2}]");
});

test("a result is right only if it is, and says so if it failed among other calls", () => {
  const ending = (code, failedInRun) => {
    const trace = { ...record(code, 3, 2, 0, 0), failedInRun };
    const { shapes, answer } = study(trace);
    return narrate(new Moment(trace).at(trace.steps.length - 1), shapes, answer);
  };
  assert.equal(ending(FORWARD), "It returns 0.0625, which is right.");
  assert.match(ending(FORWARD, true), /run alone.*depends on earlier calls/);
  assert.match(
    ending(`${DEF}\n    return 0.06250001`),
    /returns 0\.0625000\d+, and the answer is 0\.0625/,
  );
});

test("code with no table steps by line, and an exception ends at its own", () => {
  const { trace, at } = watch(
    `def half(x):\n    return x / 0\n${DEF}\n    a = 2\n    return half(a)`,
  );
  assert.deepEqual(
    trace.steps.map(({ line }) => line),
    [3, 4, 1, 2],
  );
  assert.deepEqual([at(1).sentence, at(1).figures], ["`a` is 2.", []]);
  assert.match(at(-1).sentence, /raises ZeroDivisionError/);
});

test("a call that an exception ends is no longer in progress", () => {
  const { at } = watch(
    `def half(x):\n    return x / 0\n${DEF}\n    try: half(2)\n    except ZeroDivisionError: pass\n    return 0`,
  );
  assert.deepEqual(
    at(-1).moment.stack.map(({ name }) => name),
    ["knight_probability"],
  );
});

test("an endless run ends at a cap, and keeps what was recorded", () => {
  for (const [body, cap] of [
    ["while True:\n        k += 1", "10,000 steps"],
    ["while True:\n        try: k += 1\n        except Exception: pass", "10,000 steps"],
    ["return cache(knight_probability)(n, k - 1, row + 1, column + 2)", "30 calls"],
  ]) {
    const { at, trace } = watch(`${DEF}\n    ${body}`);
    assert.ok(at(-1).sentence.includes(cap) && trace.steps.length >= 30);
  }
});

test("a test is told as true or false, and an exception that passes by is no return", () => {
  const { at, trace } = watch(FORWARD);
  const tests = trace.steps.flatMap(({ line }, position) => (line === 12 ? position : []));
  assert.deepEqual(
    [0, 5].map((move) => at(tests[move]).sentence),
    ["The test is false.", "The test is true."],
  );
  const { steps } = watch(`${DEF}\n    try: return 1 / 0\n    except KeyError: pass`).trace;
  assert.ok(steps.every((step) => !("returned" in step)));
});

test("what Python makes of annotations and type parameters is no call of the learner's", () => {
  const body = [
    "class Square(NamedTuple):\n        row: int",
    "def first[T](one: T) -> T:\n        return one",
    "return first(Square(1).row)",
  ];
  const { steps } = record(`${DEF}\n    ${body.join("\n    ")}`, 3, 0, 0, 0);
  assert.deepEqual(
    steps.flatMap(({ call, raised }) => call?.name ?? raised ?? []),
    ["knight_probability", "first"],
  );
});

test("a StopIteration is told where it is raised, and not where it ends a loop", () => {
  const body = ["for one in (x for x in [1]): pass", "return next(iter([]))"];
  const { steps } = record(`${DEF}\n    ${body.join("\n    ")}`, 3, 0, 0, 0);
  assert.deepEqual(
    steps.filter(({ raised }) => raised).map(({ line, raised }) => [line, raised]),
    [[3, "StopIteration"]],
  );
});
