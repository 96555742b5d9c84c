// The whole chance as a bar: what is on the board, what has just fallen off, and what fell before.

import { create } from "../../shared/dom.ts";
import { balance } from "../frame/explain.ts";
import type { Frame } from "../frame/frame.ts";
import { text } from "./labels.ts";
import { key } from "./legend.ts";

export class Bar {
  #onBoard = create("i", { class: "on-board" });
  #justGone = create("i", { class: "just-gone" });
  root = create(
    "p",
    { class: "balance", role: "img" },
    create("span", { class: "bar" }, this.#onBoard, this.#justGone),
    key("on-board", text("onBar")),
    key("just-gone", text("justGoneBar")),
    key("gone", text("goneBar")),
  );

  render(frame: Frame) {
    const now = frame.survival();
    this.#onBoard.style.width = `${100 * now}%`;
    this.#justGone.style.width = `${100 * (frame.survivalBefore - now)}%`;
    this.root.title = balance(frame);
  }
}
