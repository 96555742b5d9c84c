// The forward listing, lit in step with its boards, and the link to a larger view of both.

import { CodePanel } from "../../animation/page/code-panel.ts";
import { find } from "../../shared/dom.ts";
import type { Listings } from "./listings.ts";

export function startStage(listings: Listings) {
  const stage = find("div", "#stage");
  const [walk, link] = [find("knight-walk", "", stage), find("a", "", stage)];
  const panel = new CodePanel(walk, find("section", "#solutions"));
  find("pre", "", stage).replaceWith(panel.root);

  function update() {
    const { n, k, row, column } = walk;
    panel.show(listings.language);
    link.search = `n=${n}&k=${k}&row=${row}&column=${column}&values=fraction&pace=square&code=${listings.language}`;
  }
  listings.addEventListener("change", update);
  walk.addEventListener("problemchange", update);
  update();
}
