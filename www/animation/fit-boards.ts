// Whether two boards are larger side by side or stacked.
import { SMALLEST_CANVAS } from "./board/geometry.ts";

interface Fit {
  stacked: boolean;
  /** As large as the height lets a canvas be. */
  side: number;
  /** As large as the width lets it be too. Either may be below the smallest. */
  size: number;
  /** What the boards then take, at no less than their smallest. */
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
  // A box scrolls down, and never sideways.
  const tooNarrow = width < count * SMALLEST_CANVAS;
  return tooNarrow || inColumn.size > Math.max(inRow.size, SMALLEST_CANVAS) ? inColumn : inRow;
}
