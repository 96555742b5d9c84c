// Reads the traits of a solution from its source, so that a hint can leave out causes that cannot apply.
//
// The checker names a mistake from results alone, and lists each of its causes under the trait that code
// must have for it to apply. If the source has no recursion, `possibleIn` drops the cause listed under
// `recursion`. The traits are only guesses from regular expressions, so they never add a cause.

import type { Language } from "../../../types/workbench.d.ts";
import type { Trait } from "../../check/mistakes/mistake.ts";
import { type Line, linesOf, readProgram } from "../edits/program.ts";

/**
 * The traits of mistake.ts, and two more. `keepsResults` means that the code stores into a table, which
 * may be a memo. `mayLoopOverHops` means that its loops could be making more than one hop.
 */
export type Traits = Record<Trait | "keepsResults" | "mayLoopOverHops", boolean>;

/**
 * Patterns for the definition of a function. Each captures the name and ends there, so that the rest of
 * the line can be searched for a recursive call.
 */
const DEFINITIONS = [
  /(?:def|function) (\w+)/,
  /(\w+)(?=(?::.*?)? = (?:function|lambda|.*=>))/,
  // A C++ lambda can recurse through its first parameter, as in `[&](auto& self, …)`.
  /= ?\[[&=\w, ]*\] ?\((?:this )?auto[ &]+(\w+)/,
  /(\w+)(?= ?= ?\[[&=\w, ]*\] ?\()/,
  /^(?!(?:if|for|while|switch)\b)(?:[\w<>[\],:&*]+ )*(?:\w+::)?(\w+)(?= ?\(.*\{$)/,
];
/** Matches a write to a cell, or a read such as `grid[r][c]`. It does not match `moves[i][0]`. */
const USES_A_TABLE = /[\w\]]\[[^=\n]*\] ?[-+*/]?=(?!=)|\]\[[A-Za-z]|\.(set|get|items)\(/;
const LOOPS_OVER_HOPS = /\b(for|while)\b.*\bk\b/i;
/**
 * Matches a memo in two ways: the word "memo" or "cache" outside an import, or a `return` of a value that
 * is looked up. `return count[0]` does not match, since that is only a counter.
 */
const KEEPS_A_MEMO = /^(?!import|from).*(memo|cache)|\breturn \(?[\w.#]+(\[\D|\.get\()/im;
/**
 * Matches any write to a table, since the table may be a memo with a mistake in it. It does not match
 * `moves: list[int] = …`, where the brackets are part of a type.
 */
const STORES_AN_ENTRY =
  /^(?!(const |let |var )?(?!else|try)\w+ ?:).*\w\[\D.*\] ?[-+?|]*=(?![=>])|\.(set|put|add|setdefault)\(/m;
/**
 * The longest source to analyse, which is many times a solution's length. A far longer one would freeze
 * the page.
 */
const LONGEST_READ = 20_000;
const LOOP = /^(for|while)\b/;

/** Joins the lines of each statement that spans several, such as a long signature with its `{` below. */
function statementsOf(lines: Line[]) {
  const statements: Line[] = [];
  for (const line of lines) {
    const last = statements.at(-1);
    if (last && (line.continues || line.code === "{")) last.code += ` ${line.code}`;
    else statements.push({ ...line });
  }
  return statements;
}

/** Returns the body of the statement at `index`: the statements after it that are indented further. */
function bodyOf(statements: Line[], index: number) {
  const end = statements.findIndex(
    ({ indent }, at) => at > index && indent <= statements[index].indent,
  );
  return statements.slice(index + 1, end < 0 ? undefined : end);
}

function recurses(statements: Line[]) {
  return statements.some(({ code }, index) => {
    const defined = DEFINITIONS.map((definition) => definition.exec(code)).find(Boolean);
    if (!defined) return false;
    const body = bodyOf(statements, index).map((line) => line.code);
    // In Python and JavaScript, a method's bare name is that of some other function.
    const isMethod = /^def \w+\( ?self\b|^\w+\(.*\{$/.test(code);
    const calls = new RegExp(
      String.raw`(?<![\w.])(self\.|this\.)${isMethod ? "" : "?"}${defined[1]}\(`,
    );
    return calls.test([code.slice(defined.index + defined[0].length), ...body].join("\n"));
  });
}

function returnsInLoop(statements: Line[]) {
  return statements.some((statement, index) => {
    const inLoop = [statement, ...bodyOf(statements, index)];
    return LOOP.test(statement.code) && inLoop.some(({ code }) => /\breturn\b/.test(code));
  });
}

/** Returns whether the statements have loops nested `depth` deep. */
const nestsLoops = (statements: Line[], depth: number): boolean =>
  depth === 0 ||
  statements.some(
    ({ code }, at) => LOOP.test(code) && nestsLoops(bodyOf(statements, at), depth - 1),
  );

export function traitsOf(source: string, language: Language): Traits | undefined {
  if (source.length > LONGEST_READ) return undefined;
  const lines =
    language === "java" || language === "cpp"
      ? linesOf(source, false)
      : readProgram(source, language === "python", []).lines;
  const code = lines.map((line) => line.code).join("\n");
  const loops = code.match(/\b(for|while)\b|\.(map|forEach|reduce)\(/g)?.length ?? 0;
  const statements = statementsOf(lines);
  const recursion = recurses(statements);
  const grids = !recursion && loops > 1 && (USES_A_TABLE.test(code) || LOOPS_OVER_HOPS.test(code));
  return {
    any: true,
    recursion,
    grids,
    keepsResults: KEEPS_A_MEMO.test(code) || STORES_AN_ENTRY.test(code),
    memo: recursion && KEEPS_A_MEMO.test(code),
    sets: /\bnew Set\b|(?<![.\w])set\(|\bHashSet\b/.test(code),
    earlyReturn: returnsInLoop(statements),
    // Code that makes one hop on a table needs two nested loops at most, and names k once, as a
    // parameter.
    mayLoopOverHops: grids && (code.split(/\bk\b/i).length !== 2 || nestsLoops(statements, 3)),
    straight: !recursion && !grids,
    rounding: /\/\/|\b(int|long|floor|round|trunc|toFixed)\b ?[(\w]|\| ?0|>>|Int\d+Array/.test(
      code,
    ),
    wrapping: language === "python",
  };
}

/**
 * Returns the causes or lessons of a mistake that can apply to this code.
 * @param traits Undefined if the source is not known, in which case every option is returned.
 */
export const possibleIn = <T>(
  traits: Traits | undefined,
  options: Partial<Record<Trait, T>> = {},
) =>
  Object.entries(options)
    .filter(([trait]) => traits?.[trait as Trait] !== false)
    .map(([, option]) => option);
