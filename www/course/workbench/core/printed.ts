// Collects what the learner's code prints, in one block for each input that it was called with.

import { PROBLEM_NAMES } from "../../../shared/problem.ts";
import type { Problem } from "../../../types/element.d.ts";

/** Only this many blocks are shown at first. Later ones are kept, since `putFirst` may ask for one. */
const MOST_SHOWN = 15;

/** A block with no `input` holds what was printed while the code loaded. */
type Block = { text: string; input?: Problem };

const keyOf = (input?: Problem) => PROBLEM_NAMES.map((name) => input?.[name]).join();

export class Printed {
  source: string;
  /** The blocks to show, in order. */
  shown: Block[] = [];
  #blocks = new Map<string, Block>();

  /** @param source The learner's code that the output comes from. */
  constructor(source: string) {
    this.source = source;
  }

  add(text: string, input?: Problem) {
    let block = this.#blocks.get(keyOf(input));
    if (!block) {
      block = { text: "", input };
      this.#blocks.set(keyOf(input), block);
      if (this.shown.length < MOST_SHOWN) this.shown.push(block);
    }
    // A run calls some inputs twice, as two equal objects. Comparing by identity keeps only the first
    // call's output.
    if (block.input === input) block.text += text;
  }

  putFirst(input: Problem) {
    const block = this.#blocks.get(keyOf(input));
    if (block) this.shown = [block, ...this.shown.filter((other) => other !== block)];
  }
}
