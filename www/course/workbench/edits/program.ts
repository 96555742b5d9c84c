// Reads a learner's source as lines of code, and sorts its names by how they are used.
//
// The line `    grid[r][c] += share  # add it` is read as the code `grid[r][c] += share`, an indent of 4,
// and a tail that holds the comment. `grid` is indexed, so it is a table. `r`, `c` and `share` are
// values. The characters in strings are masked, so that no rule mistakes them for code.

import { GROUP, ITEM, KEYWORDS, NAME, OWN_KEYWORDS, pattern, TOKEN } from "./patterns.ts";

export interface Line {
  /** The line's number in the source, counting from 1. */
  number: number;
  indent: number;
  code: string;
  /** The spaces and comment after the code, which an edit keeps. */
  tail: string;
  /** Whether the line continues a statement that began on an earlier line. */
  continues: boolean;
}

export interface Name {
  text: string;
  role: "value" | "table" | "function";
  /** The first line on which the name can be used. It is 0 for a top-level name or a field. */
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
/**
 * An ASCII character is masked by adding this to its code, which moves it into Unicode's private use
 * area.
 */
const MASKED = 0xe000;
/** The offset of a second private range, which disguises a name's last letter: `new` becomes `ne\ue177`. */
const DISGUISED = 0xe100;

const mask = (text: string) =>
  text.replace(/[!-~]/g, (letter) => String.fromCharCode(MASKED + letter.charCodeAt(0)));

/** Undoes both masking and disguising. In both ranges, the low byte is the original character. */
export const unmask = (text: string) =>
  text.replace(/[\ue021-\ue07e\ue161-\ue17a]/g, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) % 0x100),
  );

/**
 * Disguises each name that is a keyword only in the other language, such as a Python variable called
 * `new`. The rules serve both languages, and would otherwise take the name for a keyword.
 */
export function disguiseNames(source: string, python: boolean) {
  const foreign = OWN_KEYWORDS[python ? "script" : "python"].join("|");
  return source.replace(
    pattern`(?<![\w.])(?:${foreign})\b`,
    (name) => name.slice(0, -1) + String.fromCharCode(DISGUISED + name.charCodeAt(name.length - 1)),
  );
}

/** Turns comments into spaces and masks strings. The `{…}` parts of an f-string or a template stay code. */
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

/** Returns the top-level statements that only try the solution out, and the imports that failed. */
function ownTests(lines: Line[], failedLines: number[]) {
  const statements: Line[][] = [];
  for (const line of lines) {
    const goesOn =
      line.indent > 0 || line.continues || /^([)\]}]|(else|elif|except)\b)/.test(line.code);
    if (goesOn && statements.length > 0) statements[statements.length - 1].push(line);
    else statements.push([line]);
  }
  /** The names that tests have assigned. A later statement that uses one of them is a test too. */
  const testNames: string[] = [];
  return statements.filter((statement) => {
    const [{ code, number }] = statement;
    if (/^(import|from)\b/.test(code)) return failedLines.includes(number);
    if (DEFINITION.test(code) || DEFINES_SOLUTION.test(code)) return false;
    const whole = unmask(statement.map((line) => line.code).join("\n"));
    const usesTestName = whole.match(TOKEN)?.some((token) => testNames.includes(token));
    if (!SOLUTION.test(whole) && !TESTING.test(whole) && !usesTestName) return false;
    testNames.push(...(code.match(/\w+(?= ?=[^=])/) ?? []));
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

/** Returns the names of the parameters if the line starts a function, and otherwise an empty list. */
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

/** @param failedLines The lines that raised an error while the source was loading. */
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
