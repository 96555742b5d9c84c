// Shows figures. Its boards are reused, so that a canvas outlives a step.

import { html, render } from "lit-html";
import { ThemeProbe } from "../../animation/board/theme.ts";
import { create, fill } from "../../shared/dom.ts";
import { indexOf, type Square, squareOf } from "../../shared/moves.ts";
import { CellBoard } from "./cell-board.ts";
import type { Figure } from "./figures.ts";
import { spell } from "./spell.ts";

type Sheet = Figure["sheets"][number];

function describeCell({ cells, side, first = 0 }: Sheet, index: number) {
  const { row, column } = squareOf(index, side);
  return `row ${row + first}, column ${column + first}: ${spell(cells[index] ?? "nothing")}`;
}

export class Gallery {
  readonly root = create("div", { class: "gallery" });
  /** The sheets of all the figures. Each is drawn on the board of the same index. */
  #sheets: { sheet: Sheet; name: string }[] = [];
  #boards: CellBoard[] = [];
  #probe;
  #redraw;
  #onPick;

  /** @param onPick Called with the value of a square that is clicked. */
  constructor(redraw: () => void, onPick: (text: string) => void) {
    this.#redraw = redraw;
    this.#onPick = onPick;
    this.#probe = new ThemeProbe(redraw);
  }

  render(figures: Figure[]) {
    this.#sheets = [];
    const shown = figures.map(
      ({ caption, note, sheets }) =>
        html`<figure class=${sheets.length > 1 ? "wide" : ""} .style=${`--sheets:${sheets.length}`}>
          <figcaption><code translate="no">${caption}</code> ${note}</figcaption>
          <div>${sheets.map((sheet) => this.#place(sheet, `${caption} ${sheet.title}`.trim()))}</div>
        </figure>`,
    );
    render(html`<div class="figures">${shown}</div>${this.#probe.root}`, this.root);
    // After the layout, which sets their sizes.
    const theme = this.#probe.read();
    for (const [index, { sheet }] of this.#sheets.entries()) this.#boards[index].show(sheet, theme);
  }

  disconnect() {
    for (const part of [this.#probe, ...this.#boards]) part.disconnect();
  }

  /** Gives a sheet the next board. */
  #place(sheet: Sheet, name: string) {
    const index = this.#sheets.push({ sheet, name }) - 1;
    this.#boards[index] ??= new CellBoard(
      this.#redraw,
      (square) => square && this.#pick(index, square),
    );
    const held = sheet.cells.flatMap((value, at) => (value ? describeCell(sheet, at) : []));
    const canvas = fill(this.#boards[index].canvas, {
      role: "img",
      "aria-label": [name, ...held].join("; "),
    });
    return html`<div class="sheet ${sheet.leads ? "leading" : ""}" .style=${`--side:${sheet.side}`}><p>${sheet.title}</p>${canvas}</div>`;
  }

  #pick(index: number, square: Square) {
    const { sheet, name } = this.#sheets[index];
    this.#onPick(`In ${name}, ${describeCell(sheet, indexOf(square, sheet.side))}.`);
  }
}
