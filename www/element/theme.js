// Brings the stylesheet's colours to the canvas.
//
// No event tells of a change to an inherited colour, but a transition on it ends with one.
import { html } from "../shared/dom.js";
import { makePalette } from "./palette.js";

const NAMES = ["ink", "muted", "paper", "accent", "light-square", "dark-square", "scheme"];

/** @typedef {ReturnType<ThemeProbe["read"]>} Theme */

/** @type {Record<string, ReturnType<typeof makePalette>>} */
const palettes = {};

export class ThemeProbe {
  #probes = NAMES.map((name) => {
    const probe = html("i");
    probe.style.color = `var(--${name})`;
    return probe;
  });

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.root = html("span", { class: "probes unseen", transitionend: onChange }, ...this.#probes);
  }

  read() {
    const colours = this.#probes.map((probe) => getComputedStyle(probe).color);
    const [ink, muted, paper, accent, lightSquare, darkSquare, systemText] = colours;
    const dark = Number(systemText.match(/\d+/g)?.[1]) > 127;
    palettes[`${dark}`] ??= makePalette(dark);
    return { ink, muted, paper, accent, lightSquare, darkSquare, palette: palettes[`${dark}`] };
  }
}
