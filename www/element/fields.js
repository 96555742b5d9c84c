// The fields for n, k, row and column.

/** @import { TextSource } from "./settings.js" */
/** @import { Actions } from "./view.js" */
import { html, setText } from "../shared/dom.js";
import { PROBLEM_NAMES, readProblem, textOf } from "./settings.js";

const LABELS = { n: "Size n", k: "Hops k", row: "Row", column: "Column" };
/** Long enough that 300 is not taken for 3 and then 30. */
const TYPING_PAUSE_MS = 500;

export class Fields {
  #inputs = PROBLEM_NAMES.map((name) =>
    html("input", {
      name,
      inputmode: "numeric",
      autocomplete: "off",
      "aria-describedby": "field-message",
    }),
  );
  #message = html("p", {
    id: "field-message",
    class: "error",
    part: "error",
    role: "alert",
    hidden: "",
  });
  /** The attributes as they were last copied into the fields. */
  #copied = "";
  #committing = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #actions;

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    const input = () => {
      this.disconnect();
      this.#timer = setTimeout(this.#commit, TYPING_PAUSE_MS);
    };
    const labels = PROBLEM_NAMES.map((name, index) =>
      html("label", {}, LABELS[name], this.#inputs[index]),
    );
    this.root = html(
      "div",
      { class: "fields", input, change: this.#commit },
      ...labels,
      this.#message,
    );
  }

  disconnect() {
    clearTimeout(this.#timer);
  }

  /** The messages beside the fields, a line each. */
  get message() {
    return this.#message.textContent;
  }

  /** @param {TextSource} source */
  render(source) {
    const texts = PROBLEM_NAMES.map((name) => textOf(source, name));
    const summary = JSON.stringify(texts);
    if (summary === this.#copied) return;
    this.#copied = summary;
    // What the visitor is typing stays as typed.
    if (this.#committing) return;
    for (const [index, input] of this.#inputs.entries()) input.value = texts[index];
    this.#check();
  }

  /** Forgets what was typed, so that the next render shows the attributes. */
  revert() {
    this.#copied = "";
  }

  #commit = () => {
    this.disconnect();
    const problem = this.#check();
    if (!problem) return;
    this.#committing = true;
    this.#actions.edit(problem);
    this.#committing = false;
  };

  #check() {
    const { problem, refusals } = readProblem(
      (name) => this.#inputs.find((input) => input.name === name)?.value ?? null,
    );
    for (const input of this.#inputs) {
      const refused = refusals.some(({ setting }) => setting === input.name);
      input.setAttribute("aria-invalid", `${refused}`);
    }
    this.#message.hidden = refusals.length === 0;
    setText(this.#message, refusals.map(({ message }) => message).join("\n"));
    return problem;
  }
}
