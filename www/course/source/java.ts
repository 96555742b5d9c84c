// A learner's Java and a class of ours that calls it, as one file in which their lines keep their numbers.
//
//     package drill;                      (blank)
//     public class Solution {        →    import java.util.*; … public class Main { … } class Solution {
//         …                                   …
//     }                                   }
//                                         class $Caller { … }   class $Driver { … }
//
// The names of our classes start with $, which Java keeps for generated code, so that none is the learner's too.

import { findSolution, withoutComments } from "./braces.ts";
import caller from "./caller.java.txt" with { type: "text" };
import { blank } from "./fences.ts";
import { fill, inAscii } from "./text.ts";

/** Judges import these unasked. */
const IMPORTS = ["io", "util", "util.function", "util.stream", "math"]
  .map((name) => `import java.${name}.*;`)
  .join(" ");
/** They supply this too, which Java itself no longer has. */
const PAIR =
  "class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> { Pair(K key, V value) { super(key, value); } }";
/** It is the first class, which is the one that `java Main.java` runs. */
const MAIN =
  "public class Main { public static void main(String[] args) throws Exception { $Driver.run(); } }";
/** All that may stand before the first class. */
const HEADER = /^(?:\s*import\s[\w\s.*]+;+)*\s*/;
const PUBLIC_TYPE =
  /\bpublic(?=\s+((final|abstract|sealed|static)\s+)*(class|interface|enum|record)\b)/g;

/** Replaces only outside comments and strings. */
function replaceInCode(code: string, pattern: RegExp, replacement: string) {
  let [result, from] = ["", 0];
  for (const { 0: text, index } of withoutComments(code).matchAll(pattern)) {
    result += code.slice(from, index) + replacement + blank(text);
    from = index + text.length;
  }
  return result + code.slice(from);
}

/** @param driver The source of the class $Driver. */
export function javaProgram(source: string, driver: string) {
  let code = replaceInCode(source.trimEnd(), /\bpackage\s[^;{]{1,200};/g, "");
  code = replaceInCode(code, /\bimport javafx\.util\.(Pair|\*);/g, "");
  code = replaceInCode(code, PUBLIC_TYPE, "");
  code = replaceInCode(code, /\bMain\b/g, "Main_");
  // Closing a stream on this would close ours too.
  code = replaceInCode(code, /\bFileDescriptor\.out\b/g, "FileDescriptor.err");

  const bare = withoutComments(code);
  const { solution, note, isUnclosed } = findSolution(code);
  const owners = solution?.owners.map(({ name }) => name) ?? [];
  const needsClass = solution ? owners.length === 0 : !/\bclass\b/.test(bare);
  const start = bare.match(HEADER)?.[0].length ?? 0;
  const end = Math.max(start, bare.trimEnd().length);
  const body = code.slice(start, end);
  const whole = needsClass ? `class Solution { ${body} }` : body;
  const theirs = inAscii(`${code.slice(0, start)}${IMPORTS} ${MAIN} ${whole}${code.slice(end)}`);
  // The compiler then finds the brace missing at their last line, and not at ours.
  if (isUnclosed) return theirs;
  const owner = owners.join("$") || "Solution";
  const calling = inAscii(fill(caller, { owner, note, lines: code.split("\n").length }));
  const needsPair = /\bPair\s*[<(]/.test(bare) && !/\b(class|record|interface) Pair\b/.test(bare);
  return [theirs, needsPair ? PAIR : "", calling, driver].join("\n");
}
