// Says what the colours mean.

/** @import { Frame } from "./view.js" */
import { html, icon, setText } from "../shared/dom.js";
import { formatBriefly } from "./format.js";
import { KNIGHT } from "./icons.js";

export class Legend {
  #title = html("span");
  #low = html("span");
  #high = html("span");
  #ramp = html("span", { class: "ramp" });
  #empty = html("span");
  root = html(
    "div",
    { class: "legend" },
    html("p", {}, this.#title, html("span", {}, icon(KNIGHT), "start")),
    html(
      "p",
      {},
      this.#low,
      this.#ramp,
      this.#high,
      html("span", { class: "swatch" }),
      this.#empty,
    ),
  );

  /** @param {Frame} frame @param {string} gradient @param {string | null} hazard What blending prevents. */
  render({ settings, grid, underflow }, gradient, hazard) {
    const forward = settings.view === "position";
    let title = forward ? "Chance of standing here" : "Chance of surviving from here";
    let ends = ["less", "more"];
    if (hazard) title = `Two hops blended, against ${hazard}`;
    else ends = rangeOf(grid, settings.scale === "log");
    setText(this.#title, underflow ? "Too small for a double to hold" : title);
    setText(this.#low, ends[0]);
    setText(this.#high, ends[1]);
    setText(this.#empty, forward && !underflow ? "unreachable" : "zero");
    this.#ramp.style.background = gradient;
  }
}

/** @param {Float64Array} grid @param {boolean} log */
function rangeOf(grid, log) {
  let smallest = 1;
  let largest = 0;
  for (const chance of grid) {
    if (chance > largest) largest = chance;
    if (chance > 0 && chance < smallest) smallest = chance;
  }
  return largest === 0 ? ["", ""] : [log ? formatBriefly(smallest) : ">0", formatBriefly(largest)];
}
