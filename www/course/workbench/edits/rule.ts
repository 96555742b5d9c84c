// A rule offers replacements for a stretch of one line. This one turns `a < b` into `a <= b`:
//
//     { at: pattern`<`, options: () => [["<=", "comparison", 1]] }
//
// The kind, "comparison", ties an edit to the mistakes that it mends. The cost, 1, puts it among the
// first to be tried. The comment on a rule gives one edit that it makes, as `before` → `after`.

import type { Line } from "./program.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A change to one line of a program. */
export interface Edit {
  line: number;
  /** The line's code, without its indentation. Null removes the line. */
  text: string | null;
  /** Whether it is a new line, which pushes the old one down. */
  adds?: boolean;
  /** The line whose indentation it has. */
  indentOf: number;
  kind: string;
  /** From about 1 for the most usual slips. */
  cost: number;
}

export type Option = [text: string, kind: string, cost: number];

export interface Rule {
  /** Tried at the start of each token. */
  at: RegExp;
  /** What could stand in the match's place. */
  options: (match: string[], words: Vocabulary, line: Line) => Option[];
}

/** An option for each text. */
export const each = (kind: string, cost: number, texts: string[]): Option[] =>
  texts.map((text) => [text, kind, cost]);
