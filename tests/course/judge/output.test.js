// readOutput, and the verdict on its run. programs.slow.test.js has the real programs.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { knight_probability } from "knight-probability";
import { checkInputs, checkResults, checkSolution } from "knight-probability/check";
import { programFor, readOutput } from "knight-probability/judge";
import { recordOf } from "../../../www/course/judge/records.ts";
import { runOf } from "../../support/judge.js";
import { openWorkbench } from "../../support/workbench.js";
import { forward, resultsOf } from "../check/solutions.js";

const linesOf = (results) =>
  [["ready", ""], ...results.map((one) => (Array.isArray(one) ? one : ["value", one]))].map(
    ([kind, text], number) => `${recordOf(number, kind, text)}\n`,
  );
const RIGHT = resultsOf(knight_probability);
const WRONG = resultsOf(forward({ hops: (k) => k + 1 }));
const LINES = linesOf(RIGHT);
const WHOLE = LINES.join("");
const FIRST_LARGE = checkInputs.findIndex(({ n }) => n > 8);
const verdictOn = (stdout, ended = "exit", more) => checkResults(runOf({ stdout, ended, ...more }));

test("whole output gets checkSolution's result, however it is wrapped", async () => {
  const wrapped = [WHOLE.trim(), WHOLE.replaceAll("\n", "\r\n"), `JVM warning\n${WHOLE}done`];
  for (const stdout of [WHOLE, ...wrapped, WHOLE.replace(/^/gm, "12:00 ")])
    assert.deepEqual(await verdictOn(stdout), await checkSolution(forward()));
  const { verdict, mistake } = await verdictOn(linesOf(WRONG).join(""));
  assert.deepEqual([verdict, mistake.id], ["wrong", "hops-off-by-one"]);
});

test("output that is cut, changed, or has a line lost or doubled, is incomplete", async () => {
  const damaged = [""];
  // Every character of the first records, of one with many digits, and of the last.
  const places = (from, length) => Array.from({ length }, (_, index) => from + index);
  for (const at of [...places(0, 80), ...places(WHOLE.length - 101, 100)]) {
    const other = WHOLE[at] === "1" ? "2" : "1";
    damaged.push(
      WHOLE.slice(0, at),
      WHOLE.slice(at + 1),
      WHOLE.slice(0, at) + other + WHOLE.slice(at + 1),
    );
  }
  for (let line = 0; line < LINES.length; line++) {
    damaged.push(LINES.toSpliced(line, 1).join(""), LINES.toSpliced(line, 0, LINES[line]).join(""));
  }
  for (const stdout of damaged) assert.equal(runOf({ stdout, ended: "exit" }).ending, "damaged");
  for (const stdout of damaged.filter((_, index) => index % 25 === 0)) {
    const { verdict, message } = await verdictOn(stdout);
    assert.equal(verdict, "incomplete");
    assert.match(message, /cut off or damaged/);
  }
  // A limit on output ends the program too.
  for (const ended of ["crash", "time"])
    assert.equal((await verdictOn(WHOLE.slice(0, 1024), ended)).verdict, "incomplete");
  for (const more of [{ signal: "SIGPIPE" }, { stderr: "3 File size limit exceeded ./a.out" }])
    assert.equal(
      (await verdictOn(LINES.slice(0, 99).join(""), "crash", more)).verdict,
      "incomplete",
    );
});

test("wherever a right solution is ended, the input is named, and no mistake", async () => {
  for (const [index, { n, k, row, column }] of checkInputs.entries()) {
    if (index % 20 && index < FIRST_LARGE) continue;
    const stdout = LINES.slice(0, 1 + index).join("");
    const input = `n = ${n}, k = ${k}, row = ${row}, column = ${column}`;
    for (const [ended, expected, words] of [
      ["crash", "error", `For ${input}, it crashed: SIGSEGV.`],
      ["time", "too-slow", `It ran out of time on ${input}.`],
    ]) {
      const stderr = "run.sh: line 1: 3 Segmentation fault (core dumped) ./a.out";
      const { verdict, message, mistake } = await verdictOn(stdout, ended, { stderr });
      assert.deepEqual(
        [verdict, message.slice(0, words.length), mistake],
        [expected, words, undefined],
      );
    }
  }
});

test("the hint for time depends on how far it got", async () => {
  const upTo = (isNext) => LINES.slice(0, 1 + checkInputs.findIndex(isNext)).join("");
  for (const [stdout, hint] of [
    [null, /before its first input.*slow test of your own/],
    [upTo(({ k }) => k === 2), /endless, or far longer/],
    [upTo(({ k }) => k === 9), /8\^k.*only once for each hop/],
    [upTo(({ k }) => k === 45), /8·k·n² steps/],
    [WHOLE, /just as it finished/],
  ]) {
    const { verdict, message } = await verdictOn(stdout, "time");
    assert.equal(verdict, "too-slow");
    assert.match(message, hint);
  }
});

test("nothing is said of results that never came, and cut output is not to be run again", async () => {
  assert.doesNotMatch((await verdictOn(LINES[0], "time")).message, /No result/);
  assert.match((await verdictOn(LINES[0] + LINES[1], "time")).message, /No result is wrong/);
  const { message } = await verdictOn(WHOLE.slice(0, 9999), "exit");
  const [, kilobytes] = message.match(/cut off.*prints about (\d+) KB.*all of it\.$/);
  assert.ok(Math.abs(WHOLE.length / 1000 - kilobytes) < 2, `${WHOLE.length} bytes`);
});

test("a limit on the processor's time is a time limit too", async () =>
  assert.equal((await verdictOn(LINES[0], "crash", { signal: "SIGXCPU" })).verdict, "too-slow"));

test("a crash is told before the first input, after a wrong result, and after the last", async () => {
  for (const [stdout, words] of [
    ["", /^It crashed before its first input: SIGKILL/],
    [linesOf(WRONG.slice(0, FIRST_LARGE)).join(""), /k = 1.*returned.*n = 9.*crashed: SIGKILL/],
    [WHOLE, /^It crashed after its last input/],
  ]) {
    const { verdict, message } = await verdictOn(stdout, "crash", { signal: "SIGKILL" });
    assert.equal(verdict, "error");
    assert.match(message, words);
  }
});

test("what is no number, and an error's text, survive JSON", async () => {
  const error = `<b>boom</b> \`x\` $& 100% ♞\n@knight`;
  for (const [record, actual, words] of [
    [["value", "-nan"], Number.NaN, "returned NaN"],
    [["value", "-Infinity"], -Infinity, "returned -Infinity"],
    [["other", "inf"], Infinity, "returned Infinity"],
    [["other", "None"], Object("None"), "ends by returning a value"],
    [["error", error], error, error],
    [["error", `${"x".repeat(700)} (line 7)`], `${"x".repeat(700)} (line 7)`, "x… (line 7)"],
  ]) {
    const { counterexample, message } = await verdictOn(linesOf(RIGHT.with(0, record)).join(""));
    assert.deepEqual(counterexample.actual, actual);
    assert.ok(message.includes(words), message);
  }
});

test("of a compiler's messages, the first error is given, with the learner's line", async () => {
  for (const [stderr, expected] of [
    [
      "solution.cpp:2:1: warning: odd\n\x1b[01m\x1b[Ksolution.cpp:4:5:\x1b[m\x1b[K \x1b[01;31m\x1b[Kerror: \x1b[m\x1b[Kno\r\nsolution.cpp:9:1: error: more",
      "no (line 4)",
    ],
    [
      "solution.cpp:6:9:   required from here\n/usr/include/map:408:20: error: no match",
      "no match (line 6)",
    ],
    ["solution.cpp:1:10: fatal error: own.h: No such file", "own.h: No such file (line 1)"],
    [
      "solution.cpp:2:1: warning: odd\nld: main.cpp:(.text+0x1): undefined reference to `f()'",
      "undefined reference to `f()'",
    ],
    ["sh: 1: exec: g++: not found\n", "sh: 1: exec: g++: not found"],
    ["", "The compiler gave no message."],
  ]) {
    const { verdict, message } = await verdictOn(null, "compile", { stderr });
    assert.deepEqual([verdict, message], ["not-loaded", expected]);
  }
});

test("a run takes the place of the last verdict on the page, with its line and its advice", async () => {
  const { workbench, workers } = openWorkbench({}, { language: "cpp" });
  workbench.edit("double go(int k) {\n  return go(k - 1);\n}");
  const cut = LINES.slice(0, 1 + checkInputs.findIndex(({ k }) => k === 9)).join("");
  for (const [output, title, lines, lesson] of [
    [{ stdout: WHOLE, ended: "exit" }, /^Accepted/, [], "cost"],
    [{ stderr: "solution.cpp:2:1: error: no", ended: "compile" }, /did not compile/, [2]],
    [{ stdout: cut, ended: "time" }, /make it faster/, [], "memo"],
    [{ stdout: cut, ended: "exit" }, /Incomplete$/, []],
    [{ stdout: cut, ended: "crash" }, /It crashes on a larger input$/, []],
    [{ stdout: linesOf([["error", "no (line 3)"]]).join(""), ended: "time" }, /^Error/, [3]],
  ]) {
    assert.equal((await workbench.showResults(runOf(output))).language, "cpp");
    const { report } = workbench.lastRun;
    assert.match(report.title, title);
    assert.deepEqual([workbench.faultyLines, report.lesson?.id], [lines, lesson]);
  }
  assert.deepEqual(workers, []);
});

test("a host's mistake gets an error that names it", async () => {
  for (const [attempt, message] of [
    [() => programFor("go", ""), /^language must be python, java or cpp, got "go"/],
    [() => programFor("constructor", ""), /^language must be/],
    [() => programFor("cpp"), /^code must be a string, got undefined/],
    [() => readOutput(), /^ended must be exit, crash, time or compile, got undefined/],
    [() => readOutput({ ended: "timeout" }), /^ended must be .*"timeout"/],
    [() => readOutput({ stdout: Buffer.from(""), ended: "exit" }), /^stdout must be a string/],
  ])
    assert.throws(attempt, { message });
  const run = readOutput({ stdout: WHOLE, ended: "exit" });
  await assert.rejects(checkResults({ ...run, inputs: "1" }), /another version/);
  await assert.rejects(checkResults({ ...run, ending: undefined }), /passed on whole/);
  await assert.rejects(checkResults({ stdout: WHOLE, ended: "exit" }), /a run from readOutput/);
});

test("a language may be spelt as people do, and require gives the same programs", () => {
  const required = createRequire(import.meta.url)("knight-probability/judge");
  for (const [typed, language] of [
    ["C++", "cpp"],
    ["Python3", "python"],
    [" JAVA ", "java"],
  ])
    assert.deepEqual(
      required.programFor(typed, "knightProbability"),
      programFor(language, "knightProbability"),
    );
});
