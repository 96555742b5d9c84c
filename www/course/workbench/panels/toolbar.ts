// The row above the editor: the language, the progress, and Reset.

import { html } from "lit-html";
import { LANGUAGE_IDS } from "../../../shared/languages.ts";
import type { Language } from "../../../types/workbench.d.ts";
import { LANGUAGES } from "../languages/index.ts";
import { bytesOf } from "../sandbox/files.ts";
import { type Shown, when } from "./panel.ts";

const RESET = "Delete your drafts in every language, and your progress, from this browser?";

export function toolbarPanel(
  { workbench, has, remember }: Shown,
  choose: (language: Language) => void,
) {
  const { draft, language, job } = workbench;
  const megabytes = Math.round(bytesOf(language.worker?.files ?? []) / 1e6);
  const options = LANGUAGE_IDS.map(
    (id) =>
      html`<option value=${id} .selected=${id === draft.language}>${LANGUAGES[id].name}</option>`,
  );
  const change = ({ target }: Event) => choose((target as HTMLSelectElement).value as Language);
  const reset = () => confirm(RESET) && workbench.startOver((draft) => draft.reset());
  return html`<div class="toolbar" part="toolbar" ?hidden=${!has("editor")}>
    <label>Language <select id="language" ?disabled=${job} @change=${change}>${options}</select></label>
    <span id="progress" class="tag" ?hidden=${!draft.progress}>${draft.progress === "solved" ? "✓ Solved" : "Attempted"}</span>
    <p id="language-note" class="fine">${language.note}${when(megabytes, ` It is downloaded once (${megabytes} MB).`)}</p>
    <button id="reset" class="quiet" ?hidden=${!remember} ?disabled=${job} @click=${reset}>Reset…</button>
  </div>`;
}
