// The search for a faulty line. It is a hint, so each step is asked for: the line, the change, the edit.

import { html, nothing } from "lit-html";
import { type Fix, type JobResult, messageOf } from "../core/result.ts";
import { type Shown, when } from "./panel.ts";

const spell = (count: number) => count.toLocaleString("en");

const linesOf = (code: string) => code.split(/\r\n?|\n/);

function describe(search: JobResult) {
  const { report, fix, source = "", editsTried = 0, timedOut } = search;
  if (report) return messageOf(search);
  if (fix?.how === "added") {
    const isLast = fix.line > linesOf(source.trimEnd()).length;
    return `One more line, ${isLast ? "at the end" : `above line ${fix.line}`}, makes every case pass.`;
  }
  if (fix) return `One change on line ${fix.line} makes every case pass.`;
  const opening = timedOut ? "Time ran out, and no" : "No";
  return `${opening} line was found, among ${spell(editsTried)} one-line changes tried. That says nothing about your code.`;
}

function change({ line, code, how }: Fix, source: string) {
  const before = how === "added" ? "" : linesOf(source)[line - 1];
  const after = how === "removed" ? "" : linesOf(code)[line - 1];
  // Where only the indentation changes, the difference stays in sight.
  const margin = Math.min(...[before, after].filter(Boolean).map((text) => text.search(/\S/)));
  const removed = when(before, html`<del>${before.slice(margin)}</del>`);
  const added = when(after, html`<ins>${after.slice(margin)}</ins>`);
  const way = after.length > before.length ? "right" : "left";
  return html`<pre tabindex="0" translate="no" aria-label="The change">${removed}${added}</pre>
    ${when(before.trim() === after.trim(), html`<p>Only its indentation changes: the line moves to the ${way}.</p>`)}`;
}

/** What the one button says and does now. */
function nextStep(
  { bench, has }: Shown,
  isApplied: boolean,
): [string, (button: Element) => unknown] | undefined {
  const { job, lastSearch: search, fix } = bench;
  // A host's own editor would not hear of an edit.
  const editTo = (label: string, code = "") =>
    has("editor") ? ([label, () => bench.edit(code)] as [string, () => void]) : undefined;
  const find = () => job || bench.findFix();
  const show = (button: Element) => {
    const panel = button.closest("#fault");
    bench.showFix();
    requestAnimationFrame(() => panel?.scrollIntoView({ block: "nearest" }));
  };
  if (job?.kind === "find") return ["Stop", () => bench.stop()];
  if (isApplied) return editTo("Undo", search?.source);
  if (!search || search.report) return ["Find the faulty line", find];
  if (search.timedOut) return ["Keep looking", find];
  if (!fix) return undefined;
  return bench.isFixShown ? editTo("Apply it", fix.code) : ["Show the change", show];
}

export function fixPanel(shown: Shown) {
  const { bench, has } = shown;
  const { job, lastSearch, fix, draft } = bench;
  const isSearching = job?.kind === "find";
  const isApplied = lastSearch?.fix?.code === draft.code;
  const isOffered = bench.current(bench.lastRun)?.clues || isApplied || isSearching;
  if (!isOffered || !has("verdict") || job?.kind === "run") return nothing;

  const isTrying = isSearching && job.phase === "running";
  let sentence = lastSearch && !bench.isOld(lastSearch) ? describe(lastSearch) : "";
  if (isApplied) sentence = "The change is made. Run it to see.";
  if (isSearching) sentence = isTrying ? "Trying changes to one line…" : "Starting…";
  const figures = isTrying ? `${spell(job.done)} of ${spell(job.total)}` : "";
  const [label, act] = nextStep(shown, isApplied) ?? [];
  // A double click must not take two steps.
  const click = ({ detail, target }: MouseEvent) => detail < 2 && act?.(target as Element);
  return html`<div id="fault" part="fault" class=${sentence && "report"}>
    <p role="status" tabindex="-1">${sentence} <span aria-hidden="true">${figures}</span></p>
    ${fix && when(bench.isFixShown, change(fix, draft.code))}
    ${when(label, html`<div class="toolbar"><button id="find-fault" @click=${click}>${label}</button></div>`)}
  </div>`;
}
