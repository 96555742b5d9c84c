import { revealIn } from "../shared/reveal.js";

/** In a monospace font, as a share of its size. */
const LETTER_WIDTH = 0.6;

/** Lights lines of a listing, counted from 1, and scrolls them into its view. @param {HTMLPreElement} listing @param {number[]} lines */
export function light(listing, lines) {
  const all = /** @type {HTMLElement[]} */ ([...listing.children[0].children]);
  for (const [index, line] of all.entries())
    line.classList.toggle("lit", lines.includes(index + 1));
  if (lines.length === 0) return;
  const [first, last] = [all[lines[0] - 1], all[lines[lines.length - 1] - 1]];
  revealIn(listing, first.offsetTop, last.offsetTop + last.offsetHeight);

  // Where the lines are too long, as much of their indent goes as it takes.
  const texts = lines.map((line) => all[line - 1].textContent.replaceAll("\t", "    "));
  const letter = LETTER_WIDTH * Number.parseFloat(getComputedStyle(first).fontSize);
  const overflow =
    (Math.max(...texts.map(({ length }) => length)) + 2) * letter - listing.clientWidth;
  listing.scrollLeft = Math.min(overflow, (texts[0].search(/\S/) + 1) * letter);
}
