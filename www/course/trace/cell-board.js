// A board for values that are not ours, and so may be anything: zero, negative, missing or text.

/** @import { Mark } from "../../animation/board/marks.js" */
/** @import { Theme } from "../../animation/board/theme.js" */
/** @import { Value } from "./moment.js" */
import { Board } from "../../animation/board/board.js";
import { paintMark } from "../../animation/board/marks.js";
import { fitValues } from "../../animation/board/values.js";
import { onBoard, squareOf } from "../../shared/moves.js";
import { SPELLINGS } from "./spell.js";

/**
 * @typedef {object} Sheet
 * @property {number} side
 * @property {(Value | undefined)[]} cells Row by row.
 * @property {Mark[]} marks
 * @property {number} [first] The number of the first line.
 * @property {number[]} [board] Where the real board begins, and its size. The rest is drawn as margin.
 * @property {number} [high] The value that takes the strongest colour.
 * @property {(index: number) => boolean} [alarms] Whether a square is written in reverse.
 */

export class CellBoard extends Board {
  /**
   * @param {Sheet} sheet
   * @param {Theme} theme
   */
  show({ side, cells, marks, first = 0, board: [start, n] = [0, side], high, alarms }, theme) {
    const grid = Float64Array.from({ length: side * side }, (_, index) => {
      const value = cells[index];
      return typeof value === "number" && value > 0 && !alarms?.(index) ? value : 0;
    });
    const scale = { low: 0, high: high ?? Math.max(...grid), log: false };
    const spellLine = (/** @type {number} */ line) => String(line + first);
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
