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
    // Java's text block, and C++'s raw string.
    String.raw`"""[^]*?(?:"""|$)|\bR"(\w*)\([^]*?(?:\)\1"|$)`,
    // In 1'000'000, the quotes part digits.
    String.raw`"(?:\\.|[^"\\\n])*"?|(?<!\d)'(?:\\.\w*|[^'\\\n])'`,
  ].join("|"),
  "g",
);
const LANDMARKS =
  /\b(namespace|class|struct|enum|interface)\b\s*([\p{L}\w$]*)[^;{}()]{0,200}\{|[{}]|\bknight(?:P|_p)robability(?=\s*\()/gu;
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

/** Gives the solutions, with the one to run first, and whether a brace is left open. */
export function outlineOf(code: string) {
  // In `template <class T> struct Table {`, T is no owner.
  const bare = withoutComments(code).replace(/(?<=[<,] ?)class\b/g, "     ");
  /** A block that is no owner, such as a function's body, is undefined. */
  const open: (Owner | undefined)[] = [];
  const solutions: Solution[] = [];
  for (const { 0: text, 1: kind, 2: name, index } of bare.matchAll(LANDMARKS)) {
    if (text === "}") open.pop();
    else if (text.endsWith("{")) open.push(kind ? { kind, name } : undefined);
    else if (open.every((owner) => owner && owner.kind !== "interface")) {
      const before = bare.slice(0, index).split("\n");
      const isAbstract =
        /\babstract\b/.test(before[before.length - 1]) || PURE_VIRTUAL.test(bare.slice(index));
      if (!isAbstract)
        solutions.push({ name: text, owners: [...open] as Owner[], line: before.length });
    }
  }
  return {
    solutions: solutions.sort((a, b) => rankOf(a) - rankOf(b)),
    isUnclosed: open.length > 0,
  };
}
