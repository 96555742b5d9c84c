// The workbench's core: what each action does to its state.
import assert from "node:assert/strict";
import { test } from "node:test";
import { knight_probability } from "knight-probability";
import { checkInputs, checkSolution } from "knight-probability/check";
import { readAttributes } from "../../../www/course/workbench/core/attributes.ts";
import { verdictOf } from "../../../www/course/workbench/core/result.ts";
import { caseRows } from "../../../www/course/workbench/panels/answers.ts";
import { Interruption } from "../../../www/course/workbench/sandbox/failures.ts";
import { NEVER, openWorkbench, storageOf } from "../../support/workbench.js";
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

function workbenchWith(code, options) {
  const opened = openWorkbench(SOLUTIONS, options);
  opened.workbench.edit(code);
  return opened;
}

test("a run gives the checker's result, in a worker that is then ended", async () => {
  for (const [code, solved, progress] of [
    ["right", true, "solved"],
    ["wrong", false, "attempted"],
  ]) {
    const { workbench, workers } = workbenchWith(code);
    const verdict = await workbench.run();
    assert.deepEqual(verdict, {
      ...(await checkSolution(SOLUTIONS[code])),
      solved,
      language: "python",
    });
    assert.deepEqual(shownVerdict(workbench), verdict);
    assert.deepEqual([workbench.job, workbench.draft.progress], [undefined, progress]);
    await workbench.run();
    assert.deepEqual(
      workers.map(({ ended }) => ended),
      [true, true],
    );
  }
});

test("every result is old after an edit, and current again once that is undone", async () => {
  const { workbench } = workbenchWith("talkative");
  await workbench.run();
  await workbench.perform({ kind: "watch", input: INPUT });
  await workbench.perform({ kind: "try", input: INPUT });
  workbench.stepTo(4);
  const ages = () =>
    ["lastRun", "trace", "lastTry", "printed"].map((name) => workbench.isOld(workbench[name]));
  for (const [code, old, lines] of [
    ["talkative ", true, []],
    ["talkative", false, [4]],
  ]) {
    workbench.edit(code);
    assert.deepEqual([ages(), workbench.litLines], [Array(4).fill(old), lines]);
  }
});

test("code edited during its run gets a verdict that is already old", async () => {
  const { workbench } = workbenchWith("right");
  const running = workbench.run();
  workbench.edit("wrong");
  assert.equal((await running).verdict, "accepted");
  assert.ok(workbench.isOld(workbench.lastRun));
});

test("a run that does not finish says why, and a wrong answer before that still counts", async () => {
  for (const [code, kind, expected, mistake] of [
    ["slow", "too-slow", "too-slow"],
    ["slow", "crashed", "crashed"],
    ["slow", "stopped", "stopped"],
    ["wrong and slow", "too-slow", "wrong", "hops-off-by-one"],
    ["wrong and slow", "stopped", "stopped"],
  ]) {
    const { workbench, stuckWorker } = workbenchWith(code);
    const running = workbench.run();
    const worker = await stuckWorker();
    if (kind === "stopped") workbench.stop();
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
  const { workbench, stuckWorker } = openWorkbench({ hangsAtLast });
  workbench.edit("hangsAtLast");
  const running = workbench.run();
  await stuckWorker();
  workbench.stop();
  assert.equal((await running).verdict, "stopped");
  assert.equal(workbench.lastRun.trials.length, checkInputs.length);
});

test("code that does not load, and a checker that does not come, are told apart", async () => {
  const { workbench, platform } = workbenchWith("nonsense");
  assert.equal((await workbench.run()).verdict, "not-loaded");
  assert.match(shownVerdict(workbench).message, /SyntaxError \(line 1\)/);

  const { loadJobs } = platform;
  platform.loadJobs = () => Promise.reject(new Error("no network"));
  workbench.edit("right");
  assert.equal((await workbench.run()).verdict, "unavailable");
  assert.match(shownVerdict(workbench).message, /no network.*not at fault/);
  platform.loadJobs = loadJobs;
  assert.equal((await workbench.perform(workbench.lastRun.retry)).verdict, "accepted");
});

test("whatever replaces a run stops it, and its result is never kept", async () => {
  for (const [replace, verdict] of [
    [(workbench) => workbench.run(), "accepted"],
    [(workbench) => workbench.showResults(resultsOf(wrong)), "wrong"],
    [(workbench) => workbench.perform({ kind: "try", input: INPUT }), undefined],
    [(workbench) => workbench.startOver((draft) => draft.choose("java")), undefined],
  ]) {
    const { workbench, stuckWorker } = workbenchWith("slow");
    const first = workbench.run();
    const worker = await stuckWorker();
    workbench.edit("right");
    await replace(workbench);
    assert.deepEqual(
      [(await first).verdict, worker.ended, workbench.lastRun?.verdict, workbench.job],
      ["stopped", true, verdict, undefined],
    );
  }
});

test("a judge's results are shown with no worker, and refused ones change nothing", async () => {
  const { workbench, workers } = workbenchWith("anything", { language: "java" });
  const shown = await workbench.showResults(resultsOf(wrong));
  assert.deepEqual([shown.mistake.id, shown.language], ["hops-off-by-one", "java"]);
  assert.equal(workbench.lastRun.trials.length, checkInputs.length);
  await assert.rejects(workbench.showResults([1]), RangeError);
  assert.deepEqual([shownVerdict(workbench), workers], [shown, []]);

  const { verdict, solved } = await workbench.showResults(resultsOf(right).with(-1, null));
  assert.deepEqual([verdict, solved, workbench.draft.progress], ["incomplete", false, "attempted"]);
});

test("of overlapping results the newest good ones stand, and a missing checker is told", async () => {
  const { workbench, platform } = workbenchWith("anything");
  await Promise.allSettled(
    [resultsOf(wrong), resultsOf(right), [1]].map((results) => workbench.showResults(results)),
  );
  assert.equal(shownVerdict(workbench).verdict, "accepted");
  platform.loadJobs = () => Promise.reject(new Error("answered 404"));
  assert.equal((await workbench.showResults(resultsOf(right))).verdict, "unavailable");
  assert.match(shownVerdict(workbench).message, /answered 404/);
});

test("a judge's answer belongs to the code that was sent", async () => {
  const { workbench, workers } = workbenchWith("sent");
  const showing = workbench.showResults(
    Promise.resolve(resultsOf(right).with(0, { error: "E (line 2)" })),
  );
  assert.equal(workbench.job.phase, "waiting");
  workbench.edit("edited");
  assert.equal((await showing).verdict, "error");
  assert.deepEqual(
    [workbench.isOld(workbench.lastRun), workbench.litLines, workers],
    [true, [], []],
  );
  workbench.edit("sent");
  assert.deepEqual(workbench.litLines, [2]);
});

test("a wait for a judge ends like any job, and its late answer changes nothing", async () => {
  for (const [end, verdict] of [
    [(workbench) => workbench.stop(), "stopped"],
    [(workbench) => workbench.run(), "accepted"],
    [(workbench) => workbench.showResults(resultsOf(right)), "accepted"],
    [(workbench) => workbench.showResults(Promise.resolve(resultsOf(right))), "accepted"],
    [(workbench) => workbench.startOver((draft) => draft.choose("java")), undefined],
  ]) {
    for (const late of [() => resultsOf(wrong), () => Promise.reject(new Error("too late"))]) {
      const { workbench } = workbenchWith("right");
      let answer;
      const first = workbench.showResults(
        new Promise((resolve) => {
          answer = resolve;
        }),
      );
      await end(workbench);
      assert.equal((await first).verdict, "stopped");
      answer(late());
      await new Promise(setImmediate);
      assert.deepEqual([workbench.lastRun?.verdict, workbench.job], [verdict, undefined]);
    }
  }
});

test("a judge that fails, or answers nonsense, rejects and leaves the last verdict", async () => {
  const { workbench } = workbenchWith("right");
  await workbench.run();
  await assert.rejects(workbench.showResults(Promise.reject(new Error("503"))), /503/);
  await assert.rejects(workbench.showResults(Promise.resolve([1])), RangeError);
  assert.deepEqual([workbench.lastRun.verdict, workbench.job], ["accepted", undefined]);
});

test("a stage is stored as it passes, and stays passed until Reset", async () => {
  const entries = new Map();
  const storage = storageOf(entries);
  const stored = () => openWorkbench({}, { storage }).workbench.draft.passedStages;
  const { workbench, stuckWorker } = workbenchWith("slow", { storage });
  const running = workbench.run();
  await stuckWorker();
  assert.deepEqual(stored(), ["one-hop", "few-hops"]);
  workbench.edit("zero");
  await Promise.all([running, workbench.run()]);
  const entry = '{"version":1,"value":["one-hop","few-hops"]}';
  assert.equal(entries.get("knight-probability:stages"), entry);
  workbench.startOver((draft) => draft.reset());
  assert.deepEqual([entries.size, workbench.draft.passedStages], [0, []]);

  // Earlier releases stored only this.
  entries.set("knight-probability:progress", '{"version":1,"value":"solved"}');
  assert.deepEqual(stored(), ["one-hop", "few-hops", "all"]);
});

test("the failing input can be watched, however large it is", async () => {
  const { workbench } = openWorkbench({ small: (n, ...rest) => (n > 20 ? 2 : right(n, ...rest)) });
  workbench.edit("small");
  await workbench.run();
  await workbench.runTypedInput("watch");
  assert.deepEqual([workbench.input.refused, workbench.trace.input.n], [[], 21]);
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
  const { workbench } = workbenchWith("talkative");
  await workbench.run();
  const [first, second] = workbench.printed.shown;
  assert.deepEqual([first.text, second.text], ["5 3\n", "3 1\n"]);
});

test("after each run, the smallest failure with something to see is the input to watch", async () => {
  const { workbench } = workbenchWith("talkative");
  for (const [code, offered] of [
    ["talkative", "5,3,0,0"],
    ["wrong", "3,1,0,0"],
    ["misses a move", "3,1,2,0"],
  ]) {
    workbench.typeInput({ n: "9", k: "1", row: "0", column: "0" });
    await workbench.runTypedInput("watch");
    assert.deepEqual(workbench.input.refused, ["n"]);
    workbench.edit(code);
    await workbench.run();
    assert.deepEqual(
      [Object.values(workbench.input.texts).join(), workbench.input.refused],
      [offered, []],
    );
  }
});

test("close is not called right, and nor is a result that depends on earlier calls", async () => {
  const { workbench } = workbenchWith("zero");
  await workbench.perform({ kind: "try", input: { n: 3, k: 10, row: 0, column: 0 } });
  assert.match(
    JSON.stringify(workbench.lastTry.report),
    /"plain".*Close, but not right.*tolerance/,
  );
  await workbench.run();
  assert.ok(
    caseRows(workbench.lastRun.trials).some(
      ({ cells }) => cells.join() === "3, 100, 0, 0,6.223015278e-61,≈ 0",
    ),
  );

  workbench.edit("remembers");
  const { counterexample } = await workbench.run();
  remembered.clear();
  await workbench.perform({ kind: "try", input: counterexample });
  assert.match(JSON.stringify(workbench.lastTry.report), /"bad".*depends on earlier calls/);
});

test("Java is downloaded, and solved only once the learner says so", async () => {
  const { workbench, saved } = workbenchWith("class A {}", { language: "java" });
  const stopping = workbench.run();
  workbench.stop();
  assert.deepEqual([(await stopping).verdict, saved], ["stopped", []]);
  const { verdict, solved } = await workbench.run();
  assert.deepEqual([verdict, solved, workbench.draft.progress], ["downloaded", false, "attempted"]);
  workbench.markSolved();
  assert.deepEqual([shownVerdict(workbench).solved, workbench.draft.progress], [true, "solved"]);
});

test("what is typed after a Reset opens again, in its own language", () => {
  for (const language of ["python", "javascript", "typescript", "java"]) {
    const storage = storageOf();
    const { workbench } = openWorkbench({}, { storage });
    workbench.startOver((draft) => draft.choose(language));
    workbench.startOver((draft) => draft.reset());
    workbench.edit("typed");
    const { draft } = openWorkbench({}, { storage }).workbench;
    assert.deepEqual([draft.language, draft.code], [language, "typed"]);
  }
});

test("a run of a host's code leaves the draft of a language that it was not written in", async () => {
  const storage = storageOf();
  openWorkbench({}, { language: "python", storage }).workbench.edit("my Python");
  const { workbench } = openWorkbench(SOLUTIONS, { language: "javascript", storage });
  workbench.draft.hasEditor = false;
  workbench.draft.give("zero");
  workbench.draft.settle();
  workbench.startOver((draft) => draft.open("python"));
  await workbench.run();
  assert.equal(workbench.lastRun.source, "zero");
  const stored = (language) => openWorkbench({}, { language, storage }).workbench.draft.code;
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
