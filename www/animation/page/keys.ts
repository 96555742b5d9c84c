// On index.html the walk is the whole page, so a keyboard or a clicker works with no click first.

import { handleKey } from "../../shared/dom.ts";
import type { KnightWalkElement } from "../../types/element.d.ts";

export function takePageKeys(walk: KnightWalkElement) {
  const [step, stepBack] = [() => walk.step(), () => walk.stepBack()];
  const clicker = { PageDown: step, PageUp: stepBack };
  const across = { ArrowRight: step, ArrowLeft: stepBack };
  const down = { ArrowDown: step, ArrowUp: stepBack };
  const space = { " ": () => (walk.playing ? walk.pause() : walk.play()) };
  const deselect = { Escape: () => walk.removeAttribute("selected") };

  /** A button or a menu that has the focus only because it was clicked. */
  let clicked: Element | null = null;
  addEventListener("pointerdown", (event) => {
    clicked = (event.composedPath()[0] as Element).closest("button, select");
  });

  addEventListener("keydown", (event) => {
    if (event.key === "Tab") clicked = null;
    if (event.defaultPrevented) return;
    // Any other control keeps the keys that it uses.
    const target = event.composedPath()[0] as Element;
    const usesArrows = target !== clicked && target.matches("input, select, pre");
    const usesSpace =
      target !== clicked && target.matches("button, select, input:not([type=range])");
    handleKey(event, {
      ...clicker,
      ...(!usesArrows && across),
      // The panels behind More may have to be scrolled to.
      ...(!usesArrows && !walk.more && down),
      ...(!usesSpace && space),
      ...(walk.selected && deselect),
    });
  });
}
