// One Java file that holds a solution, the inputs, and a program that compiles and checks it.

import { extraInputs, inStage, testCases } from "../../../check/trials/cases.ts";
import { MOST_HOPS_IN_PATHS } from "../../../check/trials/paths.ts";
import { STAGE_IDS, STAGE_NAMES } from "../../../check/trials/stage-names.ts";
import { byInterest } from "../../../check/trials/stages.ts";
import { CLOSE_WITHIN, RIGHT_WITHIN } from "../../../check/trials/trial.ts";
import template from "./KnightCheck.java.txt" with { type: "text" };

/** Before version 18, Java reads source in the system's encoding. Escapes mean the same in all. */
const literal = (text: string) =>
  JSON.stringify(text).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** A line each, or less, since Java limits a string's length. */
const pieces = (text: string, indent: string) =>
  (text.match(/[^\n]{1,2000}\n{0,2000}|\n{1,2000}/g) ?? [])
    .map((piece) => `\n${indent}${literal(piece)},`)
    .join("");

/** Short, and all but surely different for another text. */
function fingerprint(text: string) {
  let hash = 0;
  for (let at = 0; at < text.length; at++)
    hash = Math.imul(hash ^ text.charCodeAt(at), 16777619) + 1;
  return (hash >>> 0).toString(36);
}

/**
 * It is named by its content. A browser renames a second download of one name, and the command
 * would then run the first.
 */
export function javaFile(candidates: string[], seconds: number) {
  // The file stops at the first failure, so that has to be the one to show.
  const ordered = [...testCases, ...extraInputs()].sort(byInterest);
  const inputs = STAGE_IDS.flatMap((id) => [
    ...inStage(id, ordered).map(({ n, k, row, column, expected }) =>
      [n, k, row, column, expected].join(" "),
    ),
    `${STAGE_NAMES[id]}: right.`,
  ]).map((item, index) => item + (index % 5 === 4 ? "\n" : ","));
  const parts: Record<string, string | number> = {
    candidates: candidates.map((code) => `{${pieces(code, " ".repeat(12))}\n        },`).join(" "),
    inputs: pieces(inputs.join(""), " ".repeat(8)),
    cases: testCases.length,
    right: RIGHT_WITHIN,
    close: CLOSE_WITHIN,
    hopsInPaths: MOST_HOPS_IN_PATHS,
    seconds,
  };
  const text = template.replace(/<<(\w+)>>/g, (_, name) => String(parts[name]));
  return { name: `KnightCheck_${fingerprint(text)}.java`, text };
}
