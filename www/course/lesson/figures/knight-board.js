// A board in one of the lesson's figures, in the page's colours.

/** @import { Picture } from "../../../animation/board/paint.js" */
/** @import { Square } from "../../../shared/moves.js" */
import { Board } from "../../../animation/board/board.js";
import { ThemeProbe } from "../../../animation/board/theme.js";
import { KNIGHT } from "../../../shared/icons.js";

/** The side of the box that an icon is drawn in. */
const ICON_SIDE = 24;

export class KnightBoard extends Board {
  #probe;

  /**
   * @param {HTMLElement} parent
   * @param {() => void} redraw
   */
  constructor(parent, redraw) {
    super(redraw);
    this.#probe = new ThemeProbe(redraw);
    parent.replaceChildren(this.canvas, this.#probe.root);
  }

  /**
   * @param {Omit<Picture, "spellLine">} picture
   * @param {Square} [knight] Where to draw the piece.
   */
  show(picture, knight) {
    const pen = this.draw({ ...picture, spellLine: String }, this.#probe.read());
    if (!pen || !knight) return;
    const { geometry, theme } = pen;
    pen.fill(KNIGHT, theme.ink, geometry.corner(knight), geometry.square / ICON_SIDE);
  }
}
