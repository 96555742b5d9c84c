// What a screen reader hears. Silent during play and on first show, so that it is not flooded.

/** @import { Frame } from "./view.js" */
import { html, setText } from "../shared/dom.js";
import { explain } from "./explain.js";
import { survivalText } from "./readout.js";
import { writeSquare } from "./settings.js";

export class Announcer {
  root = html("p", { class: "unseen", "aria-live": "polite" });
  #known = "";

  /** @param {Frame} frame @param {Frame} [last] */
  render(frame, last) {
    const moved = writeSquare(frame.selected) !== writeSquare(last?.selected ?? null);
    if (!moved && (frame.playing || frame.rapid)) return;
    const hop = `Hop ${frame.hop} of ${frame.settings.k}, survival ${survivalText(frame)}.`;
    const square = frame.selected ? `${explain(frame, frame.selected).title}.` : "";
    if (last && hop + square !== this.#known) {
      setText(this.root, moved && square ? square : `${hop} ${square}`.trim());
    }
    this.#known = hop + square;
  }
}
