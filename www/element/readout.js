// The hop, its survival, and where the rest went.

/** @import { Frame } from "./view.js" */
import { html, setText } from "../shared/dom.js";
import { formatChance, formatLoss, formatShares } from "./format.js";

/** @param {Frame} frame */
export const survivalText = ({ timeline, hop, underflow }) =>
  underflow ? "under 5e-324" : formatChance(timeline.survival(hop), 6);

export class Readout {
  #hop = html("span", { class: "hop" });
  #survival = html("strong");
  #onBoard = html("i", { class: "on-board" });
  #justGone = html("i", { class: "just-gone" });
  #sum = html("p");
  #loss = html("span");

  root = html(
    "div",
    { class: "readout", part: "readout" },
    this.#hop,
    html("p", {}, "Chance still on: ", this.#survival),
  );
  ledger = html(
    "div",
    { class: "ledger" },
    html("div", { class: "bar" }, this.#onBoard, this.#justGone),
    this.#sum,
    html("p", {}, html("i", { class: "just-gone key" }), this.#loss),
  );

  /** @param {Frame} frame */
  render(frame) {
    const { timeline, hop, settings, underflow } = frame;
    const survival = timeline.survival(hop);
    const before = timeline.survival(Math.max(hop - 1, 0));
    const [onBoard, gone] = underflow ? ["almost 0", "almost 1"] : formatShares(survival);
    setText(this.#hop, `Hop ${hop} of ${settings.k}`);
    setText(this.#survival, survivalText(frame));
    setText(this.#sum, `${onBoard} on board + ${gone} gone = 1`);
    setText(
      this.#loss,
      `${underflow ? "almost 0" : formatLoss(before, survival)} fell off in this hop`,
    );
    this.#onBoard.style.width = `${100 * survival}%`;
    this.#justGone.style.width = `${100 * (before - survival)}%`;
  }
}
