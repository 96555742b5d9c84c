// How long a solution is kept running, and what it is told of its speed. Its calls' times are made up.
import assert from "node:assert/strict";
import { test } from "node:test";
import { knight_probability as right } from "knight-probability";
import { checkInputs } from "knight-probability/check";
import { failed } from "../../../www/course/check/trials/trial.ts";
import { Grading } from "../../../www/course/workbench/jobs/grading.ts";
import { Interruption } from "../../../www/course/workbench/sandbox/failures.ts";
import { listing } from "../../support/practice.js";
import { NEVER, openWorkbench } from "../../support/workbench.js";

const wrong = (n, k, row, column) => right(n, k + 1, row, column);
const outcomesOf = ({ stages }) => stages.map(({ passed }) => passed);
/** As Python takes on a chessboard. */
const everyPath = (n, k) => (0.004 * 6 ** k * Math.min(n, 8)) / 8;

/** A call that would take over a second never answers. */
function open(solve, msOf, code = "solve") {
  let last;
  const timed = (...input) => {
    last = msOf(...input);
    if (last > 1000) return NEVER;
    return solve(...input.slice(0, 4));
  };
  const opened = openWorkbench({ [code.trim()]: Object.assign(timed, { ms: () => last }) });
  opened.workbench.edit(code);
  return opened;
}

/** Resolves once the run has given its advice. */
async function adviceOf(workbench) {
  while (workbench.isBusy) await new Promise((resolve) => setTimeout(resolve, 10));
  return workbench.job.soFar;
}

test("a right solution that follows every path is told the idea that it lacks, and runs to its limit", async () => {
  const withMemo = listing("memo.py").replace("not in memo", "not in {}");
  const queue = "def knight_probability(n, k, row, column):\n    while paths: paths.pop(0)";
  for (const [code, idea, part, isSearched] of [
    [listing("recursion.py"), /keep that in a memo/, "memo", false],
    [withMemo, /only if it is hit/, "memo", true],
    [queue, /one number for each square/, "forward", false],
  ]) {
    const { workbench, stuckWorker } = open(right, everyPath, code);
    const running = workbench.run();
    const soFar = await adviceOf(workbench);
    assert.deepEqual(outcomesOf(soFar), [true, true, null]);
    (await stuckWorker()).end(new Interruption("too-slow"));
    const verdict = await running;
    const { report, clues, example } = workbench.lastRun;
    assert.deepEqual([verdict.verdict, outcomesOf(verdict)], ["too-slow", [true, true, null]]);
    for (const message of [soFar.report.paragraphs.join(" "), verdict.message]) {
      assert.match(
        message,
        /5 hops took 31 ms, 6 hops took 187 ms, and 7 hops took over 467 ms.*8\^k/,
      );
      assert.match(message, idea);
    }
    assert.deepEqual([report.tone, report.lesson.id, example], ["next", part, undefined]);
    assert.equal(clues?.isOnlySlow, isSearched || undefined);
  }
});

test("the advice outlasts Stop and the next job, which give no verdict of too slow", async () => {
  const input = { n: 3, k: 1, row: 0, column: 0 };
  for (const end of [
    (workbench) => workbench.stop(),
    (workbench) => workbench.perform({ kind: "try", input }),
  ]) {
    const { workbench } = open(right, everyPath);
    const running = workbench.run();
    await adviceOf(workbench);
    await end(workbench);
    assert.equal((await running).verdict, "stopped");
    assert.match(workbench.lastRun.report.paragraphs.join(" "), /every path/);
    assert.deepEqual(outcomesOf(workbench.lastRun), [true, true, null]);
  }
});

/** Grades on a clock of its own, so that every limit holds exactly, and takes no time. */
async function grade(solve, msOf) {
  const timers = new Set();
  let advisedAt;
  let now = 0;
  let turn = Promise.resolve();
  const session = {
    after(ms, callback) {
      const timer = { at: now + ms, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    timeOut() {
      throw new Interruption("too-slow");
    },
    call({ n, k, row, column }) {
      turn = turn.then(async () => {
        await new Promise(setImmediate);
        const ms = msOf(n, k, row, column);
        const end = now + Math.min(ms, 10_000);
        for (const timer of [...timers].filter(({ at }) => at < end).sort((a, b) => a.at - b.at)) {
          timers.delete(timer);
          now = timer.at;
          timer.callback();
        }
        now = end;
        if (ms > 10_000) session.timeOut();
        return { ms, replay: () => solve(n, k, row, column) };
      });
      return turn;
    },
  };
  const grading = new Grading(session, ({ growth }) => {
    if (growth) advisedAt ??= now;
  });
  return { ...(await grading.run()), ms: now, advisedAt };
}

test("a right solution that is merely slow is given every input", async () => {
  const slow = [
    () => 50,
    () => 9000,
    (n, k) => (k * n ** 2) / 10,
    (n, k) => (k ** 3 * n ** 2) / 1e5,
    // It follows every path while they are few.
    (n, k) => (k <= 8 ? everyPath(n, k) : 1),
    // It does so too, and then takes long to fill a table for all the rest.
    (n, k) => (k <= 6 ? everyPath(n, k) : 9000),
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

test("a solution that follows every path is advised within 1.5 s, on a machine of any speed", async () => {
  for (const scale of [0.01, 0.1, 0.3, 1, 2]) {
    // The last leaps from no time to all of it, as a queue can.
    for (const msOf of [everyPath, (_, k) => 0.002 * 8 ** k, (_, k) => (k > 6 ? 1e9 : 0)]) {
      const { advisedAt, ms } = await grade(right, (...input) => scale * msOf(...input));
      assert.ok(advisedAt < 1500 && ms >= 10_000, `${scale} × ${msOf}: ${advisedAt}, ${ms} ms`);
    }
  }
});

test("a memo or a grid is given no such advice, however slow the machine", async () => {
  for (const scale of [0.001, 0.1, 1])
    assert.equal((await grade(right, (n, k) => 1 + scale * k * n ** 2)).growth, undefined);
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

test("a crash after a jump is a crash, and a hang with no hop to make is no mere slowness", async () => {
  for (const [msOf, kind, message] of [
    [(n, k) => (n === 8 && k > 5 ? 5 * 1000 ** (k - 6) : 0), "crashed", /It crashed/],
    [(_, k) => (k === 4 ? 1e9 : 0), "too-slow", /Too slow.*k = 4.*endless/],
    [(n) => (n === 9 ? 1e9 : 0), "too-slow", /Too slow.*n = 9, k = 0.*endless/],
  ]) {
    const { workbench, stuckWorker } = open(right, msOf);
    const running = workbench.run();
    (await stuckWorker()).end(new Interruption(kind));
    assert.match((await running).message, message);
    assert.ok(workbench.lastRun.example && !workbench.lastRun.clues.isOnlySlow);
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
    assert.equal((await open(wrong, msOf).workbench.run()).mistake?.id, id, String(msOf));
});

test("an endless loop on a small input keeps the stage before it, and is the input to watch", async () => {
  const { workbench, stuckWorker } = open(right, (_, k) => (k === 2 ? 1e9 : 0));
  const running = workbench.run();
  (await stuckWorker()).end(new Interruption("too-slow"));
  const verdict = await running;
  assert.deepEqual(outcomesOf(verdict), [true, null, null]);
  assert.match(verdict.message, /^One hop is right\. Too slow.*endless/);
  assert.deepEqual(Object.values(workbench.input.texts), ["3", "2", "0", "0"]);
});

test("the search may leave a solution slow only if it keeps no results", async () => {
  const recursion = listing("recursion.py");
  const keeping = [
    "dp[r, c] = total",
    "seen.set(key, total)",
    "seen.add(key)",
    "return table[key]",
    "@cache",
  ];
  for (const line of ["", ...keeping]) {
    // One is wrong, however long its calls take, and the other never ends.
    for (const msOf of [() => 0, () => 90, () => 1e9]) {
      const { workbench, stuckWorker } = open(wrong, msOf, `${recursion}\n${line}`);
      const running = workbench.run();
      if (msOf() > 1000) (await stuckWorker()).end(new Interruption("too-slow"));
      await running;
      assert.equal(workbench.lastRun.clues.acceptsSlow, line === "", `${line} ${msOf}`);
    }
  }
});
