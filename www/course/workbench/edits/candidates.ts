// Decides the order in which to try edits, alone and in pairs, and applies them to a source.
//
// Say that a program has `r > 0` for `r >= 0`, and also divides by 7. No one edit mends it. But mending
// the divisor gets one more small input right, which few edits do, so that edit moves far up the ranking
// for pairs. The chance that an edit is right falls with its rank, so pairs are ordered by the product of
// their two ranks: (1, 2), (1, 3), (1, 4), (1, 5), (1, 6), (2, 3), (1, 7)…

import type { Edit } from "./rule.ts";

/** One edit, or two in the order of their lines. */
export type Candidate = Edit[];
/** What an edit did to the program when it was tried alone. */
export type Effect = keyof typeof LIKELIHOOD;

/**
 * The weight of each effect when edits are ranked for pairs. It says how much likelier that effect is for
 * an edit that mends one of two slips, as measured on tests/course/workbench/slips/tuning/.
 */
const LIKELIHOOD = { helps: 12, unclear: 1, breaks: 0.15 };
/** The number of edits that are tried alone before any pair. Over eight in ten single slips are found by then. */
export const ALONE_FIRST = 600;
/** The number of pairs that are tried next. After them, pairs alternate with the remaining single edits. */
const PAIRS_FIRST = 500;
/** The largest product of two ranks for which a pair is tried. This limit gives about 10,000 pairs. */
const LARGEST_PRODUCT = 3000;

/** Orders edits by line. An added line goes above the line whose number it has, so it comes first. */
const byPlace = (a: Edit, b: Edit) => a.line - b.line || Number(!a.adds) - Number(!b.adds);

function pairsOf(edits: Edit[]) {
  const pairs: { product: number; pair: Candidate }[] = [];
  for (let a = 1; a * a < LARGEST_PRODUCT; a++) {
    for (let b = a + 1; a * b <= LARGEST_PRODUCT && b <= edits.length; b++) {
      const pair = [edits[a - 1], edits[b - 1]].sort(byPlace);
      if (byPlace(pair[0], pair[1]) !== 0) pairs.push({ product: a * b, pair });
    }
  }
  return pairs.sort((a, b) => a.product - b.product).map(({ pair }) => pair);
}

/**
 * Returns all the candidates that are left once the first edits have been tried alone.
 * @param edits Every edit, the likeliest first.
 * @param effects The effect that each of those first edits had, in the same order.
 */
export function laterCandidates(edits: Edit[], effects: Effect[]): Candidate[] {
  const ranked = edits
    .map((edit, rank) => ({
      edit,
      likelihood: LIKELIHOOD[effects[rank] ?? "unclear"] / edit.cost ** 2,
    }))
    .sort((a, b) => b.likelihood - a.likelihood);
  const pairs = pairsOf(ranked.map(({ edit }) => edit));
  const first = pairs.splice(0, PAIRS_FIRST);
  const inTurns = edits.slice(ALONE_FIRST).flatMap((edit) => [[edit], ...pairs.splice(0, 1)]);
  return [...first, ...inTurns, ...pairs];
}

/** Returns the text before a line's code, such as its indentation or a pasted line number. */
function marginOf(typed: string, repaired: string) {
  const at = typed.lastIndexOf(repaired.trim());
  return typed.slice(0, at < 0 ? typed.search(/\S/) : at);
}

/**
 * Returns the whole line that an edit writes, with its margin, or "" if the edit removes the line.
 * @param repaired The same lines as they ran, after any damage from pasting was undone.
 */
export const writtenBy = ({ text, indentOf }: Edit, lines: string[], repaired: string[]) =>
  text === null ? "" : marginOf(lines[indentOf - 1], repaired[indentOf - 1]) + text;

export function apply(candidate: Candidate, lines: string[], repaired = lines) {
  const edited = [...lines];
  // The later edit is applied first, so that the earlier one's line keeps its number.
  for (const edit of [...candidate].reverse()) {
    const written = edit.text === null ? [] : [writtenBy(edit, lines, repaired)];
    edited.splice(edit.line - 1, edit.adds ? 0 : 1, ...written);
  }
  return edited.join("\n");
}
