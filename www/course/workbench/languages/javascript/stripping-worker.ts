// Runs TypeScript, or JavaScript that is a module, and searches either for a faulty line.

import { listEdits } from "../../edits/edits.ts";
import { send } from "../../sandbox/serve-solution.ts";
import { screen } from "./screen.ts";
import { runScript, serveScripts } from "./serve.ts";
import { withStatementMarks } from "./statements.ts";
import { wrapStripped } from "./strip.ts";

const onAttempt = (line: number) => send({ line });

Object.assign(self, { $reached: onAttempt });

function toScript(code: string, skip: number[]) {
  const script = wrapStripped(code);
  try {
    return withStatementMarks(script, skip);
  } catch {
    // The engine words a syntax error better than the parser does.
    return script;
  }
}

serveScripts(toScript, {
  listEdits,
  screen: (screening) => screen(screening, { toScript: wrapStripped, runScript, onAttempt }),
});
