// The search for a faulty line. It is a hint, so each step is asked for: the line, the change, the edit.

import { html, setText } from "../../../shared/dom.ts";
import type { Bench } from "../core/bench.ts";

const spell = (count: number) => count.toLocaleString("en");

const linesOf = (code: string) => code.split(/\r\n?|\n/);

function describe({ fault, source, tried, timedOut, failure }: NonNullable<Bench["search"]>) {
  if (failure) return failure;
  if (fault?.how === "added") {
    const isLast = fault.line > linesOf(source.trimEnd()).length;
    return `One more line, ${isLast ? "at the end" : `above line ${fault.line}`}, makes every case pass.`;
  }
  if (fault) return `One change on line ${fault.line} makes every case pass.`;
  const when = timedOut ? "Time ran out, and no" : "No";
  return `${when} line was found, among ${spell(tried)} one-line changes tried. That says nothing about your code.`;
}

export class FaultPanel {
  #sentence = html("span");
  #figures = html("span", { "aria-hidden": "true" });
  #status = html("p", { role: "status" }, this.#sentence, " ", this.#figures);
  #before = html("del");
  #after = html("ins");
  #change = html(
    "pre",
    { tabindex: 0, translate: "no", "aria-label": "The change" },
    this.#before,
    this.#after,
  );
  #indentation = html("p");
  /** What the one button does now. */
  #next: () => void = () => {};
  // It stays in place so that it keeps the focus. A double click must not take two steps.
  #button = html("button", {
    type: "button",
    id: "find-fault",
    click: ({ detail }: MouseEvent) => detail < 2 && this.#next(),
  });
  #watch;
  #root;
  #bench;

  constructor(root: HTMLElement, bench: Bench, watch: () => void) {
    this.#root = root;
    this.#bench = bench;
    this.#watch = html(
      "button",
      { type: "button", id: "watch-fault", click: watch },
      "Watch where it first goes wrong",
    );
    root.append(
      this.#status,
      this.#change,
      this.#indentation,
      html("div", { class: "toolbar" }, this.#button, this.#watch),
    );
  }

  render(has: (panel: string) => boolean) {
    const bench = this.#bench;
    const { job, search, fault, verdict, draft } = bench;
    const isSearching = job?.kind === "find";
    const isApplied = search?.fault?.code === draft.code;
    const current = bench.isOld(search) ? undefined : search;
    this.#root.hidden =
      !has("verdict") || job?.kind === "run" || !(bench.clues || isApplied || isSearching);
    if (this.#root.hidden) return;

    const { phase, done, total } = job?.progress ?? {};
    let sentence = current ? describe(current) : "";
    if (isApplied) sentence = "The change is made. Run it to see.";
    if (isSearching) sentence = phase === "running" ? "Trying changes to one line…" : "Starting…";
    setText(this.#sentence, sentence);
    setText(
      this.#figures,
      isSearching && phase === "running" ? `${spell(done ?? 0)} of ${spell(total ?? 0)}` : "",
    );
    this.#root.classList.toggle("report", sentence !== "");

    const [label, next] = this.#nextStep(isApplied, has("editor"));
    setText(this.#button, label);
    this.#next = next ?? (() => {});
    this.#watch.hidden =
      !fault || !verdict?.suggestion || !("traces" in bench.language) || !has("boards");
    // With nothing left to press, the focus goes to what there is to read.
    const wasFocused = this.#button.matches(":focus");
    this.#button.hidden = !next;
    this.#change.hidden = !fault || !search?.isRevealed;
    this.#indentation.hidden = true;
    this.#status.tabIndex = -1;
    if (wasFocused && !next) this.#status.focus({ preventScroll: true });
    if (!fault) return;

    const [before, after] = [draft.code, fault.code].map(
      (code) => linesOf(code)[fault.line - 1] ?? "",
    );
    const texts = [fault.how === "added" ? "" : before, fault.how === "removed" ? "" : after];
    // Where only the indentation changes, the difference stays in sight.
    const margin = Math.min(...texts.filter(Boolean).map((text) => text.search(/\S/)));
    for (const [index, node] of [this.#before, this.#after].entries()) {
      setText(node, texts[index].slice(margin));
      node.hidden = !texts[index];
    }
    this.#indentation.hidden = this.#change.hidden || texts[0].trim() !== texts[1].trim();
    const way = after.length > before.length ? "right" : "left";
    setText(this.#indentation, `Only its indentation changes: the line moves to the ${way}.`);
  }

  #reveal() {
    this.#bench.revealChange();
    requestAnimationFrame(() => this.#root.scrollIntoView({ block: "nearest" }));
  }

  /** @param mayEdit A host's own editor would not hear of an edit. */
  #nextStep(isApplied: boolean, mayEdit: boolean): [label: string, action?: () => void] {
    const bench = this.#bench;
    const { job, search, fault } = bench;
    if (job?.kind === "find") return ["Stop", () => bench.stop()];
    if (search && isApplied) return mayEdit ? ["Undo", () => bench.edit(search.source)] : [""];
    const find = () => job || bench.findFault();
    if (!search || search.failure) return ["Find the faulty line", find];
    if (search.timedOut) return ["Keep looking", find];
    if (!fault) return [""];
    if (!search.isRevealed) return ["Show the change", () => this.#reveal()];
    return mayEdit ? ["Apply it", () => bench.edit(fault.code)] : [""];
  }
}
