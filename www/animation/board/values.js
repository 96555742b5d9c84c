// Makes values fit their squares.

/** @import { Geometry } from "./geometry.js" */
/**
 * One way to write a value.
 *
 * @typedef {(value: number) => string} Spelling
 */

const SMALLEST_FONT = 10;
const LARGEST_FONT = 20;
/** A digit's width, as a share of the font's size. The pen squeezes a text that is still too wide. */
const DIGIT_WIDTH = 0.56;

/**
 * Writes all values alike, in the first spelling that fits them all, or else the last.
 *
 * @param {Geometry} geometry
 * @param {number[]} values
 * @param {Spelling[]} spellings
 * @param {number} widest
 */
export function fitValues({ square, unit }, values, spellings, widest) {
  const smallest = SMALLEST_FONT * unit;
  /** @type {string[]} */
  let texts = [];
  let size = 0;
  for (const spell of spellings) {
    texts = values.map(spell);
    size = widest / (DIGIT_WIDTH * Math.max(1, ...texts.map((text) => text.length)));
    if (size >= smallest) break;
  }
  return { texts, size: Math.max(smallest, Math.min(size, square * 0.22, LARGEST_FONT * unit)) };
}
