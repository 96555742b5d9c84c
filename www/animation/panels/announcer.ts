// The live region for screen readers. To avoid flooding them, it says nothing on the first render, and
// during play it announces only a change of selection.

import { create, setText } from "../../shared/dom.ts";
import { writeSquare } from "../../shared/settings.ts";
import { explain } from "../frame/explain.ts";
import type { Frame } from "../frame/frame.ts";
import { endingOf, narrate } from "../frame/narrate.ts";

export class Announcer {
  root = create("p", { class: "unseen", "aria-live": "polite" });
  /** The latest description of the step and the selected square, whether or not it was announced. */
  #lastDescription = "";

  render(frame: Frame, last?: Frame) {
    const { settings, selection } = frame;
    const moved = writeSquare(settings.selected) !== writeSquare(last?.settings.selected);
    if (!moved && (frame.player.playing || frame.rapid)) return;
    const step = settings.pace === "square" ? narrate(frame) : describeHop(frame);
    const square = selection ? `${explain(frame, selection).title}.` : "";
    if (last && step + square !== this.#lastDescription)
      setText(this.root, moved && square ? square : `${step} ${square}`.trim());
    this.#lastDescription = step + square;
  }
}

function describeHop(frame: Frame) {
  const { words, hop, settings, answer } = frame;
  const said = words.say("announceHop", { hop, k: settings.k, chance: answer });
  return `${said} ${endingOf(frame)}`.trim();
}
