// The hop, the answer so far as a number and a bar, and a sentence on what has just happened.

import { html, setText } from "../../shared/dom.ts";
import { longSum } from "../frame/explain.ts";
import type { Frame } from "../frame/frame.ts";
import { endingOf, longestSentence, narrate } from "../frame/narrate.ts";
import { Bar } from "./bar.ts";
import { keepRoom, room, text } from "./labels.ts";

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

  render(frame: Frame) {
    setText(this.#hop, frame.words.say("hopCount", { hop: frame.hop, k: frame.settings.k }));
    setText(this.#ending, endingOf(frame));
    setText(this.#answer, frame.answer);
    this.#answer.classList.toggle("long", frame.answer.length > LONGEST_LARGE_ANSWER);
    this.#bar.render(frame);
    setText(this.#sentence, narrate(frame));
    const sum = frame.panels.includes("inspector") ? longSum(frame.words, USUAL_TERM) : "";
    keepRoom(this.#sentence, longestSentence(frame.words), sum);
  }
}
