// Runs TypeScript, or JavaScript that is a module, and searches either for a faulty line.

import { send } from "../../sandbox/serve-solution.js";
import { listEdits } from "../../search/edits/edits.js";
import { screen } from "./screen.js";
import { runScript, serveScripts } from "./serve.js";
import { wrapStripped } from "./strip.js";

/** @param {number} line */
const onAttempt = (line) => send({ line });

serveScripts(wrapStripped, {
  listEdits,
  screen: (screening) => screen(screening, { toScript: wrapStripped, runScript, onAttempt }),
});
