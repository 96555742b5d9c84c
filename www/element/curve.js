// Survival against the hop, on a log scale, as far as the visitor has been.

/** @import { Actions, Frame } from "./view.js" */
import { html, setText, shareAcross, svg } from "../shared/dom.js";
import { formatChance } from "./format.js";

export class Curve {
  #line = svg("path", { class: "line" });
  #dot = svg("path", { class: "dot" });
  #floor = html("span");
  #end = html("span");
  /** @type {Frame | undefined} */
  #frame;

  /** @param {Actions} actions */
  constructor(actions) {
    const plot = html(
      "div",
      {
        class: "plot",
        click: (/** @type {MouseEvent} */ { offsetX }) => {
          if (!this.#frame) return;
          const { settings, furthest } = this.#frame;
          actions.seek(Math.min(Math.round(shareAcross(plot, offsetX) * settings.k), furthest));
        },
      },
      svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, this.#line, this.#dot),
    );
    this.root = html(
      "div",
      { class: "curve", role: "img", "aria-label": "Survival by hop, on a log scale" },
      html("p", { class: "heights" }, html("span", {}, "1"), this.#floor),
      plot,
      html("p", { class: "hops" }, html("span", {}, "0"), "survival by hop, log scale", this.#end),
    );
  }

  /** @param {Frame} frame */
  render(frame) {
    this.#frame = frame;
    const { timeline, hop, furthest, settings } = frame;
    const values = Array.from({ length: furthest + 1 }, (_, index) => timeline.survival(index));
    // The axis too depends only on what has been seen, or it would give the answer away.
    const lowest = Math.min(...values.filter(Boolean));
    const decades = Math.max(1, Math.ceil(-Math.log10(lowest)));
    const points = values.map((survival, index) => {
      const depth = Math.min(1, -Math.log10(survival) / decades);
      return `${((100 * index) / (settings.k || 1)).toFixed(1)},${(100 * depth).toFixed(1)}`;
    });
    this.#line.setAttribute("d", `M${points.join("L")}`);
    this.#dot.setAttribute("d", `M${points[hop]}h.01`);
    const floor = decades > 3 ? `1e-${decades}` : formatChance(10 ** -decades);
    setText(this.#floor, values[furthest] === 0 && lowest === 1 ? "0" : floor);
    setText(this.#end, String(settings.k));
  }
}
