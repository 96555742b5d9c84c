// The bottom-up table's walk, in the lesson's words: its hops count those that are left.
import { find } from "../../../shared/dom.ts";

export function startTable() {
  find("knight-walk", "[view=survival]").words = {
    reading: "Read: {hop} left",
    writing: "Write: {hop} left",
    nothingToWrite: "Nothing to write",
    hopCount: "Grids written: {hop} of {k}",
    answer: "At the start square:",
    onBar: "survives",
    goneBar: "falls",
    swap: "That grid is full, so it is read next. The older one is no longer needed.",
    lastSwap: "The last grid is full.",
  };
}
