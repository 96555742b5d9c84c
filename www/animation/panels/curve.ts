// Plots the chance of survival against the hop, on a log scale, up to the current hop.

import { create, createSvg, offsetWithin, setText } from "../../shared/dom.ts";
import type { Frame } from "../frame/frame.ts";
import { MAX_DECADES } from "../words/numbers.ts";
import type { Actions } from "./actions.ts";
import { text } from "./labels.ts";

export class Curve {
  root: HTMLDivElement;
  #line = createSvg("path", { class: "line" });
  #dot = createSvg("path", { class: "dot" });
  /** The labels at the ends of the axes: top, bottom, left and right. */
  #ends = [create("span"), create("span"), create("span"), create("span")];
  #frame: Frame | undefined;

  constructor(actions: Actions) {
    const click = (event: MouseEvent) => {
      if (!this.#frame) return;
      const { settings, player } = this.#frame;
      const [x] = offsetWithin(plot, event);
      const hop = Math.round((x / (plot.clientWidth || 1)) * settings.k);
      actions.seek(player.steps.positionOf(Math.max(0, Math.min(hop, settings.k)), 0));
    };
    const plot: HTMLElement = create(
      "div",
      { class: "plot", click },
      createSvg(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        this.#line,
        this.#dot,
      ),
    );
    const [top, bottom, left, right] = this.#ends;
    this.root = create(
      "div",
      { class: "curve", part: "curve", role: "img", "data-label": "curve" },
      create("p", { class: "heights" }, top, bottom),
      plot,
      create("p", { class: "hops" }, left, text("curve"), right),
    );
  }

  render(frame: Frame) {
    this.#frame = frame;
    const { timeline, hop, settings, words } = frame;
    const values = Array.from({ length: hop + 1 }, (_, index) => timeline.survival(index));
    // Like the line, the axis uses only the hops so far. Otherwise it would give the answer away.
    const lowest = Math.min(...values.filter(Boolean));
    const decades = Math.max(1, Math.min(Math.ceil(-Math.log10(lowest)), MAX_DECADES));
    const points = values.map((survival, index) => {
      const depth = Math.min(1, -Math.log10(survival) / decades);
      return `${((100 * index) / (settings.k || 1)).toFixed(1)},${(100 * depth).toFixed(1)}`;
    });
    this.#line.setAttribute("d", `M${points.join("L")}`);
    // The dot is the round cap of a very short line, because a circle would be stretched along with the
    // plot.
    this.#dot.setAttribute("d", `M${points[hop]}h.01`);
    // If the knight has no move, survival drops from 1 straight to 0, so the axis is labelled 0 at the
    // bottom.
    const floor = values[hop] === 0 && lowest === 1 ? 0 : Number(`1e-${decades}`);
    for (const [index, value] of [1, floor, 0, settings.k].entries())
      setText(this.#ends[index], words.numbers.rounded(value, 4, 1e-4));
  }
}
