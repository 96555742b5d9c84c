// Which part of the lesson explains each mistake.

import { html } from "../../../shared/dom.js";

const RUNGS = {
  experiment: ["The experiment", "sampling"],
  "one-hop": [
    "One hop",
    "wrong-moves bounds missing-edge-test negative-index legal-moves-only may-return paths-equally-likely not-divided wrong-divisor rounds-down",
  ],
  recursion: ["Recursion", "endless-recursion zero-hops power-of-one-hop no-loop"],
  memo: ["A memo", "memo-without-k stale-memo exponential"],
  table: ["A table", "starts-from-ones all-squares-summed index-out-of-range"],
  exact: ["The exact way", "integer-overflow"],
  statement: ["The problem", "argument-order"],
};

/**
 * @param {string} mistake Its id.
 * @param {string} lessonPage Empty where the lesson is on this page.
 * @param {boolean} [recursive] A mistake with no rung of its own goes to that of the code's method.
 */
export function linkFor(mistake, lessonPage, recursive) {
  const found = Object.entries(RUNGS).find(([, [, ids]]) => ids.split(" ").includes(mistake));
  const [id, [title]] =
    found ?? (recursive ? ["recursion", RUNGS.recursion] : ["forward", ["Forward"]]);
  const attributes = { href: `${lessonPage}#${id}`, target: lessonPage ? "_blank" : "_self" };
  return html("a", attributes, `Read “${title}”`);
}
