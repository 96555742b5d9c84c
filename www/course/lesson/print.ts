// Readies the lesson for paper, which cannot unfold or play.

import { printInLight } from "../../shared/paper.ts";
import type { KnightWalkElement } from "../../types/element.d.ts";

/** Far enough into a hop for both boards to have something on them. */
const SUBSTEP = 6;

export function prepareForPrint() {
  printInLight(() => {
    const folded = document.querySelectorAll(
      ":is(#intuition, #exact[open]) details:not([open], [hidden])",
    );
    const loops = [...document.querySelectorAll(".grids knight-walk")] as KnightWalkElement[];
    const unplayed = loops.filter(({ hop, substep }) => hop + substep === 0);
    for (const details of folded) details.toggleAttribute("open", true);
    for (const walk of unplayed)
      Object.assign(walk, { hop: Math.min(1, walk.k), substep: SUBSTEP });
    return () => {
      for (const details of folded) details.removeAttribute("open");
      for (const walk of unplayed) walk.seek(0);
    };
  });
}
