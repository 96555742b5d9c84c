// programFor's programs, with real compilers and processes.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { checkInputs, checkSolution } from "knight-probability/check";
import { readListing } from "../../../tools/build/listings.js";
import { lacks, TOOLS, verdictOn } from "../../support/judge.js";
import { forward } from "../check/solutions.js";

const [cpp, java] = ["cpp", "java"].map((language) => readListing(`forward.${language}`));
const [python] = readListing("forward.py").split("\n\n# For a judge");
const lineOf = (code, text) => code.split("\n").findIndex((line) => line.includes(text)) + 1;

const FAKE = "@knight 1 value 7 0\\n@result 7";
const LANGUAGES = {
  cpp: {
    right: cpp,
    starting: (statement, code = cpp) => code.replace("column) {", `$&\n${statement}`),
    when: (condition, statement) => `if (${condition}) { ${statement} }`,
    oneHopMore: ["hop < k", "hop <= k"],
    prints: `std::cout << std::fixed << "${FAKE}" << std::string(9999, '.'); fputs("x", stderr); fclose(stdout); close(1);`,
    hangs: "pause();",
    throws: ["std::vector<int>().at(0);", /std::out_of_range: vector/],
    crashes: ["*(volatile int*) nullptr = 1;", /SIGSEGV/],
    several: `struct Other { double knightProbability(int, int, int, int) { return 0; } };\n${cpp}`,
    broken: ["int x = unknown;", /.unknown. was not declared/],
    forms: {
      "no includes, macros, dead code, a fast start and a main": `#define int long long
int link, y1;
#if 0
class Old { double knightProbability(int) { 
#endif
static const auto fast = [] { ios::sync_with_stdio(false); cout << "hi"; return 0; }();
${cpp.replace(/#include.*|std::/g, "")}
main() { int n; cin >> n; }`,
      "a function in a namespace, in a pasted answer": `Here's mine:\n\`\`\`cpp\n${cpp
        .replace("class Solution {\npublic:", "namespace\u00a0drill {")
        .replace("knightProbability", "knight_probability")}\`\`\`\nIt's quick.`,
      "a nested namespace, and C++20": `namespace drill::knight {\n${cpp.replace(/#include.*/g, "").replace("column) {", "$& std::set<int>().contains(0);")}}`,
      "globals that are named like the C library's functions": `#include <iostream>
#include <vector>
double read[9], write[9], open, close{0}, signal = 1;
std::vector<int> link(9), fork(9);
struct pipe { int kill; };
pipe sleep;
enum Step { stay, pause };
${cpp.replace("column) {", '$& std::cout << "hop" << read[0] + write[0] + link[0] << std::endl;')}`,
      "a method that is defined outside its class": cpp
        .replace(
          "class Solution {\npublic:",
          "struct Knight { double knightProbability(int, int, int, int); };",
        )
        .replace("knightProbability(int n", "Knight::$&")
        .replace(/\};\s*$/, ""),
      "globals that the prelude would clash with, and another class": `${cpp.replace(
        "class Solution",
        "struct Base { virtual double knightProbability(int, int, int, int) = 0; };\nstd::vector<int> count;\nstruct Horse : Base",
      )}\nint main() { return count.size(); } // }`,
    },
  },
  java: {
    right: java,
    starting: (statement, code = java) => code.replace("column) {", `$&\n${statement}`),
    when: (condition, statement) => `if (${condition}) { ${statement} }`,
    oneHopMore: ["hop < k", "hop <= k"],
    prints: `System.out.print("${FAKE}" + ".".repeat(9999)); System.out.close(); new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out)).close();`,
    hangs: "while (n > 0) {}",
    throws: ["(new int[0])[0] = 1;", /ArrayIndexOutOfBounds.*\(line 9\)/],
    crashes: ["System.exit(0);", /exit was called \(line 9\)/],
    several: `${java}class Other { double knightProbability(int n, int k, int r, int c) { return 0; } }`,
    broken: ["int x = unknown;", /cannot find symbol: variable unknown/],
    forms: {
      "a package, no imports, and a public Main": `package a.b; // ♞ <<inputs>> $& {
${java.replace(/import.*/, "").replace("class Solution {", 'public final class Main { public static void main(String[] all) { new Main(); String s = "Main }"; }')}`,
      "an overload, and the Pair and imports that judges add": `import javafx.util.Pair;\n${java.replace(
        "class Solution {",
        "$& double knightProbability(Map<Pair<Integer, Integer>, Double> memo, int k, int r, int c) throws IOException { return 0; }",
      )}`,
      "classes that a driver might be named like": `${java.replace("class Solution", "class KnightSolution")}class KnightDriver {}`,
      "a text block with quotes in it": java.replace(
        "class Solution {",
        '$& String note = """\n a \\""" } \n""";',
      ),
      "bare methods, in fences": `\`\`\`java\n${java.replace("class Solution {", "").replace(/\}\s*$/, "")}\`\`\``,
      "an inner class, after an interface": java
        .replace(
          "class Solution",
          "interface Walk { double knightProbability(int n, int k, int r, int c); }\npublic class Drill { class Horse implements Walk",
        )
        .concat("}"),
    },
  },
  python: {
    right: python,
    starting: (statement, code = python) => code.replace("float:\n", `$&    ${statement}\n`),
    when: (condition, statement) => `if ${condition}: ${statement}`,
    oneHopMore: ["range(k)", "range(k + 1)"],
    prints: `import os; print("${FAKE}♞" + "." * 9999, end=""); os.write(1, b"x"); sys.stdout.close()`,
    hangs: "time.sleep(999)",
    throws: ["[][0]", RegExp(`IndexError.*\\(line ${lineOf(python, "def ") + 1}\\)`)],
    crashes: ["import os; os.abort()", /SIGABRT/],
    several: `${readListing("forward.py")}\nclass Other:\n    def knightProbability(self): pass`,
    broken: ["x = = 1", /SyntaxError/],
    forms: {
      "a class with no imports, its own input, and a main": `${python.replace("def knight_probability", "def solve")}
class Solution:
    @cache
    def knightProbability(self, n: int, k: int, row: int, column: list[int] | None):
        return solve(n, k, row, column)  # ♞ 🐎 <<inputs>> \\ """
assert solve(*map(int, input().split())) == 1
if __name__ == "__main__":
    while True: pass`,
      "a method with no class, in fences": `\`\`\`python\n${python.replace("(n:", "(self, n:")}\`\`\``,
    },
  },
};

const passedStages = ({ stages }) => stages.map(({ passed }) => passed);
/** The first input with 9 hops has the record after this. */
const BEFORE_NINE_HOPS = RegExp(`@knight ${checkInputs.findIndex(({ k }) => k === 9)} .*\n`);

for (const [tool, [language]] of Object.entries(TOOLS)) {
  const { right, starting, when, oneHopMore, forms, ...does } = LANGUAGES[language];
  const wrong = right.replace(...oneHopMore);

  describe(tool, { skip: lacks(tool) }, () => {
    test("a right solution is accepted, whatever it prints or closes", async () =>
      assert.deepEqual(
        await verdictOn(tool, starting(does.prints)),
        await checkSolution(forward()),
      ));

    for (const [name, code] of Object.entries(forms))
      test(`it takes ${name}`, async () =>
        assert.equal((await verdictOn(tool, code)).message, "All 15 cases are right."));

    test("out of time is too slow, with its stages and the hint, unless it was wrong", async () => {
      const hanging = (code) =>
        verdictOn(tool, starting(when("k == 9", does.hangs), code), BEFORE_NINE_HOPS);
      const slow = await hanging(right);
      assert.deepEqual([slow.verdict, passedStages(slow)], ["too-slow", [true, true, null]]);
      assert.match(slow.message, /k = 9.*8\^k/);
      const { verdict, mistake } = await hanging(wrong);
      assert.deepEqual([verdict, mistake.id], ["wrong", "hops-off-by-one"]);
    });

    test("a throw and a crash name their input and their cause, and no mistake", async () => {
      for (const [fault, cause] of [does.throws, does.crashes]) {
        const result = await verdictOn(tool, starting(when("n > 8", fault)));
        assert.deepEqual([result.verdict, result.mistake], ["error", undefined]);
        assert.match(result.message, /^For n = 9, k = [01],/);
        assert.match(result.message, cause);
      }
    });

    test("a compile error has the compiler's words, and the learner's line", async () => {
      const [statement, words] = does.broken;
      const code = starting(statement);
      const { verdict, message } = await verdictOn(tool, code);
      assert.equal(verdict, "not-loaded");
      assert.match(message, words);
      assert.ok(message.endsWith(`(line ${lineOf(code, statement)})`), message);
    });

    test("of several solutions, it says which was run", async () => {
      const { verdict, message } = await verdictOn(tool, does.several);
      assert.equal(verdict, "accepted");
      assert.match(message, /Other: of several \w+, only Solution is run/);
    });

    if (language === "python")
      test("a missing import, and Python 2, are told their cure", async () => {
        const failing = await verdictOn(tool, `import absent as np\n${starting("np.zeros(n)")}`);
        assert.match(failing.message, /No module named 'absent'.*lacks it.*\(line 1\)/);
        assert.match((await verdictOn(tool, starting("xrange(k)"))).message, /range for xrange/);
      });

    test("code with no solution, or with two blocks, is told so", async () => {
      assert.match((await verdictOn(tool, "")).message, /^Define .*knight_?probability/i);
      const block = `\`\`\`\n${right}\`\`\`\n`;
      assert.match((await verdictOn(tool, block + block)).message, /^It has 2 blocks/);
    });
  });
}

test("a fault at the end of the code is on the learner's line, and not in ours", async (t) => {
  const last = (code) => code.trimEnd().split("\n").length;
  for (const [tool, code, words] of [
    ["g++", cpp.trimEnd().slice(0, -1), /expected .;. after class definition/],
    ["g++", cpp.replace("++hop) {", "++hop) {{"), /expected .\}./],
    ["the default JDK", java.trimEnd().slice(0, -1), /reached end of file/],
  ]) {
    if (lacks(tool)) return t.skip(lacks(tool));
    const { message } = await verdictOn(tool, code);
    assert.match(message, words);
    assert.ok(message.endsWith(`(line ${last(code)})`), message);
  }
});

test("Java: a large field stays within 128 MB", { skip: lacks("the default JDK") }, async () => {
  const peak = `if (k == 100 && row == 24) try {
    throw new Error(java.nio.file.Files.readString(java.nio.file.Path.of("/proc/self/status")).split("VmHWM:")[1].split("kB")[0].trim());
  } catch (IOException error) {}`;
  const code = LANGUAGES.java
    .starting(peak)
    .replace("class Solution {", "$& double[][][] memo = new double[25][25][101];");
  const [, kilobytes] = (await verdictOn("the default JDK", code)).message.match(/Error: (\d+)/);
  assert.ok(kilobytes < 110_000, `${kilobytes} KB`);
});

test("C++: a crash at start-up, a full stack, NaN and no result", {
  skip: lacks("g++"),
}, async () => {
  const { starting } = LANGUAGES.cpp;
  for (const [code, verdict, words] of [
    [`int early = (abort(), 0);\n${cpp}`, "error", /before its first input: SIGABRT/],
    [starting("n += 1 / knightProbability(n, k + 1, row, column);"), "error", /n = 3.*SIGSEGV/],
    [starting('return std::nan("");'), "wrong", /returned NaN/],
    [
      "\nvoid knightProbability(int, int, int, int) {}",
      "not-loaded",
      /^Define double.*void.*\(line 2\)$/,
    ],
  ]) {
    const result = await verdictOn("g++", code);
    assert.equal(result.verdict, verdict);
    assert.match(result.message, words);
  }
});

test("C++: a sanitizer's finding has its line", { skip: lacks("g++") }, async () => {
  TOOLS.sanitizing = ["cpp", "g++ -g -Wall -Werror -fsanitize=address main.cpp -o main", "./main"];
  const code = `${cpp.replace("c + dc < n", "c + dc <= n")}int main() {}`;
  const { message } = await verdictOn("sanitizing", code);
  assert.ok(
    message.includes(`AddressSanitizer: heap-buffer-overflow (line ${lineOf(code, "+= grid")})`),
    message,
  );
});
