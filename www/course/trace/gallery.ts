// Shows figures. Its nodes are reused, so that a canvas outlives a step.

import { ThemeProbe } from "../../animation/board/theme.ts";
import { fill, html, setText } from "../../shared/dom.ts";
import { indexOf, type Square, squareOf } from "../../shared/moves.ts";
import { CellBoard } from "./cell-board.ts";
import type { Figure } from "./figures.ts";
import { spell } from "./spell.ts";

/** The nodes of one sheet. */
interface Slot {
  root: HTMLElement;
  title: HTMLElement;
  board: CellBoard;
  describe: (square: Square) => string;
}

/** Shows the first `count` parts, making any that are missing. The rest are kept for later. */
function provide<Part extends { root: HTMLElement }>(
  parts: Part[],
  count: number,
  parent: Element,
  make: () => Part,
) {
  while (parts.length < count) parts.push(make());
  for (const [index, { root }] of parts.entries()) {
    if (index >= count) root.remove();
    else if (!root.parentNode) parent.append(root);
  }
}

function describeCell({ cells, side, first = 0 }: Figure["sheets"][number], index: number) {
  const { row, column } = squareOf(index, side);
  return `row ${row + first}, column ${column + first}: ${spell(cells[index] ?? "nothing")}`;
}

function makeFigure() {
  const [caption, note, boards] = [html("code", { translate: "no" }), html("span"), html("div")];
  const root = html("figure", {}, html("figcaption", {}, caption, " ", note), boards);
  return {
    root,
    caption,
    note,
    boards,
    slots: [] as Slot[],
  };
}

export class Gallery {
  declare root: HTMLDivElement;
  #list = html("div", { class: "figures" });
  #figures: ReturnType<typeof makeFigure>[] = [];
  #probe;
  #redraw;
  #tell;

  /** @param tell Called with the value of a square that is clicked. */
  constructor(redraw: () => void, tell: (text: string) => void) {
    this.#redraw = redraw;
    this.#tell = tell;
    this.#probe = new ThemeProbe(redraw);
    this.root = html("div", { class: "gallery" }, this.#list, this.#probe.root);
  }

  render(figures: Figure[]) {
    provide(this.#figures, figures.length, this.#list, makeFigure);
    const sheets = figures.flatMap(({ caption, note, sheets }, index) => {
      const figure = this.#figures[index];
      setText(figure.caption, caption);
      setText(figure.note, note);
      figure.root.classList.toggle("wide", sheets.length > 1);
      figure.root.style.setProperty("--sheets", String(sheets.length));
      provide(figure.slots, sheets.length, figure.boards, () => this.#makeSlot());
      return sheets.map((sheet, at) => ({ sheet, caption, slot: figure.slots[at] }));
    });
    for (const { sheet, caption, slot } of sheets) {
      const name = `${caption} ${sheet.title}`.trim();
      const held = sheet.cells.flatMap((value, index) => (value ? describeCell(sheet, index) : []));
      slot.describe = (square) =>
        `In ${name}, ${describeCell(sheet, indexOf(square, sheet.side))}.`;
      setText(slot.title, sheet.title);
      slot.root.classList.toggle("leading", Boolean(sheet.leads));
      slot.root.style.setProperty("--side", String(sheet.side));
      fill(slot.board.canvas, { role: "img", "aria-label": [name, ...held].join("; ") });
    }
    // After all the layout, which sets their sizes.
    const theme = this.#probe.read();
    for (const { sheet, slot } of sheets) slot.board.show(sheet, theme);
  }

  disconnect() {
    this.#probe.disconnect();
    for (const { board } of this.#figures.flatMap(({ slots }) => slots)) board.disconnect();
  }

  #makeSlot() {
    const title = html("p");
    const board = new CellBoard(
      this.#redraw,
      (square) => square && this.#tell(slot.describe(square)),
    );
    const slot: Slot = {
      root: html("div", { class: "sheet" }, title, board.canvas),
      title,
      board,
      describe: () => "",
    };
    return slot;
  }
}
