// Where the chance has gone.

/** @import { Frame } from "../frame/frame.js" */
import { html, setText } from "../../shared/dom.js";
import { balance } from "../frame/explain.js";
import { Bar } from "./bar.js";

export class Ledger {
  #bar = new Bar();
  #sum = html("p");
  #loss = html("span");
  root = html(
    "div",
    { class: "ledger", part: "ledger" },
    this.#bar.root,
    this.#sum,
    html("p", {}, html("i", { class: "just-gone spot" }), this.#loss),
  );

  /** @param {Frame} frame */
  render(frame) {
    // The readout has the same bar.
    this.#bar.root.hidden = frame.panels.includes("readout");
    this.#bar.render(frame);
    setText(this.#sum, balance(frame));
    setText(this.#loss, frame.words.say("lost", { lost: frame.lost }));
  }
}
