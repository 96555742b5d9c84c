// A board in one of the lesson's figures, in the page's colours.

import { Board } from "../../../animation/board/board.ts";
import type { Picture } from "../../../animation/board/paint.ts";
import { ThemeProbe } from "../../../animation/board/theme.ts";
import { KNIGHT } from "../../../shared/icons.ts";
import type { Square } from "../../../shared/moves.ts";

/** The side of the box that an icon is drawn in. */
const ICON_SIDE = 24;

export class KnightBoard extends Board {
  #probe;

  constructor(parent: HTMLElement, redraw: () => void) {
    super(redraw);
    this.#probe = new ThemeProbe(redraw);
    parent.replaceChildren(this.canvas, this.#probe.root);
  }

  /** @param knight Where to draw the piece. */
  show(picture: Omit<Picture, "spellLine">, knight?: Square) {
    const pen = this.draw({ ...picture, spellLine: String }, this.#probe.read());
    if (!pen || !knight) return;
    const { geometry, theme } = pen;
    pen.fill(KNIGHT, theme.ink, geometry.corner(knight), geometry.square / ICON_SIDE);
  }
}
