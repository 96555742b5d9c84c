// The fields for n, k, row and column. An edit applies on Enter or on leaving the field, not while
// typing.

import { create, handleKey } from "../../shared/dom.ts";
import { PROBLEM_NAMES } from "../../shared/problem.ts";
import { Reader } from "../../shared/settings.ts";
import type { Frame } from "../frame/frame.ts";
import type { Actions } from "./actions.ts";
import { text } from "./labels.ts";

export class Fields {
  root: HTMLDivElement;
  #inputs = PROBLEM_NAMES.map((name) =>
    create("input", {
      name,
      inputmode: "numeric",
      enterkeyhint: "done",
      autocomplete: "off",
      "aria-describedby": "notice",
    }),
  );
  #isTyped = false;

  constructor({ type, edit }: Actions) {
    const typed = () => Object.fromEntries(this.#inputs.map(({ name, value }) => [name, value]));
    const apply = () => {
      const texts = typed();
      const problem = new Reader((name) => texts[name]).problem();
      if (problem) edit(problem);
      else type({ texts, refused: true });
    };
    const keys = { Enter: apply, Escape: () => type(null) };
    this.root = create(
      "div",
      {
        class: "fields",
        part: "fields",
        input: () => type({ texts: typed(), refused: false }),
        change: apply,
        // If the visitor types and then restores the original text, no `change` event fires.
        focusout: () => this.#isTyped && apply(),
        keydown: (event: KeyboardEvent) =>
          this.#isTyped && !event.isComposing && handleKey(event, keys),
      },
      ...this.#inputs.map((input) => create("label", {}, text(`${input.name}Field`), input)),
    );
  }

  render({ fields: { texts, refusals, typed } }: Frame) {
    this.#isTyped = typed;
    for (const [index, input] of this.#inputs.entries()) {
      if (input.value !== texts[index]) input.value = texts[index];
      input.setAttribute("aria-invalid", `${refusals.some(({ name }) => name === input.name)}`);
    }
  }
}
