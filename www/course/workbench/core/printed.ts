// What the learner's code printed, under the input that it was printed for.

import type { Problem } from "../../../types/element.d.ts";
import { describeInput } from "../../check/trials/wording.ts";

/** More inputs than this are kept, but shown only if one of them turns out to matter. */
const MOST_SHOWN = 15;

/** `title` is "" for what was printed on loading. */
type Block = { title: string; text: string; input?: Problem };

export class Printed {
  source: string;
  /** In the order to show them. */
  shown: Block[] = [];
  #blocks = new Map<string, Block>();

  /** @param source The code that prints. */
  constructor(source: string) {
    this.source = source;
  }

  add(text: string, input?: Problem) {
    const title = input ? describeInput(input) : "";
    let block = this.#blocks.get(title);
    if (!block) {
      block = { title, text: "", input };
      this.#blocks.set(title, block);
      if (this.shown.length < MOST_SHOWN) this.shown.push(block);
    }
    // Some inputs are tried twice.
    if (block.input === input) block.text += text;
  }

  putFirst(input: Problem) {
    const block = this.#blocks.get(describeInput(input));
    if (block) this.shown = [block, ...this.shown.filter((other) => other !== block)];
  }
}
