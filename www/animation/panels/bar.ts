// The whole chance as a bar: what is on the board, what has just fallen off, and what fell before.

import { html } from "../../shared/dom.ts";
import { balance } from "../frame/explain.ts";
import type { Frame } from "../frame/frame.ts";
import { text } from "./labels.ts";
import { key } from "./legend.ts";

export class Bar {
  #onBoard = html("i", { class: "on-board" });
  #justGone = html("i", { class: "just-gone" });
  root = html(
    "p",
    { class: "balance", role: "img" },
    html("span", { class: "bar" }, this.#onBoard, this.#justGone),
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
