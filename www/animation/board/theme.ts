// Reads the stylesheet's colours and font for the canvas, and notices when they change.
//
// No event fires when an inherited style changes, so hidden probe elements stand in for one. Each colour
// has a probe with a 1 ms transition. When a host changes --knight-accent, for example, the accent's
// probe fires `transitionend`, and the board is redrawn. A font that changes or finishes loading resizes
// a sample text, which a ResizeObserver reports.

import { create, observeSizes } from "../../shared/dom.ts";
import { blendColours, bytesOf, defaultPalette, type Palette, paletteOf } from "./palette.ts";

const COLOUR_PROPERTIES = [
  "ink",
  "muted",
  "paper",
  "accent",
  "light-square",
  "dark-square",
  "scheme",
];
/** Matches one colour in a list. A colour may have up to three levels of nested parentheses. */
const COLOUR_PATTERN = /[#\w-]+(\(([^()]|\(([^()]|\([^()]*\))*\))*\))?/g;

const isLight = ([, green]: number[]) => green > 127;

export type Theme = Record<
  "ink" | "muted" | "paper" | "accent" | "lightSquare" | "darkSquare" | "font",
  string
> & { palette: Palette };

export class ThemeProbe {
  root: HTMLSpanElement;
  #probes = COLOUR_PROPERTIES.map((name) => {
    const probe = create("i");
    probe.style.cssText = `color:var(--${name});transition:color 1ms`;
    return probe;
  });
  /**
   * Detects forced dark mode. This probe asks for a light scheme, so its text is light only while the
   * browser is forcing dark mode on the page.
   */
  #lightOnly = create("i", { class: "light-only" });
  #sample = create("span", {}, "0.125/× start");
  #observer: ResizeObserver | undefined;
  #onChange;
  #styles = "";
  #theme: Theme | undefined;

  constructor(onChange: () => void) {
    // A transition on --knight-heat needs `allow-discrete`. A browser without that fires no event, and
    // shows the new palette only at the next redraw.
    this.#sample.style.cssText =
      "float:left;white-space:nowrap;font-size:7em;transition:--knight-heat 1ms allow-discrete";
    this.#onChange = onChange;
    this.root = create(
      "span",
      { class: "probes unseen", "aria-hidden": "true", transitionend: onChange },
      ...this.#probes,
      this.#lightOnly,
      this.#sample,
    );
  }

  disconnect() {
    this.#observer?.disconnect();
    this.#theme = undefined;
  }

  read() {
    if (!this.#theme) this.#observer = observeSizes([this.#sample], this.#onChange);
    const isDarkened = isLight(bytesOf(getComputedStyle(this.#lightOnly).color));
    this.root.classList.toggle("darkened", isDarkened);
    // The probes' transitions are finished now, because printing does not wait for the final colours.
    for (const transition of this.root.getAnimations({ subtree: true })) transition.finish();
    const style = getComputedStyle(this.root);
    const colours = this.#probes.map((probe) => getComputedStyle(probe).color);
    const [font, heat] = [style.fontFamily, style.getPropertyValue("--knight-heat")];
    const styles = [...colours, font, heat].join();
    if (this.#theme && styles === this.#styles) return this.#theme;

    const [ink, muted, background, accent, lightSquare, darkSquare, systemText] = colours;
    // Halos and rings must hide what is under them, so a translucent background is replaced by black or
    // white.
    const seeThrough = /rgba|\//.test(background);
    const paper = seeThrough ? (isLight(this.#resolve(ink)) ? "#000" : "#fff") : background;
    const palette = this.#paletteFrom(heat) ?? defaultPalette(isLight(bytesOf(systemText)));
    this.#styles = styles;
    this.#theme = { ink, muted, paper, accent, lightSquare, darkSquare, font, palette };
    return this.#theme;
  }

  /** Makes a palette from a list of colours. Like CSS, it ignores the whole list if one colour is invalid. */
  #paletteFrom(list: string) {
    const listed = list.match(COLOUR_PATTERN);
    if (!listed?.every((colour) => CSS.supports("color", colour))) return undefined;
    return paletteOf(blendColours(listed.map((colour) => this.#resolve(colour))));
  }

  /** Converts any CSS colour, such as light-dark() or oklch(), to sRGB bytes. */
  #resolve(colour: string) {
    const { style } = this.#sample;
    style.color = colour;
    // Mixing a colour with itself converts it to sRGB. A browser without color-mix() keeps the value set
    // above, which is enough because such a browser has only sRGB colours.
    style.color = `color-mix(in srgb, ${colour}, ${colour})`;
    return bytesOf(getComputedStyle(this.#sample).color);
  }
}
