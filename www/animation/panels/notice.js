// The one place where the element says what is wrong.

/** @import { Frame } from "../frame/frame.js" */
/** @import { Fault } from "../words/words.js" */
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
    show(this.#error, frame ? errorsOf(frame) : [error]);
    show(this.#remark, frame ? remarksOf(frame) : []);
  }
}

/**
 * @param {HTMLElement} node
 * @param {(string | null)[]} lines
 */
function show(node, lines) {
  setText(node, lines.join("\n"));
  node.hidden = lines.length === 0;
}

/** @param {Frame} frame */
function errorsOf({ fields, refusals, words }) {
  // The fields speak for the problem, as they may hold something newer than the attributes.
  /** @type {Fault[]} */
  const faults = [...fields.refusals, ...refusals.filter((refusal) => !isOfProblem(refusal))];
  if (words.refusal) faults.push(words.refusal);
  return faults.map((fault) => words.say(fault.reason, fault));
}

/** @param {Frame} frame */
function remarksOf({ fields, stale, panels, words, settings }) {
  const keys = [];
  if (stale && fields.refusals.length === 0) keys.push("unapplied");
  // The readout says this itself.
  if (stale && !panels.includes("readout")) keys.push("stale");
  return keys.map((key) => words.say(key, settings));
}
