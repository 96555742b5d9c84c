// The player's controls, and the More button.

import { create, fill, icon } from "../../shared/dom.ts";
import { DOWN } from "../../shared/icons.ts";
import { Transport } from "../../shared/transport.ts";
import type { Frame } from "../frame/frame.ts";
import type { Actions } from "./actions.ts";
import { text } from "./labels.ts";

export class Controls {
  root: HTMLDivElement;
  #isUnfolded = false;
  #more;
  #transport;

  constructor(actions: Actions, unfold: (unfolded: boolean) => void) {
    const click = () => unfold(!this.#isUnfolded);
    this.#more = create(
      "button",
      { type: "button", class: "more", "data-label": "more", click },
      text("more"),
      icon(DOWN),
    );
    this.#transport = new Transport(actions, this.#more);
    this.root = fill(this.#transport.root, { part: "controls" });
  }

  render({ settings, player, words, hop }: Frame, unfolded: boolean) {
    this.#transport.render(player, {
      restart: words.say("restart"),
      stepBack: words.say("stepBack"),
      play: words.say("play"),
      pause: words.say("pause"),
      step: words.say("step"),
      scrubber: words.say(`${settings.pace}Scrubber`),
      place: words.say("hopCount", { hop, k: settings.k }),
    });
    this.#isUnfolded = unfolded;
    this.#more.hidden = settings.panels !== null;
    fill(this.#more, { "aria-expanded": `${unfolded}` });
  }
}
