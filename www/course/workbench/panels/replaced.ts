// Offers back the drafts that something other than an edit has replaced.

import { html, setText } from "../../../shared/dom.ts";
import type { Bench } from "../core/bench.ts";

const DELETE = "Delete this draft from this browser?";

function labelOf(text: string, age: number) {
  const lines = text.trim().split("\n").length;
  return `${age === 0 ? "The latest" : `${age} before that`}: ${lines} line${lines > 1 ? "s" : ""}`;
}

export class Replaced {
  #drafts: string[] = [];
  #sentence = html("span", { role: "status" });
  #menu = html("select", { "aria-label": "Which draft", change: () => this.render() });
  #text = html("pre", { tabindex: 0, translate: "no", "aria-label": "The other draft" });
  #copy = html("button", { type: "button", id: "copy-draft", click: () => this.#copyText() });
  #restore = html("button", { type: "button", id: "restore-draft" }, "Restore it");
  #discard = html("button", { type: "button", id: "discard-draft", class: "quiet" }, "Delete it…");
  root = html(
    "details",
    { id: "replaced", part: "replaced", class: "notice", open: "" },
    html("summary", {}, this.#sentence),
    this.#text,
    html("div", { class: "toolbar" }, this.#menu, this.#restore, this.#copy, this.#discard),
  );
  #bench;

  constructor(bench: Bench, onRestored: () => void) {
    this.#bench = bench;
    this.#restore.onclick = () => {
      // It would go on to offer the code that was there, as if nothing had happened.
      this.root.open = false;
      bench.changeDraft((draft) => draft.restore(this.#chosen));
      onRestored();
    };
    this.#discard.onclick = () =>
      confirm(DELETE) && bench.changeDraft((draft) => draft.discard(this.#chosen));
  }

  render() {
    const { draft, language } = this.#bench;
    const { replaced: drafts, hasEditor } = draft;
    const count = drafts.length;
    this.root.hidden = count === 0;
    this.#menu.hidden = count < 2;
    // A host's own editor would not hear of a restore.
    this.#restore.hidden = !hasEditor;
    this.#copy.hidden = hasEditor;
    if (count !== this.#drafts.length || drafts.some((text, at) => text !== this.#drafts[at])) {
      this.#drafts = drafts;
      const what =
        count > 1
          ? `${count} ${language.name} drafts. They are`
          : `a ${language.name} draft. It is`;
      setText(this.#sentence, `Other code took the place of ${what} kept here.`);
      this.#menu.replaceChildren(
        ...drafts.map((text, age) => html("option", {}, labelOf(text, age))),
      );
    }
    if (this.#text.textContent !== this.#chosen) setText(this.#copy, "Copy it");
    setText(this.#text, this.#chosen);
    this.#discard.hidden = this.#chosen === draft.unshown;
  }

  get #chosen() {
    return this.#drafts[this.#menu.selectedIndex] ?? "";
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
