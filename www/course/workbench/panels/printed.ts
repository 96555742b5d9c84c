// Shows what the learner's code printed.

import { html } from "../../../shared/dom.ts";
import type { Bench } from "../core/bench.ts";
import { oldNote } from "./old-note.ts";

export class PrintedPanel {
  declare root: HTMLElement;
  #oldNote = oldNote();
  #output = html("pre", { tabindex: 0, translate: "no" });
  /** A block only grows, so its title and length tell whether it has changed. */
  #drawn = "";
  #drawnFrom: Bench["printed"] | undefined;

  constructor(root: HTMLElement) {
    this.root = root;
    root.append(html("summary", {}, "Printed output"), this.#oldNote, this.#output);
  }

  render(bench: Bench, wanted: boolean) {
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
