// The board, and at the pace of squares a second one for the grid being written.

import { fill, handleKey, html, setText } from "../../shared/dom.js";
/** @import { Square } from "../../shared/moves.js" */
/** @import { Frame } from "../frame/frame.js" */
/** @import { Scene } from "../frame/scene.js" */
import { Board } from "../board/board.js";
import { ThemeProbe } from "../board/theme.js";
import { keepRoom, room } from "./labels.js";

export class Boards {
  #titles = [html("p"), html("p")];
  #rooms = this.#titles.map(room);
  #boards;
  #probe;

  /**
   * @param {object} actions
   * @param {(square: Square | null, written: boolean) => void} actions.pick
   * @param {(written: boolean) => Record<string, () => void>} actions.keys
   * @param {() => void} actions.redraw
   */
  constructor({ pick, keys, redraw }) {
    this.#boards = [false, true].map((written) => {
      const board = new Board(redraw, (square) => pick(square, written));
      fill(board.canvas, {
        part: "board",
        tabindex: 0,
        role: "application",
        "data-label": written ? "writtenBoard" : "board",
        keydown: (/** @type {KeyboardEvent} */ event) => handleKey(event, keys(written)),
      });
      return board;
    });
    this.#probe = new ThemeProbe(redraw);
    const columns = ["read", "written"].map((name, index) =>
      html("div", { class: name }, this.#rooms[index], this.#boards[index].canvas),
    );
    this.root = html("div", { class: "boards" }, ...columns, this.#probe.root);
  }

  get titleHeight() {
    return this.#rooms[0].offsetHeight;
  }

  focus() {
    this.#boards[0].canvas.focus({ preventScroll: true });
  }

  disconnect() {
    for (const part of [...this.#boards, this.#probe]) part.disconnect();
  }

  /** @param {number} n */
  isDense(n) {
    return this.#boards[0].geometry(n).dense;
  }

  /** @param {Frame} frame */
  render({ words }) {
    const longest = words.longest("reading", "writing", "nothingToWrite", "blendedKey");
    for (const title of this.#titles) keepRoom(title, longest);
  }

  /**
   * Returns the theme that it drew in.
   *
   * @param {Frame} frame
   * @param {Scene} scene
   * @param {number} zoom
   */
  draw({ settings, words, hop, step, player }, { pictures, scale }, zoom) {
    const titles = ["reading", hop < settings.k ? "writing" : "nothingToWrite"];
    for (const [index, title] of titles.entries())
      setText(this.#titles[index], words.say(scale ? title : "blendedKey", { hop: hop + index }));
    // The grid that was being written slides over to be read.
    const swapping = pictures.length > 1 && step.phase === "swap" && scale;
    this.root.style.setProperty("--swap", `${swapping ? 100 * (1 - player.progress) ** 2 : 0}%`);
    const theme = this.#probe.read();
    for (const [index, picture] of pictures.entries()) {
      const board = this.#boards[index];
      board.zoom = zoom;
      board.draw(picture, theme);
    }
    return theme;
  }
}
