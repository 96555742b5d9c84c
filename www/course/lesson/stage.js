// The forward listing, lit in step with its boards.

import { CodePanel } from "../../animation/page/code-panel.js";
/** @import { Listings } from "./listings.js" */
import { find } from "../../shared/dom.js";

/** @param {Listings} listings */
export function startStage(listings) {
  const stage = find("div", "#stage");
  const panel = new CodePanel(find("knight-walk", "", stage), find("section", "#solutions"));
  find("pre", "", stage).replaceWith(panel.root);
  listings.addEventListener("change", () => panel.show(listings.language));
  panel.show(listings.language);
}
