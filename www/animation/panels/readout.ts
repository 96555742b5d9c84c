// The hop, the answer so far as a number and a bar, and a sentence on what has just happened.

import { create, setText } from "../../shared/dom.ts";
import { longSum } from "../frame/explain.ts";
import type { Frame } from "../frame/frame.ts";
import { describeSelected, endingOf, longestSentence, narrate } from "../frame/narrate.ts";
import { Bar } from "./bar.ts";
import { reserveSpace, room, text } from "./labels.ts";
import { key } from "./legend.ts";

/** An answer with more characters than this is shown in a smaller font. */
const LONGEST_LARGE_ANSWER = 11;
/**
 * A typical term, used to reserve space for a sum. Reserving for the longest terms would take height from
 * the board, so the visitor scrolls to see a longer sum.
 */
const USUAL_TERM = 0.001234;

export class Readout {
  #hop = create("b", { class: "hop" });
  /** The sentence that states the answer. It shows only while the inspector's sum replaces the narration. */
  #ending = create("span", { class: "ending" });
  /** The hint to select a square. It shows only if the layout has no room for the inspector's own hint. */
  #hint = create("span", { class: "hint", "data-text": "hint" });
  #selectedValue = create("span");
  #ringText = create("span");
  #ringKey = key("ring", this.#ringText);
  /** The selected square's value, which replaces the bar if there is no inspector panel. */
  #selected = create("p", { class: "balance selected" }, this.#selectedValue, this.#ringKey);
  #answer = create("strong");
  #bar = new Bar();
  #sentence = create("p", { class: "sentence" });
  root = create(
    "div",
    { class: "readout", part: "readout" },
    create("p", { class: "count" }, this.#hop, " ", this.#ending, this.#hint),
    " ",
    create("p", { class: "answer", dir: "auto" }, text("answer"), " ", this.#answer),
    " ",
    this.#bar.root,
    this.#selected,
    " ",
    room(this.#sentence),
  );

  render(frame: Frame) {
    const countAt = (hop: number) => frame.words.say("hopCount", { hop, k: frame.settings.k });
    setText(this.#hop, countAt(frame.hop));
    this.#hop.dataset.longest = countAt(frame.settings.k);
    setText(this.#ending, endingOf(frame));
    setText(this.#answer, frame.answer);
    this.#answer.classList.toggle("long", frame.answer.length > LONGEST_LARGE_ANSWER);
    this.#bar.render(frame);
    this.#renderSelected(frame);
    setText(this.#sentence, narrate(frame));
    const sum = frame.panels.includes("inspector") ? longSum(frame.words, USUAL_TERM) : "";
    reserveSpace(this.#sentence, longestSentence(frame.words), sum);
  }

  #renderSelected(frame: Frame) {
    const { panels, words } = frame;
    const selection = panels.includes("inspector") || frame.stale ? null : frame.selection;
    this.#bar.root.hidden = Boolean(selection);
    this.#selected.hidden = !selection;
    if (!selection) return;
    setText(this.#selectedValue, describeSelected(frame, selection));
    setText(this.#ringText, words.say("ringKey", { hop: selection.hop - 1 }));
    const hasRings = panels.includes("board") && selection.terms.length > 0;
    this.#ringKey.hidden = !hasRings || panels.includes("legend");
  }
}
