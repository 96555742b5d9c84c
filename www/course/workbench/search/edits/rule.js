// A rule offers replacements for a stretch of one line. This one turns `a < b` into `a <= b`:
//
//     { at: pattern`<`, options: () => [["<=", "comparison", 1]] }
//
// The kind, "comparison", ties an edit to the mistakes that it mends. The cost, 1, puts it among the
// first to be tried. The comment on a rule gives one edit that it makes, as `before` → `after`.

/** @import { Line } from "./program.js" */
/** @import { Vocabulary } from "./vocabulary.js" */

/** @typedef {[text: string, kind: string, cost: number]} Option */

/**
 * @typedef {object} Rule
 * @property {RegExp} at Tried at the start of each token.
 * @property {(match: string[], words: Vocabulary, line: Line) => Option[]} options What could stand in the match's place.
 */

/**
 * An option for each text.
 *
 * @param {string} kind
 * @param {number} cost
 * @param {string[]} texts
 * @returns {Option[]}
 */
export const each = (kind, cost, texts) => texts.map((text) => [text, kind, cost]);
