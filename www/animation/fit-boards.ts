// Decides whether two boards come out larger side by side or stacked. Lengths are in CSS pixels.
import { SMALLEST_CANVAS } from "./board/geometry.ts";

interface Fit {
  stacked: boolean;
  /** The largest side of a canvas that the height allows. It may be below `SMALLEST_CANVAS`. */
  side: number;
  /** The largest side that both the height and the width allow. It too may be below `SMALLEST_CANVAS`. */
  size: number;
  /** The total height of the boards and their titles, with no canvas smaller than `SMALLEST_CANVAS`. */
  height: number;
}

/**
 * @param count One board or two.
 * @param title The height of each board's title.
 */
export function fitBoards(count: number, width: number, height: number, title: number): Fit {
  const [inRow, inColumn] = [1, count].map((rows) => {
    const side = Math.floor(height / rows - title);
    const size = Math.min(side, (width * rows) / count);
    const taken = rows * (Math.max(size, SMALLEST_CANVAS) + title);
    return { stacked: rows > 1, side, size, height: taken };
  });
  // The element scrolls down but never sideways, so boards that do not fit in a row must be stacked.
  const tooNarrow = width < count * SMALLEST_CANVAS;
  return tooNarrow || inColumn.size > Math.max(inRow.size, SMALLEST_CANVAS) ? inColumn : inRow;
}
