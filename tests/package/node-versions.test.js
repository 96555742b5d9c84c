// The solver's tests, on the oldest and the newest Node.
import { test } from "node:test";
import { inRoot } from "../../tools/shell.js";
import { assertSolverTestsPass } from "../support/solver-tests.js";

const EXIT_AT_ONCE = { NODE_OPTIONS: `--require "${inRoot("tests/support/exit-at-once.cjs")}"` };

for (const [setting, env] of [["OLD_NODE", EXIT_AT_ONCE], ["NEW_NODE"]]) {
  const node = process.env[setting];
  test(`the solver works in ${setting}`, {
    skip: !node && `needs ${setting}, the path of a node`,
  }, () => {
    for (const folder of ["tests/solver", "tests/solver/npm"])
      assertSolverTestsPass(node, inRoot(folder), env);
  });
}
