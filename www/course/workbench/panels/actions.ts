// The row under the editor: Run, Stop, and an input of the learner's own.

import { html, setText } from "../../../shared/dom.ts";
import { PROBLEM_NAMES } from "../../../shared/settings.ts";
import type { Bench } from "../core/bench.ts";

export class Actions {
  declare root: HTMLDivElement;
  #fields = PROBLEM_NAMES.map((name) =>
    html("input", { name, inputmode: "numeric", autocomplete: "off" }),
  );
  /** What the fields were last given. */
  #texts: Record<string, string> = {};
  #runText = html("span");
  #try = html("button", { id: "try" }, "Try it");
  #run;
  #stop;
  #watch;
  #form;

  constructor({
    run,
    stop,
    type,
    runInput,
  }: {
    run: () => void;
    stop: () => void;
    type: (texts: Record<string, string>) => void;
    runInput: (kind: "try" | "watch") => void;
  }) {
    const noteTexts = () =>
      type(Object.fromEntries(this.#fields.map(({ name, value }) => [name, value])));
    const runFields = (kind: "try" | "watch") => {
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
    const submit = (event: Event) => {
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

  render({ language, job, input }: Bench, has: (panel: string) => boolean) {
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
