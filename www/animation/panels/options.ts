// The menus for pace, speed, view, number format and colour scale.

import { create, setText } from "../../shared/dom.ts";
import { CHOICES } from "../../shared/settings.ts";
import type { Frame } from "../frame/frame.ts";
import type { Actions } from "./actions.ts";

const NAMES = ["pace", "speed", "view", "values", "scale"] as const;
const SPEEDS = [0.5, 1.5, 3, 10, 30, 60];

export class Options {
  root: HTMLDivElement;
  #menus;

  constructor(actions: Actions) {
    this.#menus = NAMES.map((name) => {
      const change = () => actions.set(name, menu.value);
      const menu: HTMLSelectElement = create("select", {
        name,
        "data-label": `${name}Menu`,
        change,
      });
      return menu;
    });
    this.root = create("div", { class: "options", part: "options" }, ...this.#menus);
  }

  render({ settings, words, refusals }: Frame) {
    // A speed that the host has set joins the menu.
    const speeds = [...new Set([...SPEEDS, settings.speed])].sort((a, b) => a - b);
    for (const [index, name] of NAMES.entries()) {
      const menu = this.#menus[index];
      const values = name === "speed" ? speeds : CHOICES[name];
      // The DOM is changed only where it differs, because any change would disturb an open menu.
      if (menu.length !== values.length)
        menu.replaceChildren(...values.map(() => create("option")));
      for (const [at, value] of values.entries()) {
        const option = menu.options[at];
        const key = `${name === "speed" ? name : value}Option`;
        setText(option, words.say(key, { count: value }));
        if (option.value !== String(value)) option.value = String(value);
      }
      // If the attribute is invalid, the menu is left blank. Choosing any option, even the default, then
      // fires `change` and corrects the attribute.
      const chosen = refusals.some((refusal) => refusal.name === name) ? "" : `${settings[name]}`;
      if (menu.value !== chosen) menu.value = chosen;
    }
  }
}
