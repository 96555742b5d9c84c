// Runs TypeScript, or JavaScript that is a module, and searches either for a faulty line.

import { listEdits } from "../../edits/edits.ts";
import { send } from "../../sandbox/serve-solution.ts";
import { screen } from "./screen.ts";
import { runScript, serveScripts } from "./serve.ts";
import { wrapStripped } from "./strip.ts";

const onAttempt = (line: number) => send({ line });

serveScripts(wrapStripped, {
  listEdits,
  screen: (screening) => screen(screening, { toScript: wrapStripped, runScript, onAttempt }),
});
