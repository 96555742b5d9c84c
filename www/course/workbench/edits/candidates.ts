// The order in which to try edits, alone and in pairs.
//
// A program has `r > 0` for `r >= 0`, and divides by 7. No one edit mends it. But mending the divisor
// gets one more small input right, which few edits do, so that edit moves far up the list. The
// chance that an edit is right falls with its rank, so pairs go by the product of their ranks:
// (1, 2), (1, 3), (1, 4), (1, 5), (1, 6), (2, 3), (1, 7), (2, 4)…

import type { Edit } from "./rule.ts";

/** One edit, or two in the order of their lines. */
export type Candidate = Edit[];
/** What an edit did to the program when it was tried alone. */
export type Effect = keyof typeof LIKELIHOOD;

/** How much likelier each is of an edit that mends one of two slips, as measured on the tuning slips. */
const LIKELIHOOD = { helps: 12, unclear: 1, breaks: 0.15 };
/** So many edits are tried alone before any pair. Nine in ten single slips are found by then. */
export const ALONE_FIRST = 600;
/** After these, pairs take turns with the remaining edits. */
const PAIRS_FIRST = 500;
/** That makes about 10,000 pairs. */
const LARGEST_PRODUCT = 3000;

/** A line that is added goes above the one whose number it has. */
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
 * All that is left to try, once the first edits have been tried alone.
 * @param edits The likeliest first.
 * @param effects Of those first edits.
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

/** What stands before the code of a line, such as its indentation or a pasted number. */
function marginOf(typed: string, repaired: string) {
  const at = typed.lastIndexOf(repaired.trim());
  return typed.slice(0, at < 0 ? typed.search(/\S/) : at);
}

/** The line that an edit writes, or "". @param repaired The same lines as they ran. */
export const writtenBy = ({ text, indentOf }: Edit, lines: string[], repaired: string[]) =>
  text === null ? "" : marginOf(lines[indentOf - 1], repaired[indentOf - 1]) + text;

export function apply(candidate: Candidate, lines: string[], repaired = lines) {
  const edited = [...lines];
  // From the end, so that the other edit's line keeps its number.
  for (const edit of [...candidate].reverse()) {
    const written = edit.text === null ? [] : [writtenBy(edit, lines, repaired)];
    edited.splice(edit.line - 1, edit.adds ? 0 : 1, ...written);
  }
  return edited.join("\n");
}
