// Input as people really type it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { candidatesOf } from "../../www/course/source/repair.ts";
import { adviceOnLanguage } from "../../www/course/workbench/languages/signs.ts";
import { readAddress } from "../../www/shared/address.ts";
import { readLanguage } from "../../www/shared/languages.ts";
import { Reader } from "../../www/shared/settings.ts";
import { parseNumber } from "../../www/shared/typed.ts";

test("numbers in fields, attributes and addresses", () => {
  for (const text of [
    "8",
    " 8 ",
    "08",
    "+8",
    "+ 8",
    "8.0",
    "8.",
    "8,0",
    "８",
    "\u00a08\u200b",
    "\ufeff8\n",
  ]) {
    assert.equal(parseNumber(text), 8, JSON.stringify(text));
  }
  assert.deepEqual(
    ["1,000", "1 000", "1\u202f000", "0,500", "1,5", "-0", "1e-7"].map(parseNumber),
    [1000, 1000, 1000, 0.5, 1.5, 0, 1e-7],
  );
  for (const text of [
    "",
    " ",
    "8 8",
    "0x8",
    "8px",
    "eight",
    "1,2,3",
    "Infinity",
    "++8",
    "5²",
    "2₁",
    "1①",
  ]) {
    assert.equal(parseNumber(text), Number.NaN, JSON.stringify(text));
  }
});

test("1.000 is refused only where it could be a thousand", () => {
  const read = (text, max) => new Reader(() => text).whole("k", 0, max);
  assert.deepEqual(
    [
      read("1.000", 1000),
      read("1.000", 256),
      read("8.000", 1000),
      read("0.000", 1000),
      read("1.0", 1000),
    ],
    [undefined, 1, 8, 0, 1],
  );
  assert.equal(new Reader(() => "1.000").speed(), 1);
});

test("a million digits and a letter are refused", () => {
  // A pattern that backtracks would take hours over these.
  for (const text of [`${"1".repeat(1e6)}x`, `1.${"0".repeat(1e6)}x`, `(${" ".repeat(1e6)}x`]) {
    const reader = new Reader(() => text);
    assert.deepEqual([reader.settings(), reader.selected(8)], [{}, undefined]);
    assert.ok(reader.refusals.every((refusal) => refusal.text.length < 30));
  }
});

test("a selected square", () => {
  const read = (text) => new Reader(() => text).selected(4);
  for (const text of ["2,3", " 02 , +3 ", "(2, 3)", "[2,3]", "２，３", "\u200b（2,3）"])
    assert.deepEqual(read(text), { row: 2, column: 3 }, text);
  for (const text of ["2", "2,4", "2,3,1", "2,", "1.5,1", "0²,1"])
    assert.equal(read(text), undefined, text);
});

test("names in an address", () => {
  const first = readAddress("?N=5&col=3&hops=4&hop=&editable&onclick=x&theme=%20Dark");
  assert.deepEqual(
    [first.attributes, first.theme],
    [{ n: "5", column: "3", k: "4", editable: "true" }, "dark"],
  );
  assert.deepEqual(readAddress("?col=two").attributes, { column: "two" });
  const second = readAddress("?column=1&col=2&theme=pink&Code=Go");
  assert.deepEqual(
    [second.attributes, second.theme, second.code],
    [{ column: "1" }, undefined, "Go"],
  );
});

test("a near miss in an address is read or named, and another site's tags are neither", () => {
  const meant = { n: "5", k: "3", row: "1", column: "2" };
  for (const query of [
    "?size=5&moves=3&r=1&c=2",
    "?n=5&amp;k=3&amp;amp;row=1&amp%3Bcolumn=2",
    "??n=5&k=3&ROW=1&col=2&utm_source=x&v=2&ref=a&s=09&page=2&c=news",
    "?n%3D5%26steps%3D3%26row%3D1%26c%3D2",
  ]) {
    const { attributes, complaints } = readAddress(query);
    assert.deepEqual([attributes, complaints], [meant, []], query);
  }
  for (const [query, words] of [
    ["theme=drak", /^theme must be light or dark, got “drak”/],
    ["lesson=of", /^lesson must be on or off/],
    ["x=1", /“x”.*row and column/],
    ...["colum", "columns", "coulmn", "colunn"].map((name) => [
      `${name}=1`,
      /Did you mean column\?/,
    ]),
  ])
    assert.match(readAddress(`?${query}`).complaints.join(), words);
});

test("a language in an address", () => {
  const read = (text) => readLanguage(readAddress(`?code=${text}`).code);
  assert.deepEqual(
    ["Java", "%20python3", "c++", "C%2B%2B", "JS", "golang", "c", "constructor"].map(read),
    ["java", "python", "cpp", "cpp", "javascript", "go", "c", "constructor"],
  );
});

test("a number is read back from the digits of every script", () => {
  const scripts = Intl.supportedValuesOf("numberingSystem")
    .map((numberingSystem) => new Intl.NumberFormat("en", { numberingSystem }))
    // Chinese numerals are letters, and the newest scripts may be unknown to this engine's patterns.
    .filter((script) => /\p{Nd}/u.test(script.format(5)));
  assert.ok(scripts.length > 50);
  for (const script of scripts) {
    for (const number of [0, 123, 456, 789, 1000, 1.5])
      assert.equal(parseNumber(script.format(number)), number, script.format(number));
  }
  assert.deepEqual(new Reader(() => "٢، ٣").selected(4), { row: 2, column: 3 });
});

test("pasted code is offered as typed first, and wholly repaired last", () => {
  const mangled = '\ufeffif\u00a0x:\n\ty = −1\n  \tprint(“it’s”, ‘a’, "b")';
  const candidates = candidatesOf(mangled);
  assert.deepEqual(
    [candidates[0], candidates.at(-1)],
    [mangled, 'if x:\n    y = -1\n    print("it’s", \'a\', "b")'],
  );
  assert.deepEqual(candidatesOf("a\r\nb\rc"), ["a\nb\nc"]);
  for (const curled of ["“““a”””", "“””a“””", '"""a”””', '“““a"""'])
    assert.equal(candidatesOf(curled).at(-1), '"""a"""');
  assert.equal(candidatesOf("‘’’a‘’’").at(-1), "'''a'''");
  const inStrings = 'print("“”", \'it’s “so”\')\n"""say “hi”"""';
  assert.deepEqual(candidatesOf(inStrings), [inStrings]);
});

test("in any fence and under any heading, the first candidate that parses is the code, on its own lines", () => {
  const code = "const EIGHT = 8;\nfunction knightProbability() {\n  return 1 / EIGHT;\n}";
  const parses = (candidate) => {
    try {
      return new Function(candidate);
    } catch {
      return false;
    }
  };
  const fences = ["```", "````", "~~~", "~~~~"].flatMap((fence) =>
    ["", "js", " js", 'js title="a.js"'].map((label) => [fence + label, `\n${fence}`]),
  );
  for (const [opening, closing] of [...fences, ["```js", "```"], ["```", " ```"]]) {
    for (const heading of [
      "",
      "Solution\n",
      "JavaScript\nCopy\n\n",
      "## Solution\n",
      "Try this:\n",
    ]) {
      for (const newline of ["\n", "\r\n"]) {
        const pasted = `${heading}${opening}\n${code}${closing}\n`.replaceAll("\n", newline);
        const margin = `${heading}\n`.replace(/./g, "");
        assert.equal(candidatesOf(pasted).find(parses)?.trimEnd(), margin + code, pasted);
      }
    }
  }
});

test("backticks and tildes that belong to the code stay", () => {
  const code = "const empty = ``;\nconst text = `a`;\nconst whole =\n~~half;\n";
  assert.equal(candidatesOf(code)[0], code);
});

test("a fence in a string is left as it is, with or without fences round the code", () => {
  for (const [opening, closing] of [
    ['"""', '"""'],
    ["'''", "'''"],
    ['R"x(', ')x"'],
    ["`", "`"],
  ]) {
    for (const fence of opening === "`" ? ["~~~"] : ["```", "~~~", "````"]) {
      const block = `${fence}py\nf()\n${fence}\n`;
      for (const text of [block, block + block, `${fence}\n`, `so ${fence}\n`]) {
        const code = `note = ${opening}\n${text}${closing}\ndef knight_probability(): pass\n`;
        assert.equal(candidatesOf(code)[0], code);
        assert.equal(candidatesOf(`\`\`\`\n${code}\`\`\``)[0], `\n${code}`);
      }
    }
  }
});

test("a quote in a comment or a short string, or one that is escaped, hides no string", () => {
  const inString = '"""\n`b`\n```\nf()\n```\n"""\n';
  for (const code of [
    ...["# the `k-th hop", '# docstrings use """', `quotes = '"""'`].map(
      (line) => `${line}\n${inString}`,
    ),
    inString.replace("`b`", '\\"""'),
    "const note = `\\`\n~~~\n`;\n",
  ])
    assert.equal(candidatesOf(code)[0], code);
});

test("several blocks of code are refused, and a block of anything else does not count", () => {
  const code = "def knight_probability(n, k, row, column):\n    return 1";
  for (const fence of ["```", "~~~", "````"]) {
    const block = (label, text) => `${fence}${label}\n${text}\n${fence}\n`;
    const solution = block("python", code);
    for (const other of [solution, block("", "MOVES = []"), `${code}\n`]) {
      for (const pasted of [`${other}Then:\n${solution}`, `${solution}Or:\n${other}`])
        assert.throws(() => candidatesOf(pasted), /2 blocks of code/, pasted);
    }
    for (const prose of ["", "Put it in src/**/a.py\n", "/* is a comment\n", "# A heading\n"]) {
      for (const margin of ["", "> ", "    ", "\t"]) {
        const pasted = `${prose}${solution}Or:\n${solution.replace(/^/gm, margin)}`;
        assert.throws(() => candidatesOf(pasted), /2 blocks of code/, pasted);
      }
    }
    for (const other of [
      block("text", "It prints 1"),
      block("sh", "python a.py"),
      block("", "0.25"),
      block("", "Input: n = 3\nResult: 0.25"),
    ])
      assert.ok(candidatesOf(`${solution}Then:\n${other}`).some((text) => text.trim() === code));
    const examples = block("python", "a()") + block("python", "b()");
    for (const comment of [
      `"""\n${examples}"""`,
      `/*\n${examples}*/`,
      ...["# ", "  // "].map((mark) => examples.replace(/^/gm, mark)),
    ])
      assert.ok(candidatesOf(`${comment}\n${code}`)[0].endsWith(code), comment);
  }
});

test("the longest text of any blank or quote is read", () => {
  // A pattern that backtracks would take minutes over these.
  for (const unit of [
    "\n",
    " \n",
    "\r\n",
    " ",
    "\u00a0\n",
    "„",
    "‚",
    '\\"',
    "/* ",
    "/*\n",
    "a\n",
  ]) {
    const text = `x\n${unit.repeat(99_000 / unit.length)}\nx`;
    assert.equal(candidatesOf(text).at(-1).split("\n").length, text.split("\n").length);
    assert.equal(adviceOnLanguage(text, "java"), "");
  }
});

test("Java is Java, however it is spaced and whatever its comments say", () => {
  for (const heading of [
    "double knightProbability(",
    "double  knightProbability (",
    "Double\n    knight_probability\t(",
    "double /* the answer */ knightProbability(",
    "BigDecimal solve(",
  ]) {
    for (const aside of ["// a function", "/* x => y */", 'String s = "function";', ""]) {
      const code = `class Solution {\n${aside}\n public ${heading}int n) { return 1; } }`;
      assert.equal(adviceOnLanguage(code, "java"), "", code);
    }
  }
  assert.match(adviceOnLanguage("function knightProbability() {}", "java"), /like JavaScript/);
});

test("an address reads the usual spellings of on and off, and names any other", () => {
  for (const name of ["autoplay", "editable", "more", "written"]) {
    const read = (text) => readAddress(`?${name}=${encodeURIComponent(text)}`);
    for (const text of ["0", "no", "N", "Off", " false", "０"])
      assert.deepEqual([read(text).attributes, read(text).complaints], [{ [name]: "false" }, []]);
    for (const text of ["", "1", "YES", "on", "True", name])
      assert.deepEqual([read(text).attributes, read(text).complaints], [{ [name]: "true" }, []]);
    const { attributes, complaints } = read("nope");
    assert.deepEqual([attributes, complaints], [{}, [`${name} must be on or off, got “nope”.`]]);
  }
  const lessons = ["", "lesson=on", "lesson=off", "lesson=0"].map(
    (query) => readAddress(`?${query}`).lesson,
  );
  assert.deepEqual(lessons, [true, true, false, false]);
});
