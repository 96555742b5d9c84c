// The text that a console prints for its arguments.
import { inspect } from "loupe";

/** Loupe writes zero as +0, to tell it from -0. */
const stylize = (text: string) => (text === "+0" ? "0" : text);

const textOf = (value: unknown) =>
  typeof value === "string" ? value : inspect(value, { stylize });

const FORMATS: Record<string, (value: any) => string> = {
  s: textOf,
  d: (value) => textOf(typeof value === "bigint" ? value : Number(value)),
  i: (value) => textOf(Number.parseInt(value, 10)),
  f: (value) => textOf(Number.parseFloat(value)),
  o: (value) => inspect(value, { stylize }),
  c: () => "",
};

export function format(values: unknown[]) {
  const [first, ...others] = values;
  if (typeof first !== "string" || others.length === 0) return values.map(textOf).join(" ");
  const filled = first.replace(/%([sdifoOc%])/g, (mark, letter) => {
    if (letter === "%") return "%";
    return others.length > 0 ? FORMATS[letter.toLowerCase()](others.shift()) : mark;
  });
  return [filled, ...others].map(textOf).join(" ");
}
