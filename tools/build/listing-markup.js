// The listings as highlighted HTML.

/** @import { Entry } from "../../www/listings/catalogue.ts" */
import hljs from "highlight.js";
import { CATALOGUE, ONE_HOP } from "../../www/listings/catalogue.ts";
import { LANGUAGE_NAMES } from "../../www/shared/languages.ts";
import { linesIn, readListing } from "./listings.js";

/** @type {Record<string, string>} */
export const NAMES = {
  ...LANGUAGE_NAMES,
  "one-hop": "One hop",
  recursion: "Recursion",
  memo: "Memo",
  backward: "Bottom-up table",
  forward: "Forward",
  exact: "Exact",
};

export const SOLUTIONS = CATALOGUE.filter(({ approach }) =>
  ["forward", "backward", "memo"].includes(approach),
);

/**
 * A span for each line, so that it can be lit, and can wrap under its own indent. No listing has a
 * token that spans two.
 *
 * @param {string} file
 */
function code(file) {
  const source = readListing(file).trimEnd().replaceAll("\t", "    ");
  const { value } = hljs.highlight(source, { language: file.split(".")[1] });
  // In forward.py, a class follows under this comment.
  const ownLines = source.split("\n\n\n# For a judge")[0].split("\n").length;
  const lines = value.split("\n").map((line, index) => {
    const kind = index < ownLines ? "" : ' class="for-judge"';
    // A judge adds Go's package line itself, and refuses a second one.
    const hidden = /package.* main$/.test(line) ? " hidden" : "";
    const indent = line.search(/\S/);
    return `<span${kind}${hidden}${indent > 0 ? ` style="--indent:${indent}ch"` : ""}>${line}\n</span>`;
  });
  return `<pre class="code" tabindex="0"><code translate="no">${lines.join("")}</code></pre>`;
}

/**
 * @param {Entry} entry
 * @param {boolean} hidden
 */
function listing({ file, approach, language, spans, callSpans }, hidden) {
  const lines = Object.entries(spans ?? callSpans ?? {}).map(([step, span]) => [
    step,
    linesIn(span),
  ]);
  const data = `data-file="${file}" data-approach="${approach}" data-language="${language}" data-lines='${JSON.stringify(Object.fromEntries(lines))}'`;
  const title = `${NAMES[approach]}, in ${NAMES[language]} <span class="stand-in"></span>`;
  return `<details class="listing" ${data}${hidden ? " hidden" : ""}><summary>${title}</summary><button type="button" aria-live="polite">Copy</button>${code(file)}</details>`;
}

/**
 * One approach in each of its languages. Python's shows until the script makes its choice.
 *
 * @param {string} approach
 */
export function approachMarkup(approach) {
  const listings = [...ONE_HOP, ...CATALOGUE]
    .filter((entry) => entry.approach === approach)
    .map((entry) => listing(entry, entry.language !== "python"));
  return `<div data-listings="${approach}">${listings.join("")}</div>`;
}

export const solutionsMarkup = () => SOLUTIONS.map((entry) => listing(entry, false)).join("\n");
