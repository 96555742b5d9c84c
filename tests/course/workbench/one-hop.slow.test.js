// The lesson's first task asks for code that ignores k. The search helps with that alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkInputs } from "knight-probability/check";
import { resultFromJudge } from "../../../www/course/workbench/jobs/run.ts";
import { listing } from "../../support/practice.js";
import { ENGINES, findFix } from "../../support/search.js";

const SLIPS = {
  "one_hop.py": [
    ["0 <= row", "0 < row"],
    ["dc < n", "dc <= n"],
    ["/ 8", "// 8"],
    ["/ 8", "/ 7"],
    ["/ 8", "/ n"],
    [" / 8", ""],
    ["+= 1", "= 1"],
    ["+= 1", "+= 2"],
    ["landings = 0", "landings = 1"],
    ["n and 0", "n or 0"],
    ["column + dc", "column + dr"],
    ["row + dr", "rows + dr"],
    ["    return", "        return"],
    [", (2, 1)]", "]"],
  ],
  "one_hop.js": [
    ["dr >= 0", "dr > 0"],
    ["landings++", "landings--"],
    ["let landings", "const landings"],
    [" of ", " in "],
    ["/ 8", "/ 9"],
  ],
};

/** What a run of this code gives, without a worker. */
async function resultOf(code, file) {
  const isPython = file.endsWith(".py");
  const { solve } = await ENGINES[isPython ? "python" : "script"].load(code);
  const results = checkInputs.map(({ n, k, row, column }) => {
    try {
      return solve(n, k, row, column);
    } catch (error) {
      return { error: String(error) };
    }
  });
  return resultFromJudge(results, isPython ? "python" : "javascript", code);
}

test("a slip in code for one hop is undone, with no mistake named and nothing called solved", async () => {
  for (const [file, slips] of Object.entries(SLIPS)) {
    const right = listing(file);
    for (const [from, to] of slips) {
      const code = right.replace(from, to);
      const { clues, checked } = await resultOf(code, file);
      assert.deepEqual([clues.isOneHopOnly, checked.mistake], [true, undefined], to);
      const fix = await findFix(code, file.endsWith(".py") ? "python" : "javascript", clues);
      assert.deepEqual([fix?.code, fix?.solved], [right, false], to);
    }
  }
});

const ON_A_TABLE = listing("one_hop.py")
  .replace("landings = 0", "board = [[0] * n for _ in range(n)]")
  .replace("landings += 1", "board[row + dr][column + dc] = 1")
  .replace("landings / 8", "sum(map(sum, board)) / 8");

test("so is a slip in one hop that is made on a table", async () => {
  const code = ON_A_TABLE.replace("0 <= row", "0 < row");
  const { clues } = await resultOf(code, "one_hop.py");
  assert.equal((await findFix(code, "python", clues)).code, ON_A_TABLE);
});

test("once one hop passes, there is nothing to search for", async () => {
  for (const [file, code] of [
    ["one_hop.js", listing("one_hop.js")],
    ["one_hop.py", listing("one_hop.py")],
    ["one_hop.py", ON_A_TABLE],
    ["one_hop.py", listing("one_hop.py").replace("/ 8", "/ 8 if k else 1")],
  ]) {
    const { clues, stages } = await resultOf(code, file);
    assert.deepEqual([stages[0].passed, clues], [true, undefined]);
  }
});

test("a whole solution that ignores k through a slip still needs a change that solves it", async () => {
  for (const [file, from, to] of [
    ["forward.js", "[column] = 1", "[column] = 0"],
    ["forward.js", "< k", "< 1"],
    ["forward.js", "< k", "< n"],
    ["memo.js", "MOVES)", "MOVE)"],
  ]) {
    assert.ok(listing(file).includes(from), from);
    const { clues } = await resultOf(listing(file).replace(from, to), file);
    assert.equal(clues.isOneHopOnly, undefined, to);
  }
});
