// The whole chance as a bar: what is on the board, what has just fallen off, and what fell before.

import { html, setText } from "../../shared/dom.ts";
import { balance } from "../frame/explain.ts";
import type { Frame } from "../frame/frame.ts";

export class Bar {
  #onBoard = html("i", { class: "on-board" });
  #justGone = html("i", { class: "just-gone" });
  #onLabel = html("span");
  #goneLabel = html("span");
  root = html(
    "p",
    { class: "balance", role: "img" },
    this.#onLabel,
    html("span", { class: "bar" }, this.#onBoard, this.#justGone),
    this.#goneLabel,
  );

  render(frame: Frame) {
    const now = frame.survival();
    this.#onBoard.style.width = `${100 * now}%`;
    this.#justGone.style.width = `${100 * (frame.survivalBefore - now)}%`;
    setText(this.#onLabel, frame.words.say("onBar"));
    setText(this.#goneLabel, frame.words.say("goneBar"));
    this.root.title = balance(frame);
  }
}
