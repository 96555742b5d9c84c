// A board for values that are not ours, and so may be anything: zero, negative, missing or text.

import { Board } from "../../animation/board/board.ts";
import { type Mark, paintMark } from "../../animation/board/marks.ts";
import type { Theme } from "../../animation/board/theme.ts";
import { fitValues } from "../../animation/board/values.ts";
import { onBoard, squareOf } from "../../shared/moves.ts";
import type { Value } from "./moment.ts";
import { SPELLINGS } from "./spell.ts";

export interface Sheet {
  side: number;
  /** Row by row. */
  cells: (Value | undefined)[];
  marks: Mark[];
  /** The number of the first line. */
  first?: number;
  /** Where the real board begins, and its size. The rest is drawn as margin. */
  board?: number[];
  /** The value that takes the strongest colour. */
  high?: number;
  /** Whether a square is written in reverse. */
  alarms?: (index: number) => boolean;
}

export class CellBoard extends Board {
  show(
    { side, cells, marks, first = 0, board: [start, n] = [0, side], high, alarms }: Sheet,
    theme: Theme,
  ) {
    const grid = Float64Array.from({ length: side * side }, (_, index) => {
      const value = cells[index];
      return typeof value === "number" && value > 0 && !alarms?.(index) ? value : 0;
    });
    const scale = { low: 0, high: high ?? Math.max(...grid), log: false };
    const spellLine = (line: number) => String(line + first);
    const layers = [{ grid, scale, spellings: SPELLINGS }];
    const pen = this.draw({ n: side, layers, marks: [], spellLine }, theme);
    if (!pen) return;

    const { geometry } = pen;
    const widest = geometry.square - 4 * geometry.unit;
    for (const [index, heat] of grid.entries()) {
      if (heat > 0) continue;
      const [square, value, alarm] = [squareOf(index, side), cells[index], alarms?.(index)];
      const outside = !onBoard(n, square.row - start, square.column - start);
      if (alarm || outside)
        pen.box(
          geometry.corner(square),
          geometry.square,
          geometry.square,
          alarm ? theme.ink : theme.paper,
        );
      if (value === undefined || !geometry.roomy) continue;
      const spellings = typeof value === "string" ? [() => value] : SPELLINGS;
      const { texts, size } = fitValues(geometry, [Number(value)], spellings, widest);
      pen.write(texts[0], geometry.centre(square), alarm ? theme.paper : theme.muted, size, widest);
    }
    if (n < side) {
      const [x, y] = geometry.corner({ row: start, column: start });
      const length = n * geometry.square;
      pen.stroke(`M${x},${y}h${length}v${length}h${-length}z`, theme.muted, 1);
    }
    for (const mark of marks) paintMark(pen, mark);
  }
}
