// Runs the lesson's recursion, and records each step of its tree of calls.
//
// One hop from the corner of 3×3 makes nine calls. Six fall off, and are only counted. The other
// three are nodes, and take four steps:
//
//   ask     node ""    (0, 0) with 1 hop left     1 call so far
//   base    node "5"   (1, 2) with none: 1        7 calls, since moves 0 to 4 fell off
//   base    node "7"   (2, 1) with none: 1        9 calls
//   answer  node ""    (1 + 1 + 6 × 0) ÷ 8        9 calls
//
// A node's `path` lists the moves that led to it, so it has one name with a memo and without.

import { hopsFrom, onBoard, type Square } from "../../../shared/moves.ts";
import type { Problem } from "../../../types/element.d.ts";

export interface Node {
  path: string;
  /** Hops. */
  left: number;
  square: Square;
  /** The same for all nodes that ask the same question. */
  state: string;
  /** Whether it has hops left, and its state has been answered before. */
  isRepeat: boolean;
  /** How many of its calls have fallen off so far. */
  fallen: number;
  answer?: number;
}

export interface Step {
  /** A recall takes its answer from the memo. */
  kind: "ask" | "base" | "recall" | "answer";
  node: Node;
  /** The tree as it is at this step, in the order of the calls. */
  nodes: Node[];
  /** How many have been made, those that fell off included. */
  calls: number;
}

/** Small enough to see whole on a phone, and deep enough for a repeat to have repeats below it. */
export const TREE_INPUT = { n: 3, k: 4, row: 0, column: 0 };

export function recordCalls({ n, k, row, column }: Problem, withMemo: boolean) {
  const steps: Step[] = [];
  const tree: Node[] = [];
  const answered = new Map<string, number>();
  let calls = 1;

  function note(kind: Step["kind"], node: Node, answer?: number) {
    node.answer = answer;
    const nodes = tree.map((one) => ({ ...one }));
    steps.push({ kind, node: nodes[tree.indexOf(node)], nodes, calls });
    return answer ?? 0;
  }

  function stay(left: number, square: Square, path: string): number {
    const state = [left, square.row, square.column].join();
    const node = { path, left, square, state, isRepeat: answered.has(state), fallen: 0 };
    tree.push(node);
    if (left === 0) return note("base", node, 1);
    if (withMemo && node.isRepeat) return note("recall", node, answered.get(state));
    note("ask", node);
    let total = 0;
    for (const [move, target] of hopsFrom(square).entries()) {
      calls++;
      if (onBoard(n, target.row, target.column)) total += stay(left - 1, target, path + move);
      else node.fallen++;
    }
    answered.set(state, total / 8);
    return note("answer", node, total / 8);
  }

  stay(k, { row, column }, "");
  return steps;
}

export const childrenOf = (parent: Node, nodes: Node[]) =>
  nodes.filter(({ path, left }) => left === parent.left - 1 && path.startsWith(parent.path));
