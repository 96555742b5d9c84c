// www/listings/ as the data of `knight-probability/listings`.
import { readFileSync } from "node:fs";
import { CATALOGUE } from "../../www/listings/catalogue.ts";
import { inRoot } from "../shell.js";

/** @param {number[]} span */
export const linesIn = ([first, last]) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

const PHASES = ["start", "square", "swap", "answer"];

/** @param {string} file */
export const readListing = (file) => readFileSync(inRoot("www/listings", file), "utf8");

/** @param {(typeof CATALOGUE)[number]} entry */
const linesOf = ({ spans }) =>
  Object.fromEntries(PHASES.map((phase) => [phase, spans ? linesIn(spans[phase]) : []]));

export function listingsModule() {
  const listings = CATALOGUE.map((entry) => ({
    language: entry.language,
    approach: entry.approach,
    source: readListing(entry.file),
    lines: linesOf(entry),
  }));
  return `export const listings = ${JSON.stringify(listings)};`;
}
