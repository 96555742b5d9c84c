// The buttons and the scrubber.

/** @import { Frame } from "../frame.js" */
/** @import { Actions } from "../view.js" */
import { fill, html, icon, setText } from "../../shared/dom.js";
import { DOWN, LEFT, PAUSE, PLAY, RESTART, RIGHT } from "./icons.js";
import { iconButton, keepRoom, room, text } from "./labels.js";

export class Controls {
  #playIcon = icon(PLAY);
  #playText = html("span");
  #restart;
  #back;
  #play;
  #step;
  #scrubber;
  #more;

  /** @param {Actions} actions @param {() => void} unfold */
  constructor(actions, unfold) {
    this.#restart = iconButton("restart", RESTART, () => actions.seek(0));
    this.#back = iconButton("stepBack", LEFT, () => actions.stepBy(-1));
    this.#step = iconButton("step", RIGHT, () => actions.stepBy(1));
    this.#play = html(
      "button",
      { type: "button", class: "primary", click: actions.toggle },
      this.#playIcon,
      room(this.#playText),
    );
    this.#scrubber = html("input", {
      type: "range",
      min: 0,
      input: () => actions.seek(this.#scrubber.valueAsNumber),
    });
    this.#more = html(
      "button",
      { type: "button", class: "more", "data-label": "more", click: unfold },
      text("more"),
      icon(DOWN),
    );
    const buttons = [this.#restart, this.#back, this.#play, this.#step];
    this.root = html(
      "div",
      { class: "controls", part: "controls" },
      ...buttons,
      this.#scrubber,
      this.#more,
    );
  }

  /** @param {Frame} frame @param {boolean} unfolded */
  render({ settings, player, words, hop }, unfolded) {
    const { position, last, playing } = player;
    // Unlike `disabled`, this lets a button keep the focus when the walk reaches an end.
    for (const button of [this.#restart, this.#back])
      fill(button, { "aria-disabled": `${position === 0}` });
    fill(this.#step, { "aria-disabled": `${position === last}` });
    const label = words.say(playing ? "pause" : "play");
    fill(this.#play, { "aria-disabled": `${last === 0}`, "aria-label": label });
    setText(this.#playText, label);
    keepRoom(this.#playText, words.say(playing ? "play" : "pause"));
    this.#playIcon.querySelector("path")?.setAttribute("d", playing ? PAUSE : PLAY);

    fill(this.#scrubber, {
      max: last,
      "aria-label": words.say(`${settings.pace}Scrubber`),
      "aria-valuetext": words.say("hopCount", { hop, k: settings.k }),
    });
    this.#scrubber.value = String(position);
    this.#more.hidden = settings.panels !== null;
    fill(this.#more, { "aria-expanded": `${unfolded}` });
  }
}
