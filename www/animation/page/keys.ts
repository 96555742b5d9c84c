// On index.html the walk is the whole page, so a keyboard or a clicker works with no click first.

import { handleKey } from "../../shared/dom.ts";
import type { KnightWalkElement } from "../../types/element.d.ts";

export function takePageKeys(walk: KnightWalkElement) {
  const [step, stepBack] = [() => walk.step(), () => walk.stepBack()];
  const clicker = { PageDown: step, PageUp: stepBack };
  const arrows = { ArrowRight: step, ArrowDown: step, ArrowLeft: stepBack, ArrowUp: stepBack };
  const space = { " ": () => (walk.playing ? walk.pause() : walk.play()) };

  addEventListener("keydown", (event) => {
    if (event.defaultPrevented) return;
    // A control that has the focus keeps the keys that it uses.
    const target = event.composedPath()[0] as Element;
    const usesArrows = target.matches("input, select, pre");
    const usesSpace = target.matches("button, select, input:not([type=range])");
    handleKey(event, { ...clicker, ...(!usesArrows && arrows), ...(!usesSpace && space) });
  });
}
