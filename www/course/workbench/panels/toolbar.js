// The row above the editor: the language, the progress, and Reset.

/** @import { Bench } from "../core/bench.js" */
/** @import { Language } from "../languages/index.js" */
import { html, setText } from "../../../shared/dom.js";
import { LANGUAGES } from "../languages/index.js";
import { bytesOf } from "../sandbox/files.js";

const RESET = "Delete your drafts in every language, and your progress, from this browser?";

export class Toolbar {
  #badge = html("span", { class: "tag", id: "progress" });
  #note = html("p", { id: "language-note", class: "fine" });
  #menu;
  #reset;

  /**
   * @param {(language: Language) => void} choose
   * @param {() => void} reset
   */
  constructor(choose, reset) {
    this.#menu = html(
      "select",
      { id: "language", change: () => choose(/** @type {Language} */ (this.#menu.value)) },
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

  /**
   * @param {Bench} bench
   * @param {boolean} remember
   */
  render({ draft, language, job }, remember) {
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
