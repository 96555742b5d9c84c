// The panel that explains the selected square.

import { create, handleKey, setText } from "../../shared/dom.ts";
import { CLOSE, DOWN, LEFT, RIGHT, UP } from "../../shared/icons.ts";
import { explain, longSum } from "../frame/explain.ts";
import type { Frame } from "../frame/frame.ts";
import { iconButton, reserveSpace, room } from "./labels.ts";

export class Inspector {
  root: HTMLDivElement;
  #title = create("strong");
  sum = create("p", { class: "sum" });
  #remarks = create("span");
  #landings = create("span", { class: "unseen" });
  #heading = create("div", {}, this.#title, this.sum);
  #hint = create("p", { class: "hint", "data-text": "hint" });
  #startHere;
  #detail;

  constructor({
    nudge,
    startHere,
    close,
  }: { nudge(down: number, across: number): void; startHere(): void; close(): void }) {
    this.#startHere = create("button", {
      type: "button",
      class: "start",
      "data-text": "startHere",
      click: startHere,
    });
    const keydown = (event: KeyboardEvent) => handleKey(event, { Escape: close });
    this.#detail = create(
      "div",
      { class: "detail", role: "group", "data-label": "selected", keydown },
      room(this.#heading),
      // Squares can be smaller than a fingertip, so these buttons let the visitor correct a tap that
      // missed.
      create(
        "div",
        { class: "nudges" },
        iconButton("left", LEFT, () => nudge(0, -1)),
        iconButton("up", UP, () => nudge(-1, 0)),
        iconButton("down", DOWN, () => nudge(1, 0)),
        iconButton("right", RIGHT, () => nudge(0, 1)),
        this.#startHere,
        iconButton("close", CLOSE, close),
      ),
      create("p", {}, this.#remarks, this.#landings),
    );
    this.root = create("div", { class: "inspector", part: "inspector" }, this.#hint, this.#detail);
  }

  /** Removes the minimum height that `render` set, so that the panel can shrink again. */
  releaseHeight() {
    this.#detail.style.minHeight = "";
  }

  render(frame: Frame) {
    const { selection } = frame;
    // The panel never shrinks while a square is selected. If it did, its buttons would slide down
    // whenever the element was scrolled to the bottom.
    this.#detail.style.minHeight = selection ? `${this.#detail.offsetHeight}px` : "";
    this.root.classList.toggle("idle", !selection && frame.settings.panels === null);
    this.#hint.hidden = Boolean(selection);
    this.#detail.hidden = !selection;
    this.#startHere.hidden = !frame.editable;
    if (!selection) return;
    reserveSpace(this.#heading, "", longSum(frame.words));
    const { title, sum, reason, exact, exits, landings } = explain(frame, selection);
    setText(this.#title, title);
    // If there is no sum, the reason is shown in its place, which is the part that gets scrolled into
    // view.
    setText(this.sum, sum || reason);
    setText(this.#remarks, `${sum ? reason : ""} ${exact} ${exits} `);
    setText(this.#landings, landings);
  }
}
