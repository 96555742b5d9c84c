// Shows what the learner's code printed.

import { html } from "lit-html";
import { oldNote, type Shown, when } from "./panel.ts";

export function printedPanel({ bench, has }: Shown) {
  const isOld = bench.isOld(bench.printed);
  const blocks = bench.printed.shown.map(
    ({ title, text }) => html`<span>${when(title, html`<i>${title}\n</i>`)}${text}</span>`,
  );
  return html`<details id="printed" part="printed" class=${isOld ? "old" : ""} open ?hidden=${!has("printed") || blocks.length === 0}>
    <summary>Printed output</summary>
    ${oldNote(isOld)}
    <pre tabindex="0" translate="no">${blocks}</pre>
  </details>`;
}
