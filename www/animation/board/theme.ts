// Brings the stylesheet's colours and font to the canvas.
//
// No event tells of a change to an inherited style. But a transition on a colour ends with one,
// and a new font, or one that has just loaded, resizes a sample text.

import { create, observeSizes } from "../../shared/dom.ts";
import { blendColours, bytesOf, defaultPalette, type Palette, paletteOf } from "./palette.ts";

const NAMES = ["ink", "muted", "paper", "accent", "light-square", "dark-square", "scheme"];
/** A colour in a list, with up to three levels of brackets. */
const LISTED = /[#\w-]+(\(([^()]|\(([^()]|\([^()]*\))*\))*\))?/g;

const isLight = ([, green]: number[]) => green > 127;

export type Theme = Record<
  "ink" | "muted" | "paper" | "accent" | "lightSquare" | "darkSquare" | "font",
  string
> & { palette: Palette };

export class ThemeProbe {
  root: HTMLSpanElement;
  #probes = NAMES.map((name) => {
    const probe = create("i");
    probe.style.cssText = `color:var(--${name});transition:color 1ms`;
    return probe;
  });
  /** This asks for a light scheme, so its text is light only while the browser forces dark mode on the page. */
  #lightOnly = create("i", { class: "light-only" });
  #sample = create("span", {}, "0.125/× start");
  #observer: ResizeObserver | undefined;
  #onChange;
  #styles = "";
  #theme: Theme | undefined;

  constructor(onChange: () => void) {
    // Without `transition-behavior`, a browser shows a changed --knight-heat only at the next step.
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
    // Paper does not wait for a transition.
    for (const transition of this.root.getAnimations({ subtree: true })) transition.finish();
    const style = getComputedStyle(this.root);
    const colours = this.#probes.map((probe) => getComputedStyle(probe).color);
    const [font, heat] = [style.fontFamily, style.getPropertyValue("--knight-heat")];
    const styles = [...colours, font, heat].join();
    if (this.#theme && styles === this.#styles) return this.#theme;

    const [ink, muted, background, accent, lightSquare, darkSquare, systemText] = colours;
    // Halos and rings must hide what is under them, even where the background lets the page through.
    const seeThrough = /rgba|\//.test(background);
    const paper = seeThrough ? (isLight(this.#resolve(ink)) ? "#000" : "#fff") : background;
    const palette = this.#paletteFrom(heat) ?? defaultPalette(isLight(bytesOf(systemText)));
    this.#styles = styles;
    this.#theme = { ink, muted, paper, accent, lightSquare, darkSquare, font, palette };
    return this.#theme;
  }

  /** As CSS does, ignores a list with a mistake in it. */
  #paletteFrom(list: string) {
    const listed = list.match(LISTED);
    if (!listed?.every((colour) => CSS.supports("color", colour))) return undefined;
    return paletteOf(blendColours(listed.map((colour) => this.#resolve(colour))));
  }

  /** Any colour, such as light-dark() or oklch(), as bytes of sRGB. */
  #resolve(colour: string) {
    const { style } = this.#sample;
    style.color = colour;
    // A browser that refuses this has no colours but those of sRGB.
    style.color = `color-mix(in srgb, ${colour}, ${colour})`;
    return bytesOf(getComputedStyle(this.#sample).color);
  }
}
