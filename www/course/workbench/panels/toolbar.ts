// The row above the editor: the language, the progress, and Reset.

import { html, setText } from "../../../shared/dom.ts";
import type { Bench } from "../core/bench.ts";
import { LANGUAGES, type Language } from "../languages/index.ts";
import { bytesOf } from "../sandbox/files.ts";

const RESET = "Delete your drafts in every language, and your progress, from this browser?";

export class Toolbar {
  declare root: HTMLDivElement;
  #badge = html("span", { class: "tag", id: "progress" });
  #note = html("p", { id: "language-note", class: "fine" });
  #menu;
  #reset;

  constructor(choose: (language: Language) => void, reset: () => void) {
    this.#menu = html(
      "select",
      { id: "language", change: () => choose(this.#menu.value as Language) },
      ...Object.entries(LANGUAGES).map(([value, { name }]) => html("option", { value }, name)),
    );
    this.#reset = html(
      "button",
      { type: "button", id: "reset", class: "quiet", click: () => confirm(RESET) && reset() },
      "Reset…",
    );
    this.root = html(
      "div",
      { class: "toolbar", part: "toolbar" },
      html("label", {}, "Language ", this.#menu),
      this.#badge,
      this.#note,
      this.#reset,
    );
  }

  render({ draft, language, job }: Bench, remember: boolean) {
    if (this.#menu.value !== draft.language) this.#menu.value = draft.language;
    this.#menu.disabled = job !== undefined;
    this.#reset.disabled = job !== undefined;
    this.#reset.hidden = !remember;
    const megabytes = "worker" in language ? Math.round(bytesOf(language.worker.files) / 1e6) : 0;
    const size = megabytes > 0 ? ` It is downloaded once (${megabytes} MB).` : "";
    setText(this.#note, language.note + size);
    this.#badge.hidden = !draft.progress;
    setText(this.#badge, draft.progress === "solved" ? "✓ Solved" : "Attempted");
  }
}
