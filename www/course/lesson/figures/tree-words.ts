// What the call tree says.

import { childrenOf, type Node, type Step } from "./tree-record.ts";

/** In lowest terms. Every chance here is a whole number over a power of two. */
function fraction(chance: number) {
  let below = 1;
  while (!Number.isInteger(chance * below)) below *= 2;
  return below === 1 ? `${chance}` : `${chance * below}/${below}`;
}

export const nameOf = ({ square, left }: Node) =>
  `(${square.row},\u00a0${square.column}) with ${left} ${left === 1 ? "hop" : "hops"} left`;

export const answerOf = ({ answer }: Node) => (answer === undefined ? "?" : fraction(answer));

export const fallenOf = ({ fallen }: Node) => (fallen > 0 ? `${fallen} off` : "");

export const labelOf = (node: Node) =>
  `${nameOf(node)}: ${node.answer === undefined ? "no answer yet" : answerOf(node)}`;

/** @param plainEnd The last step without a memo, which the savings are counted from. */
export function describeStep(
  { kind, node, nodes, calls }: Step,
  withMemo: boolean,
  plainEnd: Step,
) {
  const name = nameOf(node);
  if (kind === "base")
    return `${name} is a base case. The knight has survived, so the answer is 1.`;
  if (kind === "ask") {
    if (node.isRepeat) return `${name} again. Its answer was not kept, so it makes 8 calls anew.`;
    return `${name}${withMemo ? " is not in the memo, so it" : ""} makes 8 calls, one for each move.`;
  }
  if (kind === "recall") {
    const spared = plainEnd.nodes.filter(({ path, left }) => left && path.startsWith(node.path));
    return `${name} is in the memo: ${answerOf(node)}. That saves ${8 * spared.length} calls.`;
  }
  const terms = [...childrenOf(node, nodes).map(answerOf), `${node.fallen}\u00a0×\u00a00`];
  const sum = `${name}:\n(${terms.join(" + ")}) ÷\u00a08\u00a0=\u00a0${answerOf(node)}.`;
  if (node.path !== "") return withMemo ? `${sum}\nThat goes in the memo.` : sum;
  return withMemo
    ? `${sum}\nThe memo saved ${plainEnd.calls - calls} calls.`
    : `${sum}\nThe shaded calls repeat earlier work.`;
}

export function describeTwins(node: Node, nodes: Node[]) {
  const { length } = nodes.filter(({ state }) => state === node.state);
  const answer = node.answer === undefined ? "" : ` Its answer is ${answerOf(node)}.`;
  if (length === 1) return `${nameOf(node)} is in the tree once.${answer}`;
  const times = length === 2 ? "twice" : `${length} times`;
  return `${nameOf(node)} is in the tree ${times}, each one ringed.${answer}`;
}

export function describeCount({ kind, node, calls }: Step, plainEnd: Step) {
  if (kind !== "answer" || node.path !== "")
    return `${calls} ${calls === 1 ? "call" : "calls"} so far`;
  return calls === plainEnd.calls ? `${calls} calls` : `${calls} calls, not ${plainEnd.calls}`;
}
