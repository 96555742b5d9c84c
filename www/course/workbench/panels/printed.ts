// Shows what the learner's code printed.

import { html } from "lit-html";
import { describeInput } from "../../check/trials/wording.ts";
import { oldNote, type Shown } from "./panel.ts";

export function printedPanel({ workbench, has }: Shown) {
  const isOld = workbench.isOld(workbench.printed);
  const blocks = workbench.printed.shown.map(
    ({ input, text }) =>
      html`<span>${input && html`<i>${describeInput(input)}\n</i>`}${text}</span>`,
  );
  return html`<details id="printed" part="printed" class=${isOld ? "old" : ""} open ?hidden=${!has("printed") || blocks.length === 0}>
    <summary>Printed output</summary>
    ${oldNote(isOld)}
    <pre tabindex="0" translate="no">${blocks}</pre>
  </details>`;
}
