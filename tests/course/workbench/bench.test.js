// The workbench's core: what each action does to its state.
import assert from "node:assert/strict";
import { test } from "node:test";
import { knight_probability } from "knight-probability";
import { checkInputs, checkSolution } from "knight-probability/check";
import { readAttributes } from "../../../www/course/workbench/core/attributes.ts";
import { verdictOf } from "../../../www/course/workbench/core/result.ts";
import { caseRows } from "../../../www/course/workbench/panels/answers.ts";
import { Interruption } from "../../../www/course/workbench/sandbox/failures.ts";
import { NEVER, openBench, storageOf } from "../../support/bench.js";
import { forward, MOVES } from "../check/solutions.js";

const right = (n, k, row, column) => knight_probability(n, k, row, column);
const wrong = (n, k, row, column) => knight_probability(n, k + 1, row, column);
const remembered = new Map();
const SOLUTIONS = {
  right,
  wrong,
  zero: () => 0,
  "misses a move": forward({ moves: MOVES.filter((move) => move.join() !== "-2,1") }),
  remembers(n, ...rest) {
    const key = rest.slice(0, 3).join();
    if (!remembered.has(key)) remembered.set(key, right(n, ...rest));
    return remembered.get(key);
  },
  slow: (n, k, row, column) => (k > 9 ? NEVER : right(n, k, row, column)),
  "wrong and slow": (n, k, row, column) => (k > 9 ? NEVER : wrong(n, k, row, column)),
  talkative(n, k, row, column, print) {
    print(`${n} ${k}\n`);
    return n === 5 && k === 3 ? 2 : right(n, k, row, column);
  },
};
const shownVerdict = ({ lastRun, draft }) => verdictOf(lastRun, draft.language);
const INPUT = { n: 3, k: 2, row: 0, column: 0 };
const resultsOf = (solve) => checkInputs.map(({ n, k, row, column }) => solve(n, k, row, column));

function benchWith(code, options) {
  const opened = openBench(SOLUTIONS, options);
  opened.bench.edit(code);
  return opened;
}

test("a run gives the checker's result, in a worker that is then ended", async () => {
  for (const [code, solved, progress] of [
    ["right", true, "solved"],
    ["wrong", false, "attempted"],
  ]) {
    const { bench, workers } = benchWith(code);
    const verdict = await bench.run();
    assert.deepEqual(verdict, {
      ...(await checkSolution(SOLUTIONS[code])),
      solved,
      language: "python",
    });
    assert.deepEqual(shownVerdict(bench), verdict);
    assert.deepEqual([bench.job, bench.draft.progress], [undefined, progress]);
    await bench.run();
    assert.deepEqual(
      workers.map(({ ended }) => ended),
      [true, true],
    );
  }
});

test("every result is old after an edit, and current again once that is undone", async () => {
  const { bench } = benchWith("talkative");
  await bench.run();
  await bench.perform({ kind: "watch", input: INPUT });
  await bench.perform({ kind: "try", input: INPUT });
  bench.stepTo(4);
  const ages = () =>
    ["lastRun", "trace", "lastTry", "printed"].map((name) => bench.isOld(bench[name]));
  for (const [code, old, lines] of [
    ["talkative ", true, []],
    ["talkative", false, [4]],
  ]) {
    bench.edit(code);
    assert.deepEqual([ages(), bench.litLines], [Array(4).fill(old), lines]);
  }
});

test("code edited during its run gets a verdict that is already old", async () => {
  const { bench } = benchWith("right");
  const running = bench.run();
  bench.edit("wrong");
  assert.equal((await running).verdict, "accepted");
  assert.ok(bench.isOld(bench.lastRun));
});

test("a run that does not finish says why, and a wrong answer before that still counts", async () => {
  for (const [code, kind, expected, mistake] of [
    ["slow", "too-slow", "too-slow"],
    ["slow", "crashed", "crashed"],
    ["slow", "stopped", "stopped"],
    ["wrong and slow", "too-slow", "wrong", "hops-off-by-one"],
    ["wrong and slow", "stopped", "stopped"],
  ]) {
    const { bench, stuckWorker } = benchWith(code);
    const running = bench.run();
    const worker = await stuckWorker();
    if (kind === "stopped") bench.stop();
    else worker.end(new Interruption(kind));
    const verdict = await running;
    assert.deepEqual(
      [verdict.verdict, verdict.solved, verdict.mistake?.id, worker.ended],
      [expected, false, mistake, true],
    );
  }
});

test("a run that is stopped while its counterexample is tried again keeps its answers", async () => {
  let calls = 0;
  const hangsAtLast = (...input) => (++calls > checkInputs.length ? NEVER : 2 + right(...input));
  const { bench, stuckWorker } = openBench({ hangsAtLast });
  bench.edit("hangsAtLast");
  const running = bench.run();
  await stuckWorker();
  bench.stop();
  assert.equal((await running).verdict, "stopped");
  assert.equal(bench.lastRun.trials.length, checkInputs.length);
});

test("code that does not load, and a checker that does not come, are told apart", async () => {
  const { bench, platform } = benchWith("nonsense");
  assert.equal((await bench.run()).verdict, "not-loaded");
  assert.match(shownVerdict(bench).message, /SyntaxError \(line 1\)/);

  const { loadJobs } = platform;
  platform.loadJobs = () => Promise.reject(new Error("no network"));
  bench.edit("right");
  assert.equal((await bench.run()).verdict, "unavailable");
  assert.match(shownVerdict(bench).message, /no network.*not at fault/);
  platform.loadJobs = loadJobs;
  assert.equal((await bench.perform(bench.lastRun.retry)).verdict, "accepted");
});

test("whatever replaces a run stops it, and its result is never kept", async () => {
  for (const [replace, verdict] of [
    [(bench) => bench.run(), "accepted"],
    [(bench) => bench.showResults(resultsOf(wrong)), "wrong"],
    [(bench) => bench.perform({ kind: "try", input: INPUT }), undefined],
    [(bench) => bench.startOver((draft) => draft.choose("java")), undefined],
  ]) {
    const { bench, stuckWorker } = benchWith("slow");
    const first = bench.run();
    const worker = await stuckWorker();
    bench.edit("right");
    await replace(bench);
    assert.deepEqual(
      [(await first).verdict, worker.ended, bench.lastRun?.verdict, bench.job],
      ["stopped", true, verdict, undefined],
    );
  }
});

test("a judge's results are shown with no worker, and refused ones change nothing", async () => {
  const { bench, workers } = benchWith("anything", { language: "java" });
  const shown = await bench.showResults(resultsOf(wrong));
  assert.deepEqual([shown.mistake.id, shown.language], ["hops-off-by-one", "java"]);
  assert.equal(bench.lastRun.trials.length, checkInputs.length);
  await assert.rejects(bench.showResults([1]), RangeError);
  assert.deepEqual([shownVerdict(bench), workers], [shown, []]);

  const { verdict, solved } = await bench.showResults(resultsOf(right).with(-1, null));
  assert.deepEqual([verdict, solved, bench.draft.progress], ["incomplete", false, "attempted"]);
});

test("of overlapping results the newest good ones stand, and a missing checker is told", async () => {
  const { bench, platform } = benchWith("anything");
  await Promise.allSettled(
    [resultsOf(wrong), resultsOf(right), [1]].map((results) => bench.showResults(results)),
  );
  assert.equal(shownVerdict(bench).verdict, "accepted");
  platform.loadJobs = () => Promise.reject(new Error("answered 404"));
  assert.equal((await bench.showResults(resultsOf(right))).verdict, "unavailable");
  assert.match(shownVerdict(bench).message, /answered 404/);
});

test("a judge's answer belongs to the code that was sent", async () => {
  const { bench, workers } = benchWith("sent");
  const showing = bench.showResults(
    Promise.resolve(resultsOf(right).with(0, { error: "E (line 2)" })),
  );
  assert.equal(bench.job.phase, "waiting");
  bench.edit("edited");
  assert.equal((await showing).verdict, "error");
  assert.deepEqual([bench.isOld(bench.lastRun), bench.litLines, workers], [true, [], []]);
  bench.edit("sent");
  assert.deepEqual(bench.litLines, [2]);
});

test("a wait for a judge ends like any job, and its late answer changes nothing", async () => {
  for (const [end, verdict] of [
    [(bench) => bench.stop(), "stopped"],
    [(bench) => bench.run(), "accepted"],
    [(bench) => bench.showResults(resultsOf(right)), "accepted"],
    [(bench) => bench.showResults(Promise.resolve(resultsOf(right))), "accepted"],
    [(bench) => bench.startOver((draft) => draft.choose("java")), undefined],
  ]) {
    for (const late of [() => resultsOf(wrong), () => Promise.reject(new Error("too late"))]) {
      const { bench } = benchWith("right");
      let answer;
      const first = bench.showResults(
        new Promise((resolve) => {
          answer = resolve;
        }),
      );
      await end(bench);
      assert.equal((await first).verdict, "stopped");
      answer(late());
      await new Promise(setImmediate);
      assert.deepEqual([bench.lastRun?.verdict, bench.job], [verdict, undefined]);
    }
  }
});

test("a judge that fails, or answers nonsense, rejects and leaves the last verdict", async () => {
  const { bench } = benchWith("right");
  await bench.run();
  await assert.rejects(bench.showResults(Promise.reject(new Error("503"))), /503/);
  await assert.rejects(bench.showResults(Promise.resolve([1])), RangeError);
  assert.deepEqual([bench.lastRun.verdict, bench.job], ["accepted", undefined]);
});

test("a stage is stored as it passes, and stays passed until Reset", async () => {
  const entries = new Map();
  const storage = storageOf(entries);
  const stored = () => openBench({}, { storage }).bench.draft.passedStages;
  const { bench, stuckWorker } = benchWith("slow", { storage });
  const running = bench.run();
  await stuckWorker();
  assert.deepEqual(stored(), ["one-hop", "few-hops"]);
  bench.edit("zero");
  await Promise.all([running, bench.run()]);
  const entry = '{"version":1,"value":["one-hop","few-hops"]}';
  assert.equal(entries.get("knight-probability:stages"), entry);
  bench.startOver((draft) => draft.reset());
  assert.deepEqual([entries.size, bench.draft.passedStages], [0, []]);

  // Earlier releases stored only this.
  entries.set("knight-probability:progress", '{"version":1,"value":"solved"}');
  assert.deepEqual(stored(), ["one-hop", "few-hops", "all"]);
});

test("the failing input can be watched, however large it is", async () => {
  const { bench } = openBench({ small: (n, ...rest) => (n > 20 ? 2 : right(n, ...rest)) });
  bench.edit("small");
  await bench.run();
  await bench.runTypedInput("watch");
  assert.deepEqual([bench.input.refused, bench.trace.input.n], [[], 21]);
});

test("a long error keeps its line, and is cut between words", async () => {
  const error = `ValueError: ${"several words ".repeat(99)}(line 7)`;
  for (const thrown of [error, { toString: () => error }]) {
    const { message } = await checkSolution(() => {
      throw thrown;
    });
    assert.match(message, /^.{300,700} (several|words)… \(line 7\)\.$/);
  }
});

test("the counterexample's prints come first", async () => {
  const { bench } = benchWith("talkative");
  await bench.run();
  const [first, second] = bench.printed.shown;
  assert.deepEqual([first.text, second.text], ["5 3\n", "3 1\n"]);
});

test("after each run, the smallest failure with something to see is the input to watch", async () => {
  const { bench } = benchWith("talkative");
  for (const [code, offered] of [
    ["talkative", "5,3,0,0"],
    ["wrong", "3,1,0,0"],
    ["misses a move", "3,1,2,0"],
  ]) {
    bench.typeInput({ n: "9", k: "1", row: "0", column: "0" });
    await bench.runTypedInput("watch");
    assert.deepEqual(bench.input.refused, ["n"]);
    bench.edit(code);
    await bench.run();
    assert.deepEqual([Object.values(bench.input.texts).join(), bench.input.refused], [offered, []]);
  }
});

test("close is not called right, and nor is a result that depends on earlier calls", async () => {
  const { bench } = benchWith("zero");
  await bench.perform({ kind: "try", input: { n: 3, k: 10, row: 0, column: 0 } });
  assert.match(JSON.stringify(bench.lastTry.report), /"plain".*Close, but not right.*tolerance/);
  await bench.run();
  assert.ok(
    caseRows(bench.lastRun.trials).some(
      ({ cells }) => cells.join() === "3, 100, 0, 0,6.223015278e-61,≈ 0",
    ),
  );

  bench.edit("remembers");
  const { counterexample } = await bench.run();
  remembered.clear();
  await bench.perform({ kind: "try", input: counterexample });
  assert.match(JSON.stringify(bench.lastTry.report), /"bad".*depends on earlier calls/);
});

test("Java is downloaded, and solved only once the learner says so", async () => {
  const { bench, saved } = benchWith("class A {}", { language: "java" });
  const stopping = bench.run();
  bench.stop();
  assert.deepEqual([(await stopping).verdict, saved], ["stopped", []]);
  const { verdict, solved } = await bench.run();
  assert.deepEqual([verdict, solved, bench.draft.progress], ["downloaded", false, "attempted"]);
  bench.markSolved();
  assert.deepEqual([shownVerdict(bench).solved, bench.draft.progress], [true, "solved"]);
});

test("what is typed after a Reset opens again, in its own language", () => {
  for (const language of ["python", "javascript", "typescript", "java"]) {
    const storage = storageOf();
    const { bench } = openBench({}, { storage });
    bench.startOver((draft) => draft.choose(language));
    bench.startOver((draft) => draft.reset());
    bench.edit("typed");
    const { draft } = openBench({}, { storage }).bench;
    assert.deepEqual([draft.language, draft.code], [language, "typed"]);
  }
});

test("a run of a host's code leaves the draft of a language that it was not written in", async () => {
  const storage = storageOf();
  openBench({}, { language: "python", storage }).bench.edit("my Python");
  const { bench } = openBench(SOLUTIONS, { language: "javascript", storage });
  bench.draft.hasEditor = false;
  bench.draft.give("zero");
  bench.draft.settle();
  bench.startOver((draft) => draft.open("python"));
  await bench.run();
  assert.equal(bench.lastRun.source, "zero");
  const stored = (language) => openBench({}, { language, storage }).bench.draft.code;
  assert.deepEqual([stored("python"), stored("javascript")], ["my Python", "zero"]);
});

const attributesOf = (given) =>
  readAttributes((name) => given[name] ?? null, "https://host.test/a/page.html");

test("attributes are read as people type them", () => {
  const typed = { language: " Java ", panels: "Verdict, boards", python: "../py", lesson: "b#c" };
  assert.deepEqual(attributesOf({ ...typed, remember: "false" }), {
    language: "java",
    panels: ["verdict", "boards"],
    python: "https://host.test/py/",
    lesson: "https://host.test/a/b",
    remember: false,
    errors: [],
  });
});

test("a bad attribute is named with its text, and counts as absent", () => {
  const bad = { language: "cobol", panels: "bords", python: "http://", lesson: "javascript:go()" };
  for (const [name, text] of Object.entries(bad)) {
    const { errors, ...read } = attributesOf({ [name]: text });
    assert.deepEqual({ ...read, errors: [] }, attributesOf({}));
    assert.ok(errors[0].startsWith(`${name} must be`) && errors[0].includes(`“${text}”`), errors);
  }
});
