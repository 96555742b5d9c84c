// What the call tree says.

/** @import { Node, Step } from "./tree-record.js" */
import { childrenOf } from "./tree-record.js";

/**
 * In lowest terms. Every chance here is a whole number over a power of two.
 *
 * @param {number} chance
 */
function fraction(chance) {
  let below = 1;
  while (!Number.isInteger(chance * below)) below *= 2;
  return below === 1 ? `${chance}` : `${chance * below}/${below}`;
}

/** @param {Node} node */
export const nameOf = ({ square, left }) =>
  `(${square.row},\u00a0${square.column}) with ${left} ${left === 1 ? "hop" : "hops"} left`;

/** @param {Node} node */
export const answerOf = ({ answer }) => (answer === undefined ? "?" : fraction(answer));

/** @param {Node} node */
export const fallenOf = ({ fallen }) => (fallen > 0 ? `${fallen} off` : "");

/** @param {Node} node */
export const labelOf = (node) =>
  `${nameOf(node)}: ${node.answer === undefined ? "no answer yet" : answerOf(node)}`;

/**
 * @param {Step} step
 * @param {boolean} withMemo
 * @param {Step} plainEnd The last step without a memo, which the savings are counted from.
 */
export function tellStep({ kind, node, nodes, calls }, withMemo, plainEnd) {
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

/**
 * @param {Node} node
 * @param {Node[]} nodes
 */
export function tellTwins(node, nodes) {
  const { length } = nodes.filter(({ state }) => state === node.state);
  const answer = node.answer === undefined ? "" : ` Its answer is ${answerOf(node)}.`;
  if (length === 1) return `${nameOf(node)} is in the tree once.${answer}`;
  const times = length === 2 ? "twice" : `${length} times`;
  return `${nameOf(node)} is in the tree ${times}, each one ringed.${answer}`;
}

/**
 * @param {Step} step
 * @param {Step} plainEnd
 */
export function tellCount({ kind, node, calls }, plainEnd) {
  if (kind !== "answer" || node.path !== "")
    return `${calls} ${calls === 1 ? "call" : "calls"} so far`;
  return calls === plainEnd.calls ? `${calls} calls` : `${calls} calls, not ${plainEnd.calls}`;
}
