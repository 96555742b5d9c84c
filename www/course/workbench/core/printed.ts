// What the learner's code printed, under the input that it was printed for.

import { sameProblem } from "../../../shared/problem.ts";
import type { Problem } from "../../../types/element.d.ts";

/** More inputs than this are kept, but shown only if one of them turns out to matter. */
const MOST_SHOWN = 15;

/** What was printed while the code loaded has no `input`. */
type Block = { text: string; input?: Problem };

export class Printed {
  source: string;
  /** In the order to show them. */
  shown: Block[] = [];
  #blocks: Block[] = [];

  /** @param source The code that prints. */
  constructor(source: string) {
    this.source = source;
  }

  add(text: string, input?: Problem) {
    let block = this.#blockFor(input);
    if (!block) {
      block = { text: "", input };
      this.#blocks.push(block);
      if (this.shown.length < MOST_SHOWN) this.shown.push(block);
    }
    // Some inputs are tried twice.
    if (block.input === input) block.text += text;
  }

  putFirst(input: Problem) {
    const block = this.#blockFor(input);
    if (block) this.shown = [block, ...this.shown.filter((other) => other !== block)];
  }

  #blockFor(input: Partial<Problem> = {}) {
    return this.#blocks.find((block) => sameProblem(block.input ?? {}, input));
  }
}
