// The player's controls, and the More button.

/** @import { Frame } from "../frame/frame.js" */
/** @import { Actions } from "../view.js" */
import { fill, html, icon } from "../../shared/dom.js";
import { DOWN } from "../../shared/icons.js";
import { Transport } from "../../shared/transport.js";
import { text } from "./labels.js";

export class Controls {
  #more;
  #transport;

  /**
   * @param {Actions} actions
   * @param {() => void} unfold
   */
  constructor(actions, unfold) {
    this.#more = html(
      "button",
      { type: "button", class: "more", "data-label": "more", click: unfold },
      text("more"),
      icon(DOWN),
    );
    this.#transport = new Transport(actions, this.#more);
    this.root = fill(this.#transport.root, { part: "controls" });
  }

  /**
   * @param {Frame} frame
   * @param {boolean} unfolded
   */
  render({ settings, player, words, hop }, unfolded) {
    this.#transport.render(player, {
      restart: words.say("restart"),
      stepBack: words.say("stepBack"),
      play: words.say("play"),
      pause: words.say("pause"),
      step: words.say("step"),
      scrubber: words.say(`${settings.pace}Scrubber`),
      place: words.say("hopCount", { hop, k: settings.k }),
    });
    this.#more.hidden = settings.panels !== null;
    fill(this.#more, { "aria-expanded": `${unfolded}` });
  }
}
