// The list of cases, each with its input, the answer, and what the solution gave.

import { html } from "lit-html";
import { caseRows } from "./answers.ts";
import { oldNote, type Shown, when } from "./panel.ts";

/** Each is a box of its own, or a line could break within 1e-9. */
const wordsOf = (text: string) => text.split(" ").map((word) => html`<span>${word}</span> `);

export function casesPanel({ workbench, has }: Shown) {
  const { lastRun, job } = workbench;
  const isOld = workbench.isOld(lastRun);
  const cases = lastRun?.trials ? caseRows(lastRun.trials) : [];
  const rows = cases.map(
    ({ cells, isBad }) =>
      html`<tr class=${isBad ? "bad" : ""}>${cells.map((text) => html`<td>${wordsOf(text)}</td>`)}</tr>`,
  );
  const key = html`<p class="fine">≈ is within a judge's tolerance and passes, but is not the answer.</p>`;
  return html`<details id="cases" part="cases" class=${isOld ? "old" : ""} open
    ?hidden=${!has("cases") || rows.length === 0 || job?.kind === "run"}>
    <summary>The cases</summary>
    ${oldNote(isOld)}
    <table>
      <thead><tr><th>n, k, row, column</th><th>expected</th><th>got</th></tr></thead>
      <tbody translate="no">${rows}</tbody>
    </table>
    ${when(
      cases.some(({ isClose }) => isClose),
      key,
    )}
  </details>`;
}
