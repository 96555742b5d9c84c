// The panel with the board. If `pace` is "square", a second board shows the grid being written.

import { create, fill, handleKey, setText } from "../../shared/dom.ts";
import type { Square } from "../../shared/moves.ts";
import { Board } from "../board/board.ts";
import { ThemeProbe } from "../board/theme.ts";
import type { Frame } from "../frame/frame.ts";
import type { Scene } from "../frame/scene.ts";
import { reserveSpace, room } from "./labels.ts";

interface BoardActions {
  pick(square: Square | null, written: boolean): void;
  keys(written: boolean): Record<string, () => void>;
  redraw(): void;
}

export class Boards {
  root: HTMLDivElement;
  #titles = [create("p"), create("p")];
  #rooms = this.#titles.map(room);
  #boards;
  #probe;

  constructor({ pick, keys, redraw }: BoardActions) {
    this.#boards = [false, true].map((written) => {
      const board = new Board(redraw, (square) => pick(square, written));
      fill(board.canvas, {
        part: "board",
        tabindex: 0,
        role: "application",
        "data-label": written ? "writtenBoard" : "board",
        keydown: (event: KeyboardEvent) => handleKey(event, keys(written)),
      });
      return board;
    });
    this.#probe = new ThemeProbe(redraw);
    const columns = ["read", "written"].map((name, index) =>
      create("div", { class: name }, this.#rooms[index], this.#boards[index].canvas),
    );
    this.root = create("div", { class: "boards" }, ...columns, this.#probe.root);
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

  isDense(n: number) {
    return this.#boards[0].geometry(n).dense;
  }

  render({ words }: Frame) {
    const longest = words.longest("reading", "writing", "nothingToWrite", "blendedKey");
    for (const title of this.#titles) reserveSpace(title, longest);
  }

  /** Draws the boards and their titles. Returns the theme, so that the legend can use the same palette. */
  draw({ settings, words, hop, step, player }: Frame, { pictures, scale }: Scene, zoom: number) {
    const titles = ["reading", hop < settings.k ? "writing" : "nothingToWrite"];
    for (const [index, title] of titles.entries())
      setText(this.#titles[index], words.say(scale ? title : "blendedKey", { hop: hop + index }));
    // At a swap, the finished grid slides from the second board's place to the first board's.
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
