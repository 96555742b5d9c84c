// On index.html the walk is the whole page, so keys are handled on the window. A keyboard or a
// presentation remote then works without the visitor clicking the element first.

import { handleKey } from "../../shared/dom.ts";
import type { KnightWalkElement } from "../../types/element.d.ts";

export function takePageKeys(walk: KnightWalkElement) {
  const [step, stepBack] = [() => walk.step(), () => walk.stepBack()];
  const clicker = { PageDown: step, PageUp: stepBack };
  const across = { ArrowRight: step, ArrowLeft: stepBack };
  const down = { ArrowDown: step, ArrowUp: stepBack };
  const space = { " ": () => (walk.playing ? walk.pause() : walk.play()) };
  const deselect = { Escape: () => walk.removeAttribute("selected") };

  /**
   * The button or menu that has the focus only because it was clicked. It does not keep any keys for
   * itself.
   */
  let clicked: Element | null = null;
  addEventListener("pointerdown", (event) => {
    clicked = (event.composedPath()[0] as Element).closest("button, select");
  });

  addEventListener("keydown", (event) => {
    if (event.key === "Tab") clicked = null;
    if (event.defaultPrevented) return;
    // A focused control keeps the keys that it normally uses, unless it is the `clicked` one.
    const target = event.composedPath()[0] as Element;
    const usesArrows = target !== clicked && target.matches("input, select, pre");
    const usesSpace =
      target !== clicked && target.matches("button, select, input:not([type=range])");
    handleKey(event, {
      ...clicker,
      ...(!usesArrows && across),
      // While More is open, the up and down arrows are left for scrolling to the extra panels.
      ...(!usesArrows && !walk.more && down),
      ...(!usesSpace && space),
      ...(walk.selected && deselect),
    });
  });
}
