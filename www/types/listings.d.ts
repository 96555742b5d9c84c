export interface Listing {
  /** An open set: `python`, `java`, `javascript`, `typescript`, `cpp`, `go` and `rust` so far. */
  language: string;
  /** An open set. `forward`, `backward`, `memo`, `recursion` and `exact` so far. */
  approach: string;
  source: string;
  /**
   * For each phase of a `stepchange` event, the lines of `source` that do it, counted from 1. `backward`
   * follows the survival view, and `forward` and `exact` the position view. Empty for a recursion.
   */
  lines: Record<"start" | "square" | "swap" | "answer", number[]>;
}

export const listings: readonly Listing[];
