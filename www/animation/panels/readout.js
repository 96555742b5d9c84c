// The hop, the answer so far as a number and a bar, and a sentence on what has just happened.

/** @import { Frame } from "../frame/frame.js" */
import { html, setText } from "../../shared/dom.js";
import { longSum } from "../frame/explain.js";
import { endingOf, longestSentence, narrate } from "../frame/narrate.js";
import { Bar } from "./bar.js";
import { keepRoom, room, text } from "./labels.js";

const LONGEST_LARGE_ANSWER = 11;
/** The room kept for a sum costs the board height, so a sum of longer terms is scrolled to. */
const USUAL_TERM = 0.001234;

export class Readout {
  #hop = html("b", { class: "hop" });
  /** Shown only while a sum is in the sentence's place. */
  #ending = html("span", { class: "ending" });
  #answer = html("strong");
  #bar = new Bar();
  #sentence = html("p", { class: "sentence" });
  root = html(
    "div",
    { class: "readout", part: "readout" },
    html("p", { class: "count" }, this.#hop, " ", this.#ending),
    " ",
    html("p", { class: "answer", dir: "auto" }, text("answer"), " ", this.#answer),
    " ",
    this.#bar.root,
    " ",
    room(this.#sentence),
  );

  /** @param {Frame} frame */
  render(frame) {
    setText(this.#hop, frame.words.say("hopCount", { hop: frame.hop, k: frame.settings.k }));
    setText(this.#ending, endingOf(frame, "hopCount"));
    setText(this.#answer, frame.answer);
    this.#answer.classList.toggle("long", frame.answer.length > LONGEST_LARGE_ANSWER);
    this.#bar.render(frame);
    setText(this.#sentence, narrate(frame));
    const sum = frame.panels.includes("inspector") ? longSum(frame.words, USUAL_TERM) : "";
    keepRoom(this.#sentence, longestSentence(frame.words), sum);
  }
}
