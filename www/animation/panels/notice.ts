// The one place where the element says what is wrong.

import { create, setText } from "../../shared/dom.ts";
import { isOfProblem } from "../../shared/settings.ts";
import type { Frame } from "../frame/frame.ts";
import type { Complaint } from "../words/words.ts";

export class Notice {
  #error = create("p", { part: "error", role: "alert" });
  #remark = create("p");
  root = create("div", { class: "notice", id: "notice" }, this.#error, this.#remark);

  render(error: string | null, frame?: Frame) {
    show(this.#error, frame ? errorsOf(frame) : [error]);
    show(this.#remark, frame ? remarksOf(frame) : []);
  }
}

function show(node: HTMLElement, lines: (string | null)[]) {
  setText(node, lines.join("\n"));
  node.hidden = lines.length === 0;
}

function errorsOf({ fields, refusals, words }: Frame) {
  // Errors in the problem come from the fields, because they may hold newer text than the attributes.
  const complaints: Complaint[] = [
    ...fields.refusals,
    ...refusals.filter((refusal) => !isOfProblem(refusal)),
  ];
  if (words.refusal) complaints.push(words.refusal);
  return complaints.map((complaint) => words.say(complaint.reason, complaint));
}

function remarksOf({ fields, stale, panels, words, settings }: Frame) {
  const keys = [];
  if (stale && fields.refusals.length === 0) keys.push("unapplied");
  // A readout shows the "stale" message itself, so the notice shows it only if there is no readout.
  if (stale && !panels.includes("readout")) keys.push("stale");
  return keys.map((key) => words.say(key, settings));
}
