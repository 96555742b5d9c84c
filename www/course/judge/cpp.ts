// A learner's C++ below our driver, where none of their macros can reach that.

import { findSolution, type Solution, withoutComments } from "../source/braces.ts";
import { LoadError } from "../source/load-error.ts";
import { fill } from "../source/text.ts";
import driver from "./driver.cpp.txt" with { type: "text" };
import { DEFINE_IN_CPP } from "./messages.ts";

/** Judges add this unasked. */
const PRELUDE = "#include <bits/stdc++.h>\nusing namespace std;";
/** Likely names for a type or a global variable, which the prelude's `using` would make ambiguous. */
const IN_STD =
  /\b(struct|class) (pair|array|data|queue|map)\b|(?<![.:]|->)\b(count|move|next|prev|size|data|left|right|begin|end|rank|distance|visit|map|array|set|span|numbers)\s*[[=;,]/;
/** The driver's headers declare these C functions. A macro renames a learner's global that has such a name. */
const LIBC_NAMES =
  "access|acct|alarm|brk|clock|close|crypt|daemon|div|dup|exit|fork|free|index|kill|link|nice|open|pause|pipe|profil|raise|rand|random|read|remove|rename|revoke|select|signal|sleep|splice|swab|sync|system|tee|time|truncate|unlink|write|[jy][01n]";
/** A name is being declared if it follows a type or a comma. */
const IN_LIBC = RegExp(String.raw`(?<=[\w>*&,]\s*)\b(${LIBC_NAMES})\b`, "g");
/** g++ lets only a real main leave out its return type, and the learner's is renamed. */
const MAIN_WITH_NO_TYPE = /\bmain(?= ?\([^()]*\)\s*\{)(?<=([;}]|#.*\n)\s*main)/;

/** What stands before their code, so that it compiles as it would alone or on a judge. */
function preambleFor(bare: string) {
  let depth = 0;
  // An enum's values are global names too, so its braces are taken away.
  const unbraced = bare.replace(/\benum\b[^{;]*\{([^}]*)\}/g, "enum $1");
  const parts = unbraced.split(/([{}()])/).filter((part) => {
    depth += Number(part === "{" || part === "(") - Number(part === "}" || part === ")");
    return depth === 0;
  });
  const globals = parts.join(" ");
  const standsAlone = /#\s*include/.test(bare) && IN_STD.test(globals);
  const renamed = [...new Set(["main", ...(globals.match(IN_LIBC) ?? [])])];
  return [
    standsAlone ? "" : PRELUDE,
    ...renamed.map((name) => `#define ${name} ${name}_`),
    // Only a real main may end with no return, even under -Werror.
    /\bmain\b/.test(bare) ? '#pragma GCC diagnostic warning "-Wreturn-type"' : "",
  ];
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
  return `#line ${line} "call.cpp"\nnamespace knight_driver { ${caller} }\n`;
}

export function cppProgram(source: string, inputs: number[][]) {
  const code = source.trimEnd().replace(MAIN_WITH_NO_TYPE, "int main");
  const bare = withoutComments(code);
  if (!/\bknight(P|_p)robability\b/.test(bare)) throw new LoadError(DEFINE_IN_CPP);
  const { solution, note, isUnclosed } = findSolution(code);
  const guess = {
    name: "knightProbability",
    owners: [{ kind: "class", name: "Solution" }],
    line: 1,
  };
  // The compiler then finds the brace missing at their last line. With #if, it may not be missing.
  const lacksBrace = isUnclosed && !/#\s*if/.test(code);
  return [
    fill(driver, { note, inputs: inputs.map((input) => `{${input}}`).join() }),
    ...preambleFor(bare),
    '#line 1 "solution.cpp"',
    code,
    ...(lacksBrace ? [] : ["", callerOf(solution ?? guess)]),
  ].join("\n");
}
