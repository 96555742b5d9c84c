// What a program prints. Each driver writes these lines, and drops all that the solution prints.
//
//     @knight 0 ready  …
//     @knight 1 value 0.25 …
//     @knight 2 error IndexError%3A%20list%20index%20out%20of%20range%20(line%207) …
//
// Record 0 is for loading, and then each input has one. The text is percent-encoded, so it is ASCII,
// and the fingerprint of the number, the kind and the text ends the line. A digit that is changed or cut off
// on the way then makes a record missing, and not a result wrong.

import { fingerprint } from "../check/trials/fingerprint.ts";

export interface Printed {
  /** `other` is for what is returned, and is no finite number. After `crash` or `unloaded`, no more come. */
  kind: "ready" | "unloaded" | "value" | "other" | "error" | "crash";
  text: string;
}

const RECORD = /@knight ((\d{1,4}) ([a-z]+) (\S*)) ([\da-f]+)\s*$/;

export function recordOf(number: number, kind: Printed["kind"], text: string) {
  const body = `${number} ${kind} ${encodeURIComponent(text)}`;
  return `@knight ${body} ${fingerprint(body)}`;
}

function decode(text: string) {
  try {
    return decodeURIComponent(text);
  } catch {
    // A C++ exception's text may be any bytes.
    return text.replace(/%[\da-f]{2}/gi, (byte) => (byte < "%80" ? decodeURIComponent(byte) : "?"));
  }
}

/** Gives the records up to the first that is missing, and whether there were signs of more. */
export function readRecords(stdout: string) {
  const records: Printed[] = [];
  // A launcher may print lines of its own. A line that is cut may be no more than "@".
  for (const line of stdout
    .split("\n")
    .filter((line) => line.includes("@knight") || line.startsWith("@"))) {
    const [, body, number, kind, text, sum] = RECORD.exec(line) ?? [];
    const isWhole = body && sum === fingerprint(body) && Number(number) === records.length;
    if (!isWhole) return { records, isDamaged: true };
    records.push({ kind: kind as Printed["kind"], text: decode(text) });
  }
  return { records, isDamaged: false };
}
