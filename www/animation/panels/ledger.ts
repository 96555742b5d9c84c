// The panel that shows how much chance is on the board, how much is gone, and how much fell off in this
// hop.

import { create, setText } from "../../shared/dom.ts";
import { balance } from "../frame/explain.ts";
import type { Frame } from "../frame/frame.ts";
import { Bar } from "./bar.ts";
import { key } from "./legend.ts";

export class Ledger {
  #bar = new Bar();
  #sum = create("p");
  #loss = create("span");
  root = create(
    "div",
    { class: "ledger", part: "ledger" },
    this.#bar.root,
    this.#sum,
    key("just-gone", this.#loss),
  );

  render(frame: Frame) {
    // The readout has the same bar, so this one is shown only if there is no readout.
    this.#bar.root.hidden = frame.panels.includes("readout");
    this.#bar.render(frame);
    setText(this.#sum, balance(frame));
    setText(this.#loss, frame.words.say("lost", { lost: frame.lost }));
  }
}
