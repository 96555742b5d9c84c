// The whole chance as a bar: what is on the board, what has just fallen off, and what fell before.

/** @import { Frame } from "../frame.js" */
import { html, setText } from "../../shared/dom.js";
import { balance } from "../words/explain.js";

export class Bar {
  #onBoard = html("i", { class: "on-board" });
  #justGone = html("i", { class: "just-gone" });
  #ends = [html("span"), html("span")];
  root = html(
    "p",
    { class: "balance", role: "img" },
    this.#ends[0],
    html("span", { class: "bar" }, this.#onBoard, this.#justGone),
    this.#ends[1],
  );

  /** @param {Frame} frame */
  render(frame) {
    const [before, now] = [frame.survival(Math.max(frame.hop - 1, 0)), frame.survival()];
    this.#onBoard.style.width = `${100 * now}%`;
    this.#justGone.style.width = `${100 * (before - now)}%`;
    for (const [index, key] of ["onBar", "goneBar"].entries())
      setText(this.#ends[index], frame.words.sayBeside("answer", key));
    this.root.title = balance(frame);
  }
}
