// The search for a faulty line. It is a hint, so each step is asked for: the line, the change, the edit.

import { html, nothing } from "lit-html";
import { spellCount } from "../../check/trials/paths.ts";
import { describeInput } from "../../check/trials/wording.ts";
import { type Fix, type Kept, messageOf, type ResultOf } from "../core/result.ts";
import { type Shown, when } from "./panel.ts";

type Change = Fix["changes"][number];

function nameOf({ line, before }: Change, source: string) {
  if (before) return `an edit of line ${line}`;
  const isLast = line > source.trimEnd().split(/\r\n?|\n/).length;
  return `one more line ${isLast ? "at the end" : `above line ${line}`}`;
}

function describe({ workbench, has }: Shown, search: Kept<ResultOf<"find">>) {
  if (search.kind === "failure") return messageOf(search.report);
  const { fix, source, progress, timedOut } = search;
  if (fix) {
    const what = fix.changes.map((change) => nameOf(change, source)).join(", and ");
    if (!fix.solved && workbench.lastRun?.clues?.isOneHopOnly)
      return `A change that works for one hop: ${what}. With it, the stage “One hop” passes. More hops are still to be written.`;
    const outcome = fix.solved
      ? "every case passes"
      : "no answer that was tried is wrong, but its time multiplies with each hop";
    return `A change that works: ${what}. With it, ${outcome}.`;
  }
  const none = `${timedOut ? "Time ran out, and no" : "No"} line was found, among ${spellCount(progress.tried)} changes tried.`;
  const example = workbench.lastRun?.example;
  if (!example) return none;
  const against = has("boards") ? "the right calculation, under “Worked out”" : "a count by hand";
  return `${none} For ${describeInput(example)}, print each move that your code tries, and the numbers that it works out. Compare those with ${against}.`;
}

function showChange({ line, before, after }: Change, { changes }: Fix) {
  // Where only the indentation changes, the difference stays in sight.
  const margin = Math.min(...[before, after].filter(Boolean).map((text) => text.search(/\S/)));
  const removed = when(before, html`<del>${before.slice(margin)}</del>`);
  const added = when(after, html`<ins>${after.slice(margin)}</ins>`);
  const way = after.length > before.length ? "right" : "left";
  return html`${when(changes.length > 1, html`<p class="fine">${before ? "Line" : "Above line"} ${line}</p>`)}
    <pre tabindex="0" translate="no" aria-label="The change">${removed}${added}</pre>
    ${when(before.trim() === after.trim(), html`<p>Only its indentation changes: the line moves to the ${way}.</p>`)}`;
}

/** What the one button says and does now. */
function nextStep(
  { workbench, has }: Shown,
  isApplied: boolean,
): [string, (button: Element) => unknown] | undefined {
  const { job, lastSearch: search, fix } = workbench;
  // A host's own editor would not hear of an edit.
  const editTo = (label: string, code = "") =>
    has("editor") ? ([label, () => workbench.edit(code)] as [string, () => void]) : undefined;
  const find = () => job || workbench.findFix();
  const show = (button: Element) => {
    const panel = button.closest("#fault");
    workbench.showFix();
    requestAnimationFrame(() => panel?.scrollIntoView({ block: "nearest" }));
  };
  if (job?.kind === "find") return ["Stop", () => workbench.stop()];
  if (isApplied) return editTo("Undo", search?.source);
  if (search?.kind !== "find") return ["Find the faulty line", find];
  if (search.timedOut) return ["Keep looking", find];
  if (!fix) return undefined;
  return workbench.isFixShown ? editTo("Apply it", fix.code) : ["Show the change", show];
}

/** A page that only shows a judge's runs need not serve Python, unless it says where that is. */
const lacksPython = ({ workbench, has, python }: Shown) =>
  workbench.draft.language === "python" &&
  workbench.lastRun?.isFromJudge &&
  !python &&
  !has("editor", "input");

export function fixPanel(shown: Shown) {
  const { workbench, has } = shown;
  const { job, lastSearch, fix, draft } = workbench;
  const isSearching = job?.kind === "find";
  const isApplied = lastSearch?.kind === "find" && lastSearch.fix?.code === draft.code;
  const clues = workbench.current(workbench.lastRun)?.clues;
  // The starter has no line to mend. A script may have it searched all the same.
  const isStarter = draft.untouched && !lastSearch;
  const isOffered =
    (clues && !clues.isOnlySlow && !isStarter && !lacksPython(shown)) ||
    fix ||
    isApplied ||
    isSearching;
  if (!isOffered || !has("verdict") || job?.kind === "run") return nothing;

  const isTrying = isSearching && job.phase === "running";
  let sentence = lastSearch && !workbench.isOld(lastSearch) ? describe(shown, lastSearch) : "";
  if (isApplied) sentence = "The change is made. Run it to see.";
  if (isSearching) sentence = isTrying ? "Trying changes…" : "Starting…";
  const figures = isTrying ? `${spellCount(job.done)} so far` : "";
  const [label, act] = nextStep(shown, isApplied) ?? [];
  // A double click must not take two steps.
  const click = ({ detail, target }: MouseEvent) => detail < 2 && act?.(target as Element);
  return html`<div id="fault" part="fault" class=${sentence && "report"}>
    <p role="status" tabindex="-1">${sentence} <span aria-hidden="true">${figures}</span></p>
    ${
      fix &&
      when(
        workbench.isFixShown,
        fix.changes.map((change) => showChange(change, fix)),
      )
    }
    ${when(label, html`<div class="toolbar"><button id="find-fault" @click=${click}>${label}</button></div>`)}
  </div>`;
}
