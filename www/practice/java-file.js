// One Java file that holds a solution and the cases, for `java KnightCheck.java`.

/** @import { Case } from "../types/check.js" */
import { CLOSE_WITHIN, RIGHT_WITHIN } from "../check/trial.js";
import template from "./KnightCheck.java.txt" with { type: "text" };
import { LANGUAGES } from "./languages.js";

export const JAVA_FILE_NAME = "KnightCheck.java";

const IMPORT = /^[ \t]*import\s+[\w.*\s]+;/gm;

/** @param {string} source A class Solution, or just its members. @param {readonly Case[]} cases */
export function javaFile(source, cases) {
  const body = source
    .replace(IMPORT, "")
    .replace(/^[ \t]*package\s+[\w.]+;/m, "")
    .trim();
  const hasClass = /^[ \t]*(?:(?:public|final)\s+)*class\s+Solution\b/m.test(body);
  /** @type {Record<string, string | number>} */
  const parts = {
    imports: (source.match(IMPORT) ?? []).map((line) => `${line.trim()}\n`).join(""),
    cases: cases
      .map(({ n, k, row, column, expected }) => `{${n}, ${k}, ${row}, ${column}, ${expected}},`)
      .join("\n        "),
    right: RIGHT_WITHIN,
    close: CLOSE_WITHIN,
    seconds: LANGUAGES.java.secondsAllowed,
    solution: hasClass
      ? body.replace(/^[ \t]*public\s+(?=(final\s+)?class\b)/m, "")
      : `class Solution {\n${body}\n}`,
  };
  const file = template.replace(/<<(\w+)>>/g, (_, name) => String(parts[name]));
  // Before version 18, Java reads source in the system's encoding. Escapes mean the same in all.
  return file.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
