// The buttons, the scrubber and the menus.

/** @import { Actions, Frame } from "./view.js" */
import { html, iconButton } from "../shared/dom.js";
import { LEFT, PAUSE, PLAY, RESTART, RIGHT } from "./icons.js";

const SPEEDS = [0.5, 1.5, 3, 10, 30, 60];

/** @param {string | number} value @param {string} label */
const option = (value, label) => html("option", { value }, label);

/** @param {Actions} actions @param {string} name @param {string} label @param {HTMLOptionElement[]} options */
function menu(actions, name, label, ...options) {
  /** @type {HTMLSelectElement} */
  const select = html(
    "select",
    { name, "aria-label": label, title: label, change: () => actions.set(name, select.value) },
    ...options,
  );
  return select;
}

export class Controls {
  #restart;
  #back;
  #play;
  #step;
  #scrubber;
  #speed;
  #view;
  #scale;

  /** @param {Actions} actions */
  constructor(actions) {
    this.#restart = iconButton("Restart", RESTART, () => actions.seek(0));
    this.#back = iconButton("Step back", LEFT, () => actions.stepBy(-1));
    this.#play = iconButton("Play", PLAY, actions.toggle);
    this.#play.className = "primary";
    this.#step = iconButton("Step", RIGHT, () => actions.stepBy(1));
    this.#scrubber = html("input", {
      type: "range",
      min: 0,
      "aria-label": "Hop",
      input: () => actions.seek(this.#scrubber.valueAsNumber),
    });
    this.#speed = menu(actions, "speed", "Speed, in hops a second");
    this.#view = menu(
      actions,
      "view",
      "View",
      option("position", "Position (forward)"),
      option("survival", "Survival (backward)"),
    );
    this.#scale = menu(
      actions,
      "scale",
      "Colour scale",
      option("relative", "Relative"),
      option("log", "Log scale"),
    );

    const buttons = [this.#restart, this.#back, this.#play, this.#step];
    this.root = html(
      "div",
      { class: "controls", part: "controls" },
      ...buttons,
      this.#scrubber,
      this.#speed,
    );
    this.options = html("div", { class: "options" }, this.#view, this.#scale);
  }

  /** @param {Frame} frame */
  render({ settings, hop, playing }) {
    const { k, speed } = settings;
    // Unlike `disabled`, this lets a button keep the focus when the walk reaches an end.
    for (const button of [this.#restart, this.#back])
      button.setAttribute("aria-disabled", `${hop === 0}`);
    this.#step.setAttribute("aria-disabled", `${hop === k}`);
    this.#play.setAttribute("aria-disabled", `${k === 0}`);
    this.#play.title = playing ? "Pause" : "Play";
    this.#play.setAttribute("aria-label", this.#play.title);
    this.#play.querySelector("path")?.setAttribute("d", playing ? PAUSE : PLAY);

    this.#scrubber.max = String(k);
    this.#scrubber.value = String(hop);

    if (this.#speed.value !== String(speed)) {
      const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
      this.#speed.replaceChildren(...speeds.map((value) => option(value, `${value} / s`)));
      this.#speed.value = String(speed);
    }
    // Setting a menu's value, even to the same, would disturb it while it is open.
    if (this.#view.value !== settings.view) this.#view.value = settings.view;
    if (this.#scale.value !== settings.scale) this.#scale.value = settings.scale;
  }
}
