// Offers back the drafts that something other than an edit has replaced.

import { html } from "lit-html";
import type { Workbench } from "../core/workbench.ts";
import { when } from "./panel.ts";

const DELETE = "Delete this draft from this browser?";

function labelOf(text: string, age: number) {
  const lines = text.trim().split("\n").length;
  return `${age === 0 ? "The latest" : `${age} before that`}: ${lines} line${lines > 1 ? "s" : ""}`;
}

const panelOf = ({ target }: Event) => (target as Element).closest("details") as HTMLDetailsElement;

export class Replaced {
  /** The draft that was picked from the menu. That holds until there is a newer `latest`. */
  #picked = { text: "", latest: "" };
  /** The draft whose Copy was last pressed, and what came of that. */
  #copied = { text: "", outcome: "" };
  #redraw;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  panel(workbench: Workbench) {
    const { replaced: drafts, hasEditor, unshownDraft } = workbench.draft;
    const { name } = workbench.language;
    const count = drafts.length;
    const [latest] = drafts;
    const isPicked = this.#picked.latest === latest && drafts.includes(this.#picked.text);
    const text = isPicked ? this.#picked.text : latest;
    const what = count > 1 ? `${count} ${name} drafts. They are` : `a ${name} draft. It is`;
    const options = drafts.map(
      (one, age) => html`<option .selected=${one === text}>${labelOf(one, age)}</option>`,
    );
    const pick = ({ target }: Event) => {
      this.#picked = { text: drafts[(target as HTMLSelectElement).selectedIndex], latest };
      this.#redraw();
    };
    const restore = (event: Event) => {
      // It would go on to offer the code that was there, as if nothing had happened.
      panelOf(event).open = false;
      workbench.changeDraft((draft) => draft.restore(text));
    };
    const discard = () => confirm(DELETE) && workbench.changeDraft((draft) => draft.discard(text));
    const copyLabel = this.#copied.text === text ? this.#copied.outcome : "Copy it";
    // A host's own editor would not hear of a restore.
    const takeBack = hasEditor
      ? html`<button id="restore-draft" @click=${restore}>Restore it</button>`
      : html`<button id="copy-draft" @click=${(event: Event) => this.#copy(text, panelOf(event))}>${copyLabel}</button>`;
    return html`<details id="replaced" part="replaced" class="notice" open ?hidden=${count === 0}>
      <summary><span role="status">${when(count, `Other code took the place of ${what} kept here.`)}</span></summary>
      <pre tabindex="0" translate="no" aria-label="The other draft">${text}</pre>
      <div class="toolbar">
        ${when(count > 1, html`<select aria-label="Which draft" @change=${pick}>${options}</select>`)}
        ${takeBack}
        ${when(text !== unshownDraft, html`<button id="discard-draft" class="quiet" @click=${discard}>Delete it…</button>`)}
      </div>
    </details>`;
  }

  async #copy(text: string, panel: Element) {
    try {
      await navigator.clipboard.writeText(text);
      this.#copied = { text, outcome: "Copied" };
    } catch {
      // A page without HTTPS, or a frame, may have no clipboard.
      getSelection()?.selectAllChildren(panel.querySelector("pre") as Element);
      this.#copied = { text, outcome: "Selected, for you to copy" };
    }
    this.#redraw();
  }
}
