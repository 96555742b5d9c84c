// Works out the sum behind the selected square's value. Both the marks on the board and the inspector's
// text come from the result.
//
// For example, start in the corner of a 3×3 board, and select (0,0) on the board being written in hop 2.
// Two squares feed it, (1,2) and (2,1), and each holds 1/8. Once (1,2) has been processed, `terms` holds
// only that square, `awaited` is 1, and `value` is 1/64.

import { indexOf, type Square, targetsOf } from "../../shared/moves.ts";
import type { Settings } from "../../shared/settings.ts";

/** The part of a frame that a selection is worked out from. */
interface Grids {
  settings: Settings;
  hop: number;
  forward: boolean;
  /** How many squares, in reading order, the loop has passed in this hop. */
  turns: number;
  valueAt(square: Square, hop: number): number;
}

export interface Selection {
  square: Square;
  /** Whether the square is on the second board, which shows the grid being written. */
  written: boolean;
  /** The hop that `value` belongs to. */
  hop: number;
  value: number;
  /** The squares that are in the sum so far, each with its value a hop earlier. */
  terms: { at: Square; value: number }[];
  /** The number of terms that have yet to be added to the sum. */
  awaited: number;
}

export function selectionOf(frame: Grids, wantsWritten: boolean): Selection | null {
  const { selected: square, n, k, pace } = frame.settings;
  if (!square) return null;
  const written = wantsWritten && pace === "square" && frame.hop < k;
  const hop = frame.hop + Number(written);
  const feeders = (hop > 0 ? targetsOf(square, n) : [])
    .map((at) => ({ at, value: frame.valueAt(at, hop - 1) }))
    // The forward loop skips squares that hold 0, so they never join the sum on the board being written.
    .filter(({ value }) => value > 0 || !(written && frame.forward));
  // Forward, a term arrives when its own square is processed. Backward, all the terms arrive together
  // when the selected square is processed.
  const terms = feeders.filter(
    ({ at }) => !written || indexOf(frame.forward ? at : square, n) < frame.turns,
  );
  const value = written && terms.length === 0 ? 0 : frame.valueAt(square, hop);
  return { square, written, hop, value, terms, awaited: feeders.length - terms.length };
}
