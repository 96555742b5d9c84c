// How long a solution is kept running, and what it is told of its speed. Its calls' times are made up.
import assert from "node:assert/strict";
import { test } from "node:test";
import { knight_probability as right } from "knight-probability";
import { checkInputs } from "knight-probability/check";
import { failed } from "../../../www/course/check/trials/trial.ts";
import { Grading } from "../../../www/course/workbench/jobs/grading.ts";
import { Interruption } from "../../../www/course/workbench/sandbox/failures.ts";
import { NEVER, openBench } from "../../support/bench.js";
import { listing } from "../../support/practice.js";

const wrong = (n, k, row, column) => right(n, k + 1, row, column);
const outcomesOf = ({ stages }) => stages.map(({ passed }) => passed);
/** As Python takes on a chessboard. */
const everyPath = (n, k) => (0.004 * 6 ** k * Math.min(n, 8)) / 8;

/** A call that would take over a second never answers. Gives the bench, and the time of its calls. */
function open(solve, msOf, code = "solve") {
  const clock = { ms: 0 };
  let last;
  const timed = (...input) => {
    last = msOf(...input);
    if (last > 1000) return NEVER;
    clock.ms += last;
    return solve(...input.slice(0, 4));
  };
  const opened = openBench({ [code.trim()]: Object.assign(timed, { ms: () => last }) });
  opened.bench.edit(code);
  return { ...opened, clock };
}

test("a right solution that follows every path is stopped early, and told the idea that it lacks", async () => {
  const withMemo = listing("memo.py").replace("not in memo", "not in {}");
  const queue = "def knight_probability(n, k, row, column):\n    while paths: paths.pop(0)";
  for (const [code, idea, part, isSearched] of [
    [listing("recursion.py"), /keep that in a memo/, "memo", false],
    [withMemo, /never hit/, "memo", true],
    [queue, /one number for each square/, "forward", false],
  ]) {
    const { bench, clock } = open(right, everyPath, code);
    const verdict = await bench.run();
    const { report, clues, example } = bench.lastRun;
    assert.deepEqual([verdict.verdict, outcomesOf(verdict)], ["too-slow", [true, true, null]]);
    assert.match(verdict.message, /3 hops took under 1 ms, 4 took 5 ms, and 5 took 31 ms.*8\^k/);
    assert.match(verdict.message, idea);
    assert.deepEqual([report.tone, report.lesson.id, example], ["next", part, undefined]);
    assert.equal(clues?.isOnlySlow, isSearched || undefined);
    assert.ok(clock.ms < 1500, `${clock.ms} ms`);
  }
});

test("a time that jumps past the limit in one hop is not waited for", async () => {
  const { bench } = open(right, (n, k) => (n < 8 || k < 6 ? 0 : 250 * 30 ** (k - 6)));
  assert.match((await bench.run()).message, /6 took 250 ms, and 7 took over 800 ms/);
});

/** Grades on a clock of its own, so that every limit holds exactly, and takes no time. */
async function grade(solve, msOf) {
  const limits = new Set();
  let now = 0;
  let turn = Promise.resolve();
  const session = {
    endAfter(ms) {
      const limit = { at: now + ms };
      limits.add(limit);
      return () => limits.delete(limit);
    },
    call({ n, k, row, column }) {
      turn = turn.then(async () => {
        await new Promise(setImmediate);
        const ms = msOf(n, k, row, column);
        const end = Math.min(now + 10_000, ...[...limits].map(({ at }) => at));
        const isLate = now + ms > end;
        now = Math.min(now + ms, end);
        if (isLate) throw new Interruption("too-slow");
        return { ms, replay: () => solve(n, k, row, column) };
      });
      return turn;
    },
  };
  return { ...(await new Grading(session).run()), ms: now };
}

test("a right solution that is merely slow is given every input", async () => {
  const slow = [
    () => 50,
    () => 9000,
    (n, k) => (k * n ** 2) / 10,
    (n, k) => (k ** 3 * n ** 2) / 1e5,
    // It follows every path while they are few.
    (n, k) => (k <= 8 ? everyPath(n, k) : 1),
    ...[4, 5, 7, 10, 25, 30, 100].map((from) => (_, k) => (k >= from ? 9000 : 0.1)),
  ];
  for (const msOf of slow)
    assert.equal((await grade(right, msOf)).trials.length, checkInputs.length, String(msOf));
});

test("noise that looks like growth, at any hop, takes no time from a slow solution", async () => {
  for (let from = 2; from <= 25; from++) {
    const seen = new Set();
    const noisy = (n, k) => {
      const isFirst = n === 8 && k >= from && k < from + 3 && !seen.has(k) && seen.add(k);
      return k === 30 ? 9000 : 1 + (isFirst ? 15 ** (k - from + 1) : 0);
    };
    assert.equal((await grade(right, noisy)).trials.length, checkInputs.length, `${from}`);
  }
});

test("a solution that follows every path gets under 2.5 s if it is right, on a machine of any speed", async () => {
  for (const scale of [0.01, 0.1, 0.3, 1, 2]) {
    for (const msOf of [everyPath, (_, k) => 0.002 * 8 ** k]) {
      const { growth, ms } = await grade(right, (...input) => scale * msOf(...input));
      assert.ok(growth && ms < 2500, `${scale} × ${msOf}: ${ms} ms`);
    }
  }
});

test("a wrong solution gets under 1.5 s, however slow it is", async () => {
  const laterWrong = (...input) => (input[1] === 2 ? 1 : right(...input));
  const endlessFrom = (hops) => (_, k) => (k >= hops ? 1e9 : 0);
  const steady = [1, 10, 80].map((ms) => () => ms);
  for (const solve of [wrong, laterWrong]) {
    for (const msOf of [
      everyPath,
      (_, k) => 0.002 * 8 ** k,
      ...steady,
      ...[3, 5, 9, 100].map(endlessFrom),
    ]) {
      const { trials, ms } = await grade(solve, msOf);
      assert.ok(trials.some(failed) && ms < 1500, `${msOf}: ${ms} ms`);
    }
  }
});

test("a cache that holds only the latest answers does not hide that the time multiplies", async () => {
  const seen = new Set();
  const { growth } = await grade(right, (n, k, ...start) =>
    seen.has(`${[n, k, start]}`) ? 0 : seen.add(`${[n, k, start]}`) && everyPath(n, k),
  );
  assert.deepEqual(
    growth.map(({ k }) => k),
    [3, 4, 5],
  );
});

test("a queue that meets the limit with no warning is told of 8^k, as an if", async () => {
  const code = "def knight_probability(n, k, row, column):\n    while paths: paths.pop(0)";
  const { bench, stuckWorker } = open(right, (n, k) => (n === 8 && k > 5 ? 1e9 : 0), code);
  const running = bench.run();
  (await stuckWorker()).end(new Interruption("too-slow"));
  assert.match((await running).message, /^Its answers are right.*If its queue.*8\^k.*each square/);
});

test("a crash after a jump is a crash, and a hang with no hop to make is no mere slowness", async () => {
  for (const [msOf, kind, message] of [
    [(n, k) => (n === 8 && k > 5 ? 5 * 1000 ** (k - 6) : 0), "crashed", /It crashed/],
    [(n) => (n === 9 ? 1e9 : 0), "too-slow", /Too slow.*n = 9, k = 0.*never ends/],
  ]) {
    const { bench, stuckWorker } = open(right, msOf);
    const running = bench.run();
    (await stuckWorker()).end(new Interruption(kind));
    assert.match((await running).message, message);
    assert.ok(bench.lastRun.example && !bench.lastRun.clues.isOnlySlow);
  }
});

test("a mistake is named only once the first two stages have run", async () => {
  let calls = 0;
  for (const [msOf, id] of [
    // A busy machine pauses it now and then.
    [() => (++calls % 5 ? 0.5 : 30), "hops-off-by-one"],
    [everyPath, "hops-off-by-one"],
    [() => 1.5, "hops-off-by-one"],
    [() => 10, undefined],
  ])
    assert.equal((await open(wrong, msOf).bench.run()).mistake?.id, id, String(msOf));
});

test("an endless loop on a small input keeps the stage before it, and is the input to watch", async () => {
  const { bench, stuckWorker } = open(right, (_, k) => (k === 2 ? 1e9 : 0));
  const running = bench.run();
  (await stuckWorker()).end(new Interruption("too-slow"));
  const verdict = await running;
  assert.deepEqual(outcomesOf(verdict), [true, null, null]);
  assert.match(verdict.message, /^One hop is right\. Too slow.*never ends/);
  assert.deepEqual(Object.values(bench.input.texts), ["3", "2", "0", "0"]);
});
