// Finds the solution in Java or C++, by its braces. It is no parser: the compiler has the last word.
//
//     namespace drill { class Solution { double knightProbability(…) { … } }; }
//
// has one, named `knightProbability`, with the owners `drill` and `Solution`.

export interface Owner {
  /** `namespace`, `class`, `struct`, `enum` or `interface`. */
  kind: string;
  name: string;
}

export interface Solution {
  name: string;
  /** From the outermost. */
  owners: Owner[];
  line: number;
}

const COMMENTS_AND_LITERALS = new RegExp(
  [
    String.raw`//.*|/\*[^]*?(?:\*/|$)`,
    String.raw`#if 0\b(?:(?!#\s*if)[^])*?(?=#\s*e)`,
    // Java's text block, and C++'s raw string.
    String.raw`"""(?:\\[^]|[^\\])*?(?:"""|$)|\bR"(\w*)\([^]*?(?:\)\1"|$)`,
    // In 1'000'000, the quotes part digits.
    String.raw`"(?:\\.|[^"\\\n])*"?|(?<!\d)'(?:\\.\w*|[^'\\\n])'`,
  ].join("|"),
  "g",
);
const LANDMARKS =
  /\b(namespace|class|struct|enum|interface)\b\s*((?:[\p{L}\w$]|::)*)[^;{}()]{0,200}\{|[{}]|\bknight(?:P|_p)robability(?=\s*[(=])/gu;
const PURE_VIRTUAL = /^[^;{]{1,300}= ?0 ?;/;

/** Comments and literals become spaces, so that all else keeps its place. */
export const withoutComments = (code: string) =>
  code.replace(COMMENTS_AND_LITERALS, (text) => text.replace(/[^\n]/g, " "));

/** The class Solution is tried first, then a plain function, and then any class. */
function rankOf({ owners }: Solution) {
  const owner = owners[owners.length - 1];
  if (owner?.name === "Solution") return 0;
  return !owner || owner.kind === "namespace" ? 1 : 2;
}

/** Whether the name is declared here, with a body somewhere. @param before The start of its line. */
function canBeCalled(before: string, after: string, owners: Owner[]) {
  const isMention = /(\.|::|->|[=(])\s*$/.test(before.slice(-20));
  const isInInterface =
    owners[owners.length - 1]?.kind === "interface" && !/\bstatic\b/.test(before);
  return !isMention && !isInInterface && !/\babstract\b/.test(before) && !PURE_VIRTUAL.test(after);
}

const nameOf = ({ name, owners }: Solution) => owners[owners.length - 1]?.name || name;

/** Gives the solution to run, a note if there are others, and whether a brace is left open. */
export function findSolution(code: string) {
  // In `template <class T> struct Table {`, T is no owner.
  const bare = withoutComments(code).replace(/(?<=[<,] ?)class\b/g, "     ");
  /** A block that is no owner, such as a function's body, is undefined. */
  const open: (Owner | undefined)[] = [];
  const solutions: Solution[] = [];
  for (const { 0: text, 1: kind, 2: name, index } of bare.matchAll(LANDMARKS)) {
    if (text === "}") open.pop();
    // Of owners, only a namespace can be reached without a name.
    else if (text.endsWith("{"))
      open.push(name || kind === "namespace" ? { kind, name } : undefined);
    else if (open.every(Boolean)) {
      const owners = [...open] as Owner[];
      const lines = bare.slice(0, index).split("\n");
      if (canBeCalled(lines[lines.length - 1], bare.slice(index), owners))
        solutions.push({ name: text, owners, line: lines.length });
    }
  }
  solutions.sort((a, b) => rankOf(a) - rankOf(b));
  const [chosen, ...others] = new Set(solutions.map(nameOf));
  const note =
    others.length > 0 ? `${others.join(", ")}: of several solutions, only ${chosen} is run` : "";
  return { solution: solutions[0] as Solution | undefined, note, isUnclosed: open.length > 0 };
}
