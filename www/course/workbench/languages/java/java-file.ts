// One Java file that holds a solution, the inputs, and a program that checks it.

import { extraInputs, inStage, testCases } from "../../../check/trials/cases.ts";
import { fingerprint } from "../../../check/trials/fingerprint.ts";
import { MOST_HOPS_IN_PATHS } from "../../../check/trials/paths.ts";
import { STAGE_IDS, STAGE_NAMES } from "../../../check/trials/stage-names.ts";
import { byInterest } from "../../../check/trials/stages.ts";
import { CLOSE_WITHIN, RIGHT_WITHIN } from "../../../check/trials/trial.ts";
import { javaProgram } from "../../../source/java.ts";
import { fill } from "../../../source/text.ts";
import checker from "./checker.java.txt" with { type: "text" };

/**
 * It is named by its content. A browser renames a second download of one name, and the command
 * would then run the first.
 */
export function javaFile(code: string, seconds: number) {
  // The file stops at the first failure, so that has to be the one to show.
  const ordered = [...testCases, ...extraInputs()].sort(byInterest);
  const inputs = STAGE_IDS.flatMap((id) => [
    ...inStage(id, ordered).map(({ n, k, row, column, expected }) =>
      [n, k, row, column, expected].join(" "),
    ),
    `${STAGE_NAMES[id]}: right.`,
  ]);
  const parts = {
    inputs: inputs.join(),
    cases: testCases.length,
    right: RIGHT_WITHIN,
    close: CLOSE_WITHIN,
    hopsInPaths: MOST_HOPS_IN_PATHS,
    seconds,
  };
  const text = javaProgram(code, fill(checker, parts));
  return { name: `KnightCheck_${fingerprint(text)}.java`, text };
}
