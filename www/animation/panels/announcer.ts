// What a screen reader hears. Silent during play and on first show, so that it is not flooded.

import { create, setText } from "../../shared/dom.ts";
import { writeSquare } from "../../shared/settings.ts";
import { explain } from "../frame/explain.ts";
import type { Frame } from "../frame/frame.ts";
import { endingOf, narrate } from "../frame/narrate.ts";

export class Announcer {
  root = create("p", { class: "unseen", "aria-live": "polite" });
  /** The step and the square as last described, whether or not that was said. */
  #known = "";

  render(frame: Frame, last?: Frame) {
    const { settings, selection } = frame;
    const moved = writeSquare(settings.selected) !== writeSquare(last?.settings.selected);
    if (!moved && (frame.player.playing || frame.rapid)) return;
    const step = settings.pace === "square" ? narrate(frame) : describeHop(frame);
    const square = selection ? `${explain(frame, selection).title}.` : "";
    if (last && step + square !== this.#known)
      setText(this.root, moved && square ? square : `${step} ${square}`.trim());
    this.#known = step + square;
  }
}

function describeHop(frame: Frame) {
  const { words, hop, settings, answer } = frame;
  const said = words.say("announceHop", { hop, k: settings.k, chance: answer });
  return `${said} ${endingOf(frame)}`.trim();
}
