// Reads a learner's source as lines of code, and sorts its names by how they are used.
//
// Of `    grid[r][c] += share  # add it`, a line keeps the code `grid[r][c] += share`, the indent 4,
// and the comment as its tail. `grid` is indexed, so it is a table, and the other three are values.
// The letters in strings are masked, so that no edit takes them for code.

import { GROUP, ITEM, KEYWORDS, NAME, OWN_KEYWORDS, pattern, TOKEN } from "./patterns.ts";

export interface Line {
  /** From 1. */
  number: number;
  indent: number;
  code: string;
  tail: string;
  /** Whether it goes on with a statement of an earlier line. */
  continues: boolean;
}

export interface Name {
  text: string;
  role: "value" | "table" | "function";
  /** 0 if it can be used anywhere. */
  firstLine: number;
}

const QUOTED = String.raw`"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'`;
const COMMENT_OR_STRING = {
  python: pattern`(#.*)|(?:\bf)?(?:"""[^]*?"""|'''[^]*?'''|${QUOTED})`,
  script: pattern`(\/\/.*|\/\*[^]*?\*\/)|\x60(?:\\[^]|[^\x60\\])*\x60|${QUOTED}`,
};
const BUILT_IN =
  /^(self|this|int|float|bool|str|list|dict|tuple|object|number|string|boolean|void|any|null|undefined|true|false|length|console|module|math|JSON|URL|[A-Z][a-z]\w*)$/;
const DEFINITION =
  /^(@|(async |export |default )*(def|class|function|interface|type|import|from)\b)/;
const SOLUTION = /\b(knight_?[pP]robability|Solution)\b/;
const DEFINES_SOLUTION = /\b(knight_?[pP]robability|Solution)\b[^=(]*=|exports/;
const TESTING = /^(print|assert|console)\b|__main__|\b(unittest|doctest|input)\b/;
/** ASCII is masked by moving it to a range that is for private use. */
const MASKED = 0xe000;
/** Another such range, for the last letter of a name: `new` becomes `ne\ue177`. */
const DISGUISED = 0xe100;

const mask = (text: string) =>
  text.replace(/[!-~]/g, (letter) => String.fromCharCode(MASKED + letter.charCodeAt(0)));

/** In both ranges, the low byte is the letter. */
export const unmask = (text: string) =>
  text.replace(/[\ue021-\ue07e\ue161-\ue17a]/g, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) % 0x100),
  );

/** Masks the last letter of a name such as Python's `new`, which the rules would take for a keyword. */
export function disguiseNames(source: string, python: boolean) {
  const foreign = OWN_KEYWORDS[python ? "script" : "python"].join("|");
  return source.replace(
    pattern`(?<![\w.])(?:${foreign})\b`,
    (name) => name.slice(0, -1) + String.fromCharCode(DISGUISED + name.charCodeAt(name.length - 1)),
  );
}

/** Comments become spaces. What a template fills in stays code. */
function codeOf(source: string, python: boolean) {
  return source.replace(COMMENT_OR_STRING[python ? "python" : "script"], (text, comment) => {
    if (comment) return text.replace(/./g, " ");
    if (!/^[f`]/.test(text)) return mask(text);
    const parts = text.split(/(\{[^{}]*\})/);
    return parts.map((part, index) => (index % 2 ? part : mask(part))).join("");
  });
}

export function linesOf(source: string, python: boolean): Line[] {
  const typed = source.split("\n");
  const open: string[] = [];
  return codeOf(source, python)
    .split("\n")
    .map((text, index) => {
      const continues = open.length > 0 && (python || open.at(-1) !== "{");
      for (const [bracket] of text.matchAll(/[()[\]{}]/g)) {
        if ("([{".includes(bracket)) open.push(bracket);
        else open.pop();
      }
      const tail = typed[index].slice(text.trimEnd().length);
      return { number: index + 1, indent: text.search(/\S/), code: text.trim(), tail, continues };
    })
    .filter(({ code }) => /[!-~]/.test(code));
}

/** The top-level statements that only try the solution out, or that import what is missing. */
function ownTests(lines: Line[], failedLines: number[]) {
  const statements: Line[][] = [];
  for (const line of lines) {
    const goesOn =
      line.indent > 0 || line.continues || /^([)\]}]|(else|elif|except)\b)/.test(line.code);
    if (goesOn && statements.length > 0) statements[statements.length - 1].push(line);
    else statements.push([line]);
  }
  /** A name that a test has set belongs to the tests. */
  const theirs: string[] = [];
  return statements.filter((statement) => {
    const [{ code, number }] = statement;
    if (/^(import|from)\b/.test(code)) return failedLines.includes(number);
    if (DEFINITION.test(code) || DEFINES_SOLUTION.test(code)) return false;
    const whole = unmask(statement.map((line) => line.code).join("\n"));
    const usesTheirs = whole.match(TOKEN)?.some((token) => theirs.includes(token));
    if (!SOLUTION.test(whole) && !TESTING.test(whole) && !usesTheirs) return false;
    theirs.push(...(code.match(/\w+(?= ?=[^=])/) ?? []));
    return true;
  });
}

function namesOf(lines: Line[]) {
  const whole = lines.map(({ code }) => code).join("\n");
  const names = new Map<string, Name>();
  for (const { code, number, indent } of lines) {
    if (/^(import|from|@)/.test(code)) continue;
    for (const text of code.match(TOKEN) ?? []) {
      if (!pattern`^${NAME}$`.test(text) || KEYWORDS.has(text) || BUILT_IN.test(text)) continue;
      const firstLine = indent === 0 || text.includes(".") ? 0 : number;
      if (!names.has(text)) names.set(text, { text, role: roleOf(text, whole), firstLine });
    }
  }
  return names;
}

function roleOf(name: string, code: string): Name["role"] {
  const itself = String.raw`(?<![\w.])${name.replace(/[$.]/g, "\\$&")}`;
  if (pattern`${itself}(?:\(| = (?:function\b|lambda\b|\([^()]*\)[^=\n]*=>))`.test(code))
    return "function";
  const made = String.raw`(?::[^=\n]*)? = (?:[[{]|new |Array|defaultdict|Counter)`;
  return pattern`(?:of |len\()${itself}\b|${itself}(?:\[|\??\.\w|${made})`.test(code)
    ? "table"
    : "value";
}

/** The names of a function's parameters, if the line starts one. */
export function parametersIn(code: string) {
  const isMethod = /^(?!(if|for|while|switch)\b)[\w #]+\(.*\{$/.test(code);
  const isFunction = isMethod || /\b(def|function)\b|=> ?\{$/.test(code);
  const [list] = (isFunction && code.match(pattern`(?=\()${GROUP}`)) || ["()"];
  // A type such as `Map<string, number>` has a comma of its own.
  const items = list.slice(1, -1).replace(/<.*?>/g, "").match(pattern`${ITEM}`) ?? [];
  return items
    .flatMap((item) => item.match(pattern`${NAME}`)?.[0] ?? [])
    .filter((name) => name !== "self");
}

/** @param failedLines Where loading it raised an error. */
export function readProgram(source: string, python: boolean, failedLines: number[]) {
  const all = linesOf(source, python);
  const tests = ownTests(all, failedLines);
  const isTest = (number: number) =>
    tests.some((test) => test[0].number <= number && number <= test[test.length - 1].number);
  const lines = all.filter(({ number }) => !isTest(number));
  const entry = lines.find(({ code }) => SOLUTION.test(code) && parametersIn(code).length >= 4);
  const [n = "n", k = "k", row = "row", column = "column"] = parametersIn(entry?.code ?? "");
  const typed = source.split("\n");
  return {
    python,
    lines,
    names: namesOf(lines),
    /** What the solution calls its four parameters. */
    input: { n, k, row, column },
    /** The source's lines, with the learner's own tests left blank. */
    bare: typed.map((text, index) => (isTest(index + 1) ? "" : text)),
  };
}

export type Program = ReturnType<typeof readProgram>;
