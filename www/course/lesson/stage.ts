// The forward listing, lit in step with its boards.

import { CodePanel } from "../../animation/page/code-panel.ts";
import { find } from "../../shared/dom.ts";
import type { Listings } from "./listings.ts";

export function startStage(listings: Listings) {
  const stage = find("div", "#stage");
  const panel = new CodePanel(find("knight-walk", "", stage), find("section", "#solutions"));
  find("pre", "", stage).replaceWith(panel.root);
  listings.addEventListener("change", () => panel.show(listings.language));
  panel.show(listings.language);
}
