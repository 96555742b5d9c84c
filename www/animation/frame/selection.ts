// What the selected square is made of. Its marks and its sum are both drawn from this.
//
// On 3×3 from the corner, select (0,0) of the board being written in hop 2. Two squares feed it,
// (1,2) and (2,1), each holding 1/8. After the first one's turn its `terms` are that one, `awaited`
// is 1, and its `value` is 1/64.

import { indexOf, type Square, targetsOf } from "../../shared/moves.ts";
import type { Settings } from "../../shared/settings.ts";

/** The part of a frame that a selection is worked out from. */
interface Grids {
  settings: Settings;
  hop: number;
  forward: boolean;
  turns: number;
  valueAt(square: Square, hop: number): number;
}

export interface Selection {
  square: Square;
  /** Whether it is a square of the board being written. */
  written: boolean;
  /** The hop that its value is of. */
  hop: number;
  value: number;
  /** The squares in its sum, and what each held a hop earlier. */
  terms: { at: Square; value: number }[];
  /** How many more will join the sum. */
  awaited: number;
}

export function selectionOf(frame: Grids, wantsWritten: boolean): Selection | null {
  const { selected: square, n, k, pace } = frame.settings;
  if (!square) return null;
  const written = wantsWritten && pace === "square" && frame.hop < k;
  const hop = frame.hop + Number(written);
  const feeders = (hop > 0 ? targetsOf(square, n) : [])
    .map((at) => ({ at, value: frame.valueAt(at, hop - 1) }))
    // Going forward, an empty square has no turn.
    .filter(({ value }) => value > 0 || !(written && frame.forward));
  // Forward, each feeder sends in its own turn. Backward, the square gathers them all in its turn.
  const terms = feeders.filter(
    ({ at }) => !written || indexOf(frame.forward ? at : square, n) < frame.turns,
  );
  const value = written && terms.length === 0 ? 0 : frame.valueAt(square, hop);
  return { square, written, hop, value, terms, awaited: feeders.length - terms.length };
}
