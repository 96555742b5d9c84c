// The listings as highlighted HTML.
import hljs from "highlight.js";
import { CATALOGUE } from "../../www/listings/catalogue.js";
import { LANGUAGE_NAMES } from "../../www/shared/languages.js";
import { linesOf, readListing } from "./listings.js";

/** @type {Record<string, string>} */
export const NAMES = {
  ...LANGUAGE_NAMES,
  forward: "Forward",
  backward: "Backward table",
  memo: "Memo",
};

export const SOLUTIONS = CATALOGUE.filter(({ approach }) => approach in NAMES);

/** A span for each line, so that lines can be lit. No listing has a token that spans two. @param {string} file */
export function code(file) {
  const { value } = hljs.highlight(readListing(file).trimEnd(), { language: file.split(".")[1] });
  // A judge adds Go's package line itself, and refuses a second one.
  const lines = value
    .split("\n")
    .map((line) => `<span${/package.* main$/.test(line) ? " hidden" : ""}>${line}\n</span>`);
  return `<pre class="code" tabindex="0"><code>${lines.join("")}</code></pre>`;
}

/** @param {string} file @param {string} title */
export const listing = (file, title, attributes = "") =>
  `<details class="listing" data-file="${file}"${attributes}><summary>${title}</summary><button type="button" aria-live="polite">Copy</button>${code(file)}</details>`;

export const solutionsMarkup = () =>
  SOLUTIONS.map((entry) => {
    const { file, approach, language } = entry;
    const data = ` data-approach="${approach}" data-language="${language}" data-lines='${JSON.stringify(linesOf(entry))}'`;
    return listing(file, `${NAMES[approach]}, in ${NAMES[language]}`, data);
  }).join("\n");
