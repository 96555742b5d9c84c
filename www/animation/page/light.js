import { revealIn } from "../../shared/reveal.js";

/**
 * Lights lines of a listing, and scrolls them into its view.
 *
 * @param {HTMLPreElement} listing
 * @param {number[]} lines Counted from 1.
 */
export function light(listing, lines) {
  const all = /** @type {HTMLElement[]} */ ([...listing.children[0].children]);
  for (const [index, line] of all.entries())
    line.classList.toggle("lit", lines.includes(index + 1));
  if (lines.length === 0) return;
  const [first, last] = [all[lines[0] - 1], all[lines[lines.length - 1] - 1]];
  revealIn(listing, first.offsetTop, last.offsetTop + last.offsetHeight);
}
