// Leaves out of a hint the causes that cannot be in this code. The source never adds a claim.

import type { Language } from "../../../types/workbench.d.ts";
import type { Trait } from "../../check/mistakes/mistake.ts";
import { type Line, linesOf, readProgram } from "../edits/program.ts";

export type Traits = Record<Trait | "keepsResults" | "mayLoopOverHops", boolean>;

/** Each ends at the name of the function that it defines. */
const DEFINITIONS = [
  /(?:def|function) (\w+)/,
  /(\w+)(?=(?::.*?)? = (?:function|lambda|.*=>))/,
  // A C++ lambda, which may be handed itself.
  /= ?\[[&=\w, ]*\] ?\((?:this )?auto[ &]+(\w+)/,
  /(\w+)(?= ?= ?\[[&=\w, ]*\] ?\()/,
  /^(?!(?:if|for|while|switch)\b)(?:[\w<>[\],:&*]+ )*(?:\w+::)?(\w+)(?= ?\(.*\{$)/,
];
/** A write to a cell, or a read at a square. `moves[i][0]` is neither. */
const USES_A_TABLE = /[\w\]]\[[^=\n]*\] ?[-+*/]?=(?!=)|\]\[[A-Za-z]|\.(set|get|items)\(/;
const LOOPS_OVER_HOPS = /\b(for|while)\b.*\bk\b/i;
/** By its name, outside an import, or by a return of what is looked up. `count[0]` is only a counter. */
const KEEPS_A_MEMO = /^(?!import|from).*(memo|cache)|\breturn \(?[\w.#]+(\[\D|\.get\()/im;
/** This matches any write to a table, since that may be a memo with a mistake in it. `moves: list[int] = …` is only a type. */
const STORES_AN_ENTRY =
  /^(?!(const |let |var )?(?!else|try)\w+ ?:).*\w\[\D.*\] ?[-+?|]*=(?![=>])|\.(set|put|add|setdefault)\(/m;
/** Many times a solution's length. The page would freeze while it read a far longer text. */
const LONGEST_READ = 20_000;
const LOOP = /^(for|while)\b/;

/** Joins each heading that is spread over several lines. */
function statementsOf(lines: Line[]) {
  const statements: Line[] = [];
  for (const line of lines) {
    const last = statements.at(-1);
    if (last && (line.continues || line.code === "{")) last.code += ` ${line.code}`;
    else statements.push({ ...line });
  }
  return statements;
}

/** @param index Of the heading. */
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

/** Whether loops stand this deep inside one another. */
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
    // One hop on a table needs two loops at most, and names k only as a parameter.
    mayLoopOverHops: grids && (code.split(/\bk\b/i).length !== 2 || nestsLoops(statements, 3)),
    straight: !recursion && !grids,
    rounding: /\/\/|\b(int|long|floor|round|trunc|toFixed)\b ?[(\w]|\| ?0|>>|Int\d+Array/.test(
      code,
    ),
    wrapping: language === "python",
  };
}

/**
 * Those of a mistake's causes or lessons that can apply to this code.
 * @param traits Lacking where the source is not known.
 */
export const possibleIn = <T>(
  traits: Traits | undefined,
  options: Partial<Record<Trait, T>> = {},
) =>
  Object.entries(options)
    .filter(([trait]) => traits?.[trait as Trait] !== false)
    .map(([, option]) => option);
