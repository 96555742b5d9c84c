// Values as text.

import type { Value } from "./moment.ts";

export const spell = (value: number | string, digits = 6) =>
  typeof value === "string" || (Number.isInteger(value) && Math.abs(value) < 1e5)
    ? String(value)
    : String(Number(value.toPrecision(digits)));

/** Ways to write a value in a square, longest first. */
export const SPELLINGS: ((value: number) => string)[] = [
  (value) => spell(value, 4),
  (value) => spell(value, 3),
  (value) => spell(value, 2).replace(/^(-?)0\./, "$1."),
];

/** With as many digits as it takes to tell them apart. */
export function spellApart(values: (Value | undefined)[]) {
  const [short, long] = [6, 17].map((digits) =>
    values.map((value) => (value === undefined ? undefined : spell(value, digits))),
  );
  return short[0] === short[1] ? long : short;
}
