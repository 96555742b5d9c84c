// A rule offers replacements for a stretch of one line. This one turns `a < b` into `a <= b`:
//
//     { at: pattern`<`, options: () => [["<=", "comparison", 1]] }
//
// The comment on each rule names the slip, and gives one edit that mends it, as `before` → `after`.
//
// The kind, here "comparison", ties an edit to the named mistakes that list it among their `cures`.
//
// The cost, here 1, says how unlikely the edit is to be the fix, and cheaper edits are tried first. Costs
// have no unit, and matter only in relation to each other. All the files in this folder use one scale:
//
//     under 1    The line is almost surely wrong, such as a move that no knight makes.
//     1 to 2     The commonest slips, such as `<=` for `<`, or `//` for `/`.
//     2 to 4     Plausible slips, such as a similar name, swapped arguments or a missing line.
//     over 4     Long shots, such as dropping a line, or any name in place of any other.
//
// A small difference, such as 2.1 against 2, only puts one edit behind a similar one. edits.ts then
// multiplies each cost by factors for the edit's context. The rules are tuned on the programs in
// tests/course/workbench/slips/tuning/.

import type { Line } from "./program.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A change to one line of a program. */
export interface Edit {
  /** The number of the line, counting from 1. */
  line: number;
  /** The line's new code, without its indentation. Null removes the line. */
  text: string | null;
  /** Whether the text is inserted as a new line, which pushes the old one down. */
  adds?: boolean;
  /** The number of the line whose indentation the new code copies. */
  indentOf: number;
  kind: string;
  /** How unlikely the edit is to be the fix, on the scale at the top of this file. */
  cost: number;
}

export type Option = [text: string, kind: string, cost: number];

export interface Rule {
  /** The pattern to replace. It is tried at the start of each token. */
  at: RegExp;
  /** Returns the texts that could replace the match, each with its kind and cost. */
  options: (match: string[], words: Vocabulary, line: Line) => Option[];
}

/** Makes an option of each text, all with the same kind and cost. */
export const each = (kind: string, cost: number, texts: string[]): Option[] =>
  texts.map((text) => [text, kind, cost]);
