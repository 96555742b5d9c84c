// A learner's C++ below our driver, where none of their macros can reach that.

import { LoadError } from "../source/load-error.ts";
import { outlineOf, type Solution, withoutComments } from "../source/outline.ts";
import { fill } from "../source/text.ts";
import driver from "./driver.cpp.txt" with { type: "text" };

const MISSING =
  "Define double knightProbability(int n, int k, int row, int column), alone or in a class Solution.";
/** Judges add this unasked. */
const PRELUDE = "#include <bits/stdc++.h>\nusing namespace std;";
/** Likely names for a variable, which the prelude would make ambiguous. */
const TAKEN =
  /(?<![.:>] ?)\b(count|move|next|prev|size|data|left|right|begin|end|rank|distance|visit|map|array|set|index|time|[jy][01n])\s*[[=;,]/;

/** Only a real main may leave it out, and theirs is renamed. */
const MAIN_WITH_NO_TYPE = /\bmain(?= ?\([^()]*\)\s*\{)(?<=([;}]|#.*\n)\s*main)/;

/** Whether it has includes of its own, and a global variable that the prelude would clash with. */
function mustStandAlone(bare: string) {
  let depth = 0;
  const outside = bare.split(/([{}()])/).filter((part) => {
    depth += Number(part === "{" || part === "(") - Number(part === "}" || part === ")");
    return depth === 0;
  });
  return /#\s*include/.test(bare) && TAKEN.test(outside.join(" "));
}

/** A function of ours that calls it. An error there, such as a private method, is given its line. */
function callerOf({ name, owners, line }: Solution) {
  const path = owners.map((owner) => owner.name).filter(Boolean);
  const given = [0, 1, 2, 3].map((index) => `knight_input[${index}]`).join(", ");
  const isMethod = owners.some(({ kind }) => kind !== "namespace");
  const callee = isMethod
    ? `Fresh< ::${path.join("::")}>()->${name}`
    : `::${[...path, name].join("::")}`;
  const caller = `Result call(Input knight_input) { return ${callee}(${given}); }`;
  return `#line ${line}\nnamespace knight_driver { ${caller} }\n`;
}

export function cppProgram(source: string, inputs: number[][]) {
  const code = source.trimEnd().replace(MAIN_WITH_NO_TYPE, "int main");
  const bare = withoutComments(code);
  if (!/\bknight(P|_p)robability\b/.test(bare)) throw new LoadError(MISSING);
  const { solutions, isUnclosed } = outlineOf(code);
  const guess = {
    name: "knightProbability",
    owners: [{ kind: "class", name: "Solution" }],
    line: 1,
  };
  // The compiler then finds the brace missing at their last line. With #if, it may not be missing.
  const lacksBrace = isUnclosed && !/#\s*if/.test(bare);
  return [
    fill(driver, { inputs: inputs.map((input) => `{${input}}`).join() }),
    mustStandAlone(bare) ? "" : PRELUDE,
    "#define main your_main",
    '#line 1 "solution.cpp"',
    code,
    ...(lacksBrace ? [] : ["", callerOf(solutions[0] ?? guess)]),
  ].join("\n");
}
