// What to look for when a run ends early. The cause is not known, so each says only where to look.

import type { Case } from "../../types/check.d.ts";
import { isSmall } from "./trials/cases.ts";
import { passesSmallStages, stagesOf } from "./trials/stages.ts";
import type { Trial } from "./trials/trial.ts";

/** Why time may have run out. */
export type Slowness = keyof typeof ADVICE_ON_TIME;

export const EVERY_PATH = "If it follows every path, of which there are 8^k, it is too slow.";
export const ADVICE_ON_TIME = {
  loading:
    "Loading runs all that stands outside a function. Look there for a slow test of your own, a large table, or an endless loop.",
  smallInput:
    "Small inputs need very little work. Look for a loop or a recursion that is endless, or far longer than it needs to be.",
  everyPath: `${EVERY_PATH} Each square has to be worked out only once for each hop. Keep those results, and check that they are found again.`,
  tooMuchWork:
    "About 8·k·n² steps are enough. Look for work that is done more than once, a memo with a size limit (a bare @lru_cache in Python), or a loop that is endless on this input.",
};

const ENTRY_FOR_EACH_PATH = "If it keeps an entry for every path, that is up to 8^k of them.";

/** Whether it answered where there are too many paths to follow. */
const isOfManyPaths = ({ n, k, value }: Trial) => n >= 8 && k >= 15 && !Number.isNaN(value);

/** @param trials Those that finished in time. */
export function slownessOf(trials: Trial[]): Slowness {
  if (!passesSmallStages(stagesOf(trials))) return "smallInput";
  return trials.some(isOfManyPaths) ? "tooMuchWork" : "everyPath";
}

/** @param reason A signal, or the text of an exception. */
export function adviceOnCrash(reason: string, input?: Case) {
  if (/^SIG(SEGV|BUS)/.test(reason))
    return "It used memory that is not its own. Look for an index outside a table, a very large local array, an endless recursion, or a missing return.";
  if (reason.startsWith("SIGABRT"))
    return "Look for an assert that fails, or a write outside a table.";
  if (/^SIG(ILL|TRAP)/.test(reason)) return "Look for a function that can end with no return.";
  if (reason.startsWith("SIGFPE")) return "Look for a whole number that is divided by 0.";
  if (!input || isSmall(input)) return "";
  if (/bad_alloc|MemoryError/.test(reason)) return ENTRY_FOR_EACH_PATH;
  const wasKilled = /^(SIGKILL|no signal)/.test(reason);
  return wasKilled ? `It may have run out of memory. ${ENTRY_FOR_EACH_PATH}` : "";
}
