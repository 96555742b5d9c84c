// Text as people really type it.

const LONGEST_QUOTE = 24;
/** The Arabic decimal point, thousands mark and comma. */
const ARABIC_MARKS = { "٫": ".", "٬": ",", "،": "," };

/** Unicode gives each script ten digits in a row, from 0 to 9, and some scripts follow one another. */
function toAsciiDigit(digit: string) {
  const code = Number(digit.codePointAt(0));
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/** Drops what typing and pasting add: case, spaces, the digits of other scripts, invisible marks. */
export const tidy = (text: string) =>
  text
    // A raised digit stays as it is, or 5² would become 52.
    .replace(/\P{No}+/gu, (run) => run.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/[^\P{Nd}\d]/gu, toAsciiDigit)
    .replace(/[\u066b\u066c\u060c]/g, (mark) => Reflect.get(ARABIC_MARKS, mark))
    .trim()
    .toLowerCase();

/** A number (`08`, `+8`, `8.0`, `1,5`, `1,000`, `1e-7`), or NaN. */
export function parseNumber(text: string) {
  const typed = tidy(text).replace(/^\+\s*/, "");
  const plain = /^[1-9]\d{0,2}[, ]\d{3}$/.test(typed)
    ? typed.replace(/\D/, "")
    : typed.replace(",", ".");
  return /^-?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/.test(plain) ? Number(plain) || 0 : Number.NaN;
}

export const isWhole = (number: number, min: number, max: number) =>
  Number.isInteger(number) && number >= min && number <= max;

/** For a flag's attribute. */
export const isOn = (text: string | null) => text !== null && tidy(text) !== "false";

/** As much of a text as a message needs. */
export const quote = (text: string) =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
