// Makes values fit their squares.

import type { Geometry } from "./geometry.ts";
/** A function that formats a value as text. */
export type Spelling = (value: number) => string;

const SMALLEST_FONT = 10;
const LARGEST_FONT = 20;
/** A digit's width, as a share of the font's size. The pen squeezes a text that is still too wide. */
const DIGIT_WIDTH = 0.56;

/**
 * Formats all values with the first spelling that fits them all into the width `widest`, or with the last
 * spelling if none does. Returns the texts and their font size.
 */
export function fitValues(
  { square, unit }: Geometry,
  values: number[],
  spellings: Spelling[],
  widest: number,
) {
  const smallest = SMALLEST_FONT * unit;
  let texts: string[] = [];
  let size = 0;
  for (const spell of spellings) {
    texts = values.map(spell);
    size = widest / (DIGIT_WIDTH * Math.max(1, ...texts.map((text) => text.length)));
    if (size >= smallest) break;
  }
  return { texts, size: Math.max(smallest, Math.min(size, square * 0.22, LARGEST_FONT * unit)) };
}
