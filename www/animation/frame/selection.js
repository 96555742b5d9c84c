// What the selected square is made of. Its marks and its sum are both drawn from this.
//
// On 3×3 from the corner, select (0,0) of the board being written in hop 2. Two squares feed it,
// (1,2) and (2,1), each holding 1/8. After the first one's turn its `terms` are that one, `awaited`
// is 1, and its `value` is 1/64.

/** @import { Square } from "../../shared/moves.js" */
/** @import { Frame } from "./frame.js" */
import { indexOf, targetsOf } from "../../shared/moves.js";

/**
 * @typedef {object} Selection
 * @property {Square} square
 * @property {boolean} written Whether it is a square of the board being written.
 * @property {number} hop The hop that its value is of.
 * @property {number} value
 * @property {{ at: Square, value: number }[]} terms The squares in its sum, and what each held a hop earlier.
 * @property {number} awaited How many more will join the sum.
 */

/**
 * @param {Frame} frame
 * @param {boolean} wantsWritten
 * @returns {Selection | null}
 */
export function selectionOf(frame, wantsWritten) {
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
