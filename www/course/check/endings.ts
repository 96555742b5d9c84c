// What to look for when a judge's run ends early. A judge gives no times, so each cause is only an if.

import type { Case } from "../../types/check.d.ts";
import { isSmall } from "./trials/cases.ts";
import { passesSmallStages, stagesOf } from "./trials/stages.ts";
import type { Trial } from "./trials/trial.ts";

export const CUT_OFF =
  "The program's output was cut off or damaged, so some results are missing. None that came is wrong. Run it again.";
export const NEVER_STARTED =
  "Look outside your function, for a slow test of your own or a loop that never ends.";
export const TOO_MUCH_WORK =
  "About 8·k·n² steps are enough. Look for work that is done more than once, or a loop that never ends on this input.";
export const ENDLESS_LOOP =
  "An input this small should be instant, so look for a loop or a recursion that never ends.";
export const EVERY_PATH = "If it follows every path, of which there are 8^k, it is too slow.";
export const PER_SQUARE = `${EVERY_PATH} Work out each square only once for each hop, with a memo or a grid.`;

const OUT_OF_MEMORY = /SIGKILL|^no signal|bad_alloc|MemoryError/;

/** Whether it answered where there are too many paths to follow. */
export const isOfManyPaths = ({ n, k, value }: Trial) => n >= 8 && k >= 15 && !Number.isNaN(value);

export function adviceOnTime(trials: Trial[]) {
  if (!passesSmallStages(stagesOf(trials))) return ENDLESS_LOOP;
  return trials.some(isOfManyPaths) ? TOO_MUCH_WORK : PER_SQUARE;
}

/** @param reason A signal, or the text of an exception. */
export function adviceOnCrash(reason: string, input?: Case) {
  if (/^SIG(SEGV|BUS)/.test(reason))
    return "It used memory that is not its own. Look for an index outside a table, a recursion that never ends, or a missing return.";
  if (reason.startsWith("SIGABRT"))
    return "Look for an assert that fails, or a write outside a table.";
  if (/^SIG(ILL|TRAP)/.test(reason)) return "Look for a function that can end with no return.";
  if (reason.startsWith("SIGFPE")) return "Look for a whole number that is divided by 0.";
  if (OUT_OF_MEMORY.test(reason) && input && !isSmall(input))
    return "It may have run out of memory. If it keeps an entry for every path, that is up to 8^k of them.";
  return "";
}
