// Runs TypeScript, or JavaScript that is a module, and searches either for a faulty line.
import { listEdits } from "../../fault/edits.js";
import { send } from "../../run/serve-solution.js";
import { screen } from "./screen.js";
import { runScript, serveScripts } from "./serve.js";
import { wrapStripped } from "./strip.js";

/** @param {number} line */
const onAttempt = (line) => send({ line });

serveScripts(wrapStripped, {
  listEdits,
  screen: (screening) => screen(screening, { toScript: wrapStripped, runScript, onAttempt }),
});
