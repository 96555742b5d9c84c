// The row under the editor: Run, Stop, and an input of the learner's own.

/** @import { Bench } from "../core/bench.js" */
import { html, setText } from "../../../shared/dom.js";
import { PROBLEM_NAMES } from "../../../shared/settings.js";

export class Actions {
  #fields = PROBLEM_NAMES.map((name) =>
    html("input", { name, inputmode: "numeric", autocomplete: "off" }),
  );
  /**
   * What the fields were last given.
   *
   * @type {Record<string, string>}
   */
  #texts = {};
  #runText = html("span");
  #try = html("button", { id: "try" }, "Try it");
  #run;
  #stop;
  #watch;
  #form;

  /**
   * @param {object} actions
   * @param {() => void} actions.run
   * @param {() => void} actions.stop
   * @param {(texts: Record<string, string>) => void} actions.type
   * @param {(kind: "try" | "watch") => void} actions.runInput
   */
  constructor({ run, stop, type, runInput }) {
    const noteTexts = () =>
      type(Object.fromEntries(this.#fields.map(({ name, value }) => [name, value])));
    /** @param {"try" | "watch"} kind */
    const runFields = (kind) => {
      // A script can fill a field without an event.
      if (this.#fields.some(({ name, value }) => value !== this.#texts[name])) noteTexts();
      runInput(kind);
    };
    this.#run = html(
      "button",
      { type: "button", id: "run", class: "primary", click: run },
      this.#runText,
    );
    this.#stop = html("button", { type: "button", id: "stop", click: stop }, "Stop");
    this.#watch = html(
      "button",
      { type: "button", id: "watch", click: () => runFields("watch") },
      "Watch it run",
    );
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      runFields("try");
    };
    this.#form = html(
      "form",
      {
        id: "own-input",
        part: "input",
        "aria-label": "An input of your own",
        input: noteTexts,
        submit,
      },
      ...this.#fields.map((field) => html("label", {}, `${field.name} `, field)),
      this.#try,
      this.#watch,
    );
    this.root = html("div", { class: "toolbar" }, this.#run, this.#stop, this.#form);
  }

  focus() {
    this.#run.focus();
  }

  /**
   * @param {Bench} bench
   * @param {(panel: string) => boolean} has
   */
  render({ language, job, input }, has) {
    const runsHere = "worker" in language;
    setText(this.#runText, runsHere ? "Run" : "Download to run");
    for (const button of [this.#run, this.#try, this.#watch])
      button.setAttribute("aria-disabled", `${job !== undefined}`);
    if (!job && this.#stop.matches(":focus")) this.focus();
    this.#run.hidden = !has("editor");
    this.#stop.hidden = !job || !runsHere || !["editor", "input", "verdict"].some(has);
    this.#form.hidden = !runsHere || !has("input");
    this.#watch.hidden = !("traces" in language) || !has("boards");
    for (const field of this.#fields) {
      const text = input.texts[field.name];
      if (input.texts !== this.#texts && field.value !== text) field.value = text;
      field.setAttribute("aria-invalid", `${input.refused.includes(field.name)}`);
    }
    this.#texts = input.texts;
  }
}
