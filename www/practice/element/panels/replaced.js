// Offers back the drafts that something other than an edit has replaced.

/** @import { Bench } from "../../core/bench.js" */
import { html, setText } from "../../../shared/dom.js";

export class Replaced {
  /** @type {string[]} */
  #drafts = [];
  #sentence = html("span", { role: "status" });
  #menu = html("select", { "aria-label": "Which earlier draft", change: () => this.#show() });
  #text = html("pre", { tabindex: 0, translate: "no", "aria-label": "The earlier draft" });
  #copy = html("button", { type: "button", id: "copy-draft", click: () => this.#copyText() });
  #restore;

  /**
   * @param {Bench} bench
   * @param {() => void} onRestored
   */
  constructor(bench, onRestored) {
    /**
     * A double click must not act on the next draft too.
     *
     * @param {string} id
     * @param {string} label
     * @param {(text: string) => void} action
     */
    const button = (id, label, action) => {
      const click = (/** @type {MouseEvent} */ { detail }) => detail < 2 && action(this.#chosen);
      return html("button", { type: "button", id, click }, label);
    };
    this.#restore = button("restore-draft", "Restore it", (text) => {
      bench.changeDraft((draft) => draft.restore(text));
      onRestored();
    });
    const discard = button("discard-draft", "Delete it", (text) =>
      bench.changeDraft((draft) => draft.discard(text)),
    );
    this.root = html(
      "div",
      { id: "replaced", part: "replaced", class: "notice" },
      html(
        "div",
        { class: "toolbar" },
        this.#sentence,
        this.#menu,
        this.#restore,
        this.#copy,
        discard,
      ),
      this.#text,
    );
  }

  /** @param {Bench} bench */
  render({ draft: { replaced: drafts, hasEditor }, language }) {
    const count = drafts.length;
    this.root.hidden = count === 0;
    this.#menu.hidden = count < 2;
    // A host's own editor would not hear of a restore.
    this.#restore.hidden = !hasEditor;
    this.#copy.hidden = hasEditor;
    if (count === this.#drafts.length && drafts.every((text, at) => text === this.#drafts[at]))
      return;
    this.#drafts = drafts;
    const subject =
      count > 1
        ? `${count} earlier ${language.name} drafts are`
        : `An earlier ${language.name} draft is`;
    setText(this.#sentence, `${subject} kept.`);
    this.#menu.replaceChildren(
      ...drafts.map((_, at) => html("option", {}, at === 0 ? "The latest" : `${at} before that`)),
    );
    this.#show();
  }

  get #chosen() {
    return this.#drafts[this.#menu.selectedIndex] ?? "";
  }

  #show() {
    setText(this.#text, this.#chosen);
    setText(this.#copy, "Copy it");
  }

  async #copyText() {
    try {
      await navigator.clipboard.writeText(this.#chosen);
      setText(this.#copy, "Copied");
    } catch {
      // A page without HTTPS, or a frame, may have no clipboard.
      getSelection()?.selectAllChildren(this.#text);
      setText(this.#copy, "Selected, for you to copy");
    }
  }
}
