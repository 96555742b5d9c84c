// Which part of the lesson explains each mistake.

import { html } from "../../../shared/dom.ts";

const RECURSION = {
  id: "recursion",
  title: "Recursion",
  mistakes: "endless-recursion zero-hops power-of-one-hop no-loop",
};
const FORWARD = { id: "forward", title: "Forward" };
/** A rung is a part of the lesson, and `id` is its place in the page. */
const RUNGS = [
  { id: "experiment", title: "The experiment", mistakes: "sampling" },
  {
    id: "one-hop",
    title: "One hop",
    mistakes:
      "wrong-moves bounds missing-edge-test negative-index legal-moves-only may-return paths-equally-likely not-divided wrong-divisor rounds-down",
  },
  RECURSION,
  { id: "memo", title: "A memo", mistakes: "memo-without-k stale-memo exponential" },
  {
    id: "table",
    title: "A table",
    mistakes: "starts-from-ones all-squares-summed index-out-of-range",
  },
  { id: "exact", title: "The exact way", mistakes: "integer-overflow" },
  { id: "statement", title: "The problem", mistakes: "argument-order" },
];

/**
 * @param mistake Its id.
 * @param lessonPage Empty where the lesson is on this page.
 * @param recursive A mistake with no rung of its own goes to that of the code's method.
 */
export function linkFor(mistake: string, lessonPage: string, recursive?: boolean) {
  const own = RUNGS.find(({ mistakes }) => mistakes.split(" ").includes(mistake));
  const { id, title } = own ?? (recursive ? RECURSION : FORWARD);
  const attributes = { href: `${lessonPage}#${id}`, target: lessonPage ? "_blank" : "_self" };
  return html("a", attributes, `Read “${title}”`);
}
