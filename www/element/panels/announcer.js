// What a screen reader hears. Silent during play and on first show, so that it is not flooded.

/** @import { Frame } from "../frame.js" */
import { html, setText } from "../../shared/dom.js";
import { writeSquare } from "../../shared/settings.js";
import { explain } from "../words/explain.js";
import { endingOf, narrate } from "../words/narrate.js";

export class Announcer {
  root = html("p", { class: "unseen", "aria-live": "polite" });
  #known = "";

  /**
   * @param {Frame} frame
   * @param {Frame} [last]
   */
  render(frame, last) {
    const { settings, words, hop, answer, selection } = frame;
    const { selected, k } = settings;
    const moved = writeSquare(selected) !== writeSquare(last?.settings.selected);
    if (!moved && (frame.player.playing || frame.rapid)) return;
    const step =
      settings.pace === "square"
        ? narrate(frame)
        : `${words.say("announceHop", { hop, k, chance: answer })} ${endingOf(frame, "announceHop")}`.trim();
    const square = selection ? `${explain(frame, selection).title}.` : "";
    if (last && step + square !== this.#known)
      setText(this.root, moved && square ? square : `${step} ${square}`.trim());
    this.#known = step + square;
  }
}
