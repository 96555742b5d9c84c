// The panel that explains the selected square.

/** @import { Frame } from "./view.js" */
import { html, iconButton, setText } from "../shared/dom.js";
import { explain } from "./explain.js";
import { CLOSE, DOWN, LEFT, RIGHT, UP } from "./icons.js";

export class Inspector {
  #lines = {
    title: html("strong"),
    sum: html("p", { class: "sum" }),
    reason: html("span"),
    exact: html("span"),
    exits: html("span"),
    directions: html("span", { class: "unseen" }),
  };
  #hint = html("p", { class: "hint" }, "Select a square to see why it has its value.");
  #startHere;
  #detail;

  /** @param {{ nudge(down: number, across: number): void, startHere(): void, close(): void }} actions */
  constructor({ nudge, startHere, close }) {
    const { title, sum, reason, exact, exits, directions } = this.#lines;
    this.#startHere = html(
      "button",
      { type: "button", class: "start", click: startHere },
      "Start here",
    );
    this.#detail = html(
      "div",
      { class: "detail", role: "group", "aria-label": "Selected square" },
      html("p", { class: "heading" }, title, iconButton("Close", CLOSE, close)),
      // Squares can be smaller than a fingertip, so these move the selection the rest of the way.
      html(
        "div",
        { class: "nudges" },
        iconButton("Select left", LEFT, () => nudge(0, -1)),
        iconButton("Select above", UP, () => nudge(-1, 0)),
        iconButton("Select below", DOWN, () => nudge(1, 0)),
        iconButton("Select right", RIGHT, () => nudge(0, 1)),
        this.#startHere,
      ),
      sum,
      html("p", {}, reason, " ", exact, " ", exits, " ", directions),
    );
    this.root = html("div", { class: "inspector" }, this.#hint, this.#detail);
  }

  /** @param {Frame} frame */
  render(frame) {
    const { selected, editable } = frame;
    this.#hint.hidden = Boolean(selected);
    this.#detail.hidden = !selected;
    this.#startHere.hidden = !editable;
    if (!selected) return;
    const words = explain(frame, selected);
    for (const name of /** @type {(keyof typeof words)[]} */ (Object.keys(words))) {
      setText(this.#lines[name], words[name]);
    }
  }
}
