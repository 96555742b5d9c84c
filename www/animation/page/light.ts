import { find } from "../../shared/dom.ts";
import { revealIn } from "../../shared/reveal.ts";

/** Returns a copy of a listing's code for `light` to highlight, without the class that only a judge needs. */
export function copyToLight(listing: Element) {
  const code = find("code", "", listing).cloneNode(true) as Element;
  for (const line of code.querySelectorAll(".for-judge")) line.remove();
  return code;
}

/**
 * Highlights lines of a listing, and scrolls the listing so that they are visible.
 * @param lines Line numbers in ascending order, counted from 1.
 */
export function light(listing: HTMLPreElement, lines: number[]) {
  const all = [...listing.children[0].children] as HTMLElement[];
  for (const [index, line] of all.entries())
    line.classList.toggle("lit", lines.includes(index + 1));
  if (lines.length === 0) return;
  const [first, last] = [all[lines[0] - 1], all[lines[lines.length - 1] - 1]];
  revealIn(listing, first.offsetTop, last.offsetTop + last.offsetHeight);
}
