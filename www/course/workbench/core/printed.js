// What the learner's code printed, under the input that it was printed for.

/** @import { Problem } from "../../../types/element.js" */
import { describeInput } from "../../check/wording.js";

/** More inputs than this are kept, but shown only if one of them turns out to matter. */
const MOST_SHOWN = 15;

/**
 * `title` is "" for what was printed on loading.
 *
 * @typedef {{ title: string, text: string, input?: Problem }} Block
 */

export class Printed {
  /**
   * In the order to show them.
   *
   * @type {Block[]}
   */
  shown = [];
  /** @type {Map<string, Block>} */
  #blocks = new Map();

  /** @param {string} source The code that prints. */
  constructor(source) {
    this.source = source;
  }

  /**
   * @param {string} text
   * @param {Problem} [input]
   */
  add(text, input) {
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

  /** @param {Problem} input */
  putFirst(input) {
    const block = this.#blocks.get(describeInput(input));
    if (block) this.shown = [block, ...this.shown.filter((other) => other !== block)];
  }
}
