// The one place where the element says what is wrong.

/** @import { Frame } from "../frame.js" */
import { html, setText } from "../../shared/dom.js";
import { isOfProblem } from "../../shared/settings.js";

export class Notice {
  #error = html("p", { part: "error", role: "alert" });
  #remark = html("p");
  root = html("div", { class: "notice", id: "notice" }, this.#error, this.#remark);

  /**
   * @param {string | null} error
   * @param {Frame} [frame]
   */
  render(error, frame) {
    const [errors, remarks] = frame ? linesOf(frame) : [[`${error}`], []];
    for (const [node, lines] of /** @type {const} */ ([
      [this.#error, errors],
      [this.#remark, remarks],
    ])) {
      setText(node, lines.join("\n"));
      node.hidden = lines.length === 0;
    }
  }
}

/** @param {Frame} frame */
function linesOf({ fields, refusals, stale, panels, words, settings }) {
  // The fields speak for the problem, as they may hold something newer than the attributes.
  const faults = [...fields.refusals, ...refusals.filter((refusal) => !isOfProblem(refusal))];
  const errors = [...faults, words.refusal ?? []].flat();
  const remarks = [
    stale && fields.refusals.length === 0 ? "unapplied" : [],
    stale && !panels.includes("readout") ? "stale" : [],
  ].flat();
  return [
    errors.map((fault) => words.say(fault.reason, fault)),
    remarks.map((key) => words.say(key, settings)),
  ];
}
