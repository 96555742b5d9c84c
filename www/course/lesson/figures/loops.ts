// The walks of the two loops, in the lesson's words.
import { find } from "../../../shared/dom.ts";

/** These fit on one line of a phone. */
const SELECTED = {
  positionValue: "({row}, {column}) holds {chance}",
  survivalValue: "({row}, {column}) holds {chance}",
  soFarTitle: "({row}, {column}) has {chance} so far",
  ringKey: "where it came from",
};

/** The bottom-up table's hops count those that are left. */
const TABLE = {
  reading: "Read: {hop} left",
  writing: "Write: {hop} left",
  nothingToWrite: "Nothing to write",
  hopCount: "Grids written: {hop} of {k}",
  answer: "At the start square:",
  onBar: "survives",
  justGoneBar: "falls last",
  goneBar: "falls sooner",
  swap: "That grid is full, so it is read next. The older one is no longer needed.",
  lastSwap: "The last grid is full.",
};

export function startLoops() {
  const table = find("knight-walk", "[view=survival]");
  const forward = find("knight-walk", "", find("div", "#stage"));
  table.words = { ...SELECTED, ...TABLE };
  forward.words = SELECTED;
  // A selected square's arrows would hide those of every later step.
  for (const walk of [table, forward])
    walk.addEventListener("stepchange", () => walk.removeAttribute("selected"));
}
