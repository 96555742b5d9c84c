// The lesson's two figures as they first appear. So nothing moves when their script arrives, and
// the tree can be read or printed without it.

/** @import { Node } from "../../www/course/lesson/figures/tree-record.ts" */
import { CROWD, EXPERIMENT_INPUT, percent } from "../../www/course/lesson/figures/knights.ts";
import {
  childrenOf,
  recordCalls,
  TREE_INPUT,
} from "../../www/course/lesson/figures/tree-record.ts";
import {
  answerOf,
  describeCount,
  fallenOf,
  labelOf,
} from "../../www/course/lesson/figures/tree-words.ts";
import { knight_probability } from "../../www/solver/index.ts";

const [end] = recordCalls(TREE_INPUT, false).slice(-1);

/**
 * @param {Node} node
 * @param {Node} [parent]
 * @returns {string}
 */
function item(node, parent) {
  const children = childrenOf(node, end.nodes).map((child) => item(child, node));
  const kind = node.isRepeat && !parent?.isRepeat ? ' class="repeat"' : "";
  const place = `--row:${node.square.row};--column:${node.square.column};--left:${node.left}`;
  const button = `<button type="button" tabindex="-1" style="${place}" aria-label="${labelOf(node)}">${answerOf(node)}</button>`;
  const fallen = `<small>${fallenOf(node)}</small>`;
  const below = children.length > 0 ? `<ul>${children.join("")}</ul>` : "";
  return `<li data-path="${node.path}"${kind}>${button}${fallen}${below}</li>`;
}

export function treeMarkup() {
  const { k } = TREE_INPUT;
  const rows = Array.from({ length: k + 1 }, (_, hops) => k - hops).map(
    (left) => `<span style="--left:${left}">${left}${left === k ? " hops left" : ""}</span>`,
  );
  return `<div class="tree"><div aria-hidden="true">${rows.join("")}</div><ul aria-label="Calls">${item(end.node)}</ul></div>`;
}

export const treeCount = () => describeCount(end, end);

/** The chart runs from 0 to twice the exact chance, so the exact line is across its middle. */
export function chartMarkup() {
  const { n, k, row, column } = EXPERIMENT_INPUT;
  const exact = knight_probability(n, k, row, column);
  const all = CROWD.toLocaleString("en");
  return `<div class="chart" role="img" aria-label="The share that survives, as more knights are counted." data-exact="The exact chance is ${percent(exact)}.">
<b>Share that survives</b>
<div><span>${percent(2 * exact)}</span><span>exact ${percent(exact)}</span><span>0%</span></div>
<svg viewBox="0 ${1 - 2 * exact} ${CROWD} ${2 * exact}" preserveAspectRatio="none"><g class="lines"></g><path d="M0 ${1 - exact}H${CROWD}"/></svg>
<p><span>1</span> knights <span>${all}</span></p></div>`;
}
