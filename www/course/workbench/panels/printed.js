// Shows what the learner's code printed.

/** @import { Bench } from "../core/bench.js" */
import { html } from "../../../shared/dom.js";
import { oldNote } from "./old-note.js";

export class PrintedPanel {
  #oldNote = oldNote();
  #output = html("pre", { tabindex: 0, translate: "no" });
  /** A block only grows, so its title and length tell whether it has changed. */
  #drawn = "";
  /** @type {Bench["printed"] | undefined} */
  #drawnFrom;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.append(html("summary", {}, "Printed output"), this.#oldNote, this.#output);
  }

  /**
   * @param {Bench} bench
   * @param {boolean} wanted
   */
  render(bench, wanted) {
    const { printed } = bench;
    const old = printed.shown.length > 0 && bench.isOld(printed);
    this.root.hidden = !wanted || printed.shown.length === 0;
    this.#oldNote.hidden = !old;
    this.root.classList.toggle("old", old);
    const drawn = printed.shown.map(({ title, text }) => `${title} ${text.length}`).join();
    if (printed === this.#drawnFrom && drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.#drawnFrom = printed;
    this.#output.replaceChildren(
      ...printed.shown.map(({ title, text }) =>
        html("span", {}, title && html("i", {}, `${title}\n`), text),
      ),
    );
  }
}
