// Plays a recorded run: its line, its variables, and its tables as boards.

import { Player } from "../../animation/player/player.ts";
import { Clock } from "../../shared/clock.ts";
import { fill, html, setText, withCode } from "../../shared/dom.ts";
import { ENGLISH_LABELS, Transport } from "../../shared/transport.ts";
import { figuresOf } from "./figures.ts";
import { Gallery } from "./gallery.ts";
import { Moment, type Trace } from "./moment.ts";
import { narrate } from "./narrate.ts";
import { study } from "./study.ts";

const SPEEDS = [2, 8, 40];

const button = (label: string, click: () => void, attributes?: Record<string, string>) =>
  html("button", { type: "button", click, ...attributes }, label);

export class TraceViewer {
  declare root: HTMLDivElement;
  #shown: { moment: Moment; lines: string[]; found: ReturnType<typeof study> } | undefined;
  #player = new Player(
    [0],
    () => this.#render(),
    () => false,
  );
  #clock = new Clock(
    () => this.#player.moving,
    (seconds) => this.#player.tick(seconds),
  );
  #nextWrite = button("Next write", () => this.#skipTo(this.#shown?.found.writes));
  #nextRepeat = button("Next repeat", () => this.#skipTo(this.#shown?.found.repeats));
  #toDivergence = button(
    "Go to where it first goes wrong",
    () => this.#goTo(this.#shown?.found.divergence?.position ?? 0),
    { class: "divergence" },
  );
  #count = html("span", { class: "count" });
  #line = html("code", { class: "current-line", translate: "no" });
  #sentence = html("p", { class: "sentence" });
  #variables = html("p", { class: "variables", translate: "no" });
  #gallery = new Gallery(
    () => this.#render(),
    (text) => this.#say(text),
  );
  #transport;
  #onLine;

  /** @param onLine Called with the line to light. */
  constructor(parent: HTMLElement, onLine: (line: number) => void) {
    this.#onLine = onLine;
    const speeds = SPEEDS.map((value) => html("option", { value }, `${value} steps/s`));
    const change = () => {
      this.#player.speed = Number(speed.value);
    };
    const speed = html("select", { "aria-label": "Speed", change }, ...speeds);
    speed.value = String(SPEEDS[1]);
    change();
    const player = this.#player;
    this.#transport = new Transport(
      {
        toggle: () => (player.playing ? player.pause() : player.play()),
        stepBy: (count) => player.stepBy(count),
        seek: (position) => this.#goTo(position),
      },
      speed,
    );
    const skips = [this.#nextWrite, this.#nextRepeat, this.#toDivergence];
    // Whatever can change its height comes last, so that no control moves under the pointer.
    this.root = html(
      "div",
      { class: "trace" },
      this.#transport.root,
      html("div", { class: "skips" }, ...skips, this.#count),
      this.#line,
      this.#sentence,
      this.#variables,
      this.#gallery.root,
    );
    parent.replaceChildren(this.root);
    this.#clock.watch(this.root);
  }

  /** The solver must have been started. */
  show(trace: Trace) {
    this.#player.pause();
    const found = study(trace);
    this.#shown = { moment: new Moment(trace), lines: trace.source.split("\n"), found };
    this.#toDivergence.hidden = !found.divergence;
    this.#nextWrite.hidden = found.writes.length === 0;
    setText(this.#nextWrite, found.shapes.recursions.size > 0 ? "Next result" : "Next write");
    this.#nextRepeat.hidden = found.repeats.length === 0;
    // It opens where it first goes wrong or broke, or else where there is first something to see.
    const firstTable = found.shapes.recursions.size > 0 ? 0 : (found.writes[0] ?? 0);
    const lines = trace.steps.map(({ line }) => line);
    this.#player.load(
      lines,
      found.divergence?.position ?? ("error" in trace.ending ? lines.length : firstTable),
    );
  }

  focus() {
    const first = this.#toDivergence.hidden ? this.#transport.play : this.#toDivergence;
    first.focus({ preventScroll: true });
  }

  /** Lets go of the window. It shows nothing more. */
  disconnect() {
    this.#shown = undefined;
    this.#clock.stop();
    this.#gallery.disconnect();
  }

  #goTo(position: number) {
    this.#player.stepBy(position - this.#player.position);
  }

  #skipTo(positions: number[] = []) {
    this.#goTo(positions.find((at) => at > this.#player.position) ?? this.#player.last);
  }

  #say(sentence: string) {
    // A live region would repeat what has not changed.
    if (this.#sentence.textContent !== sentence.replaceAll("`", ""))
      this.#sentence.replaceChildren(...withCode(sentence));
  }

  #render() {
    if (!this.#shown) return;
    const { position, last, playing, steps } = this.#player;
    const { lines, found } = this.#shown;
    const moment = this.#shown.moment.at(position);
    this.#shown.moment = moment;
    const divergence = found.divergence?.position === position ? found.divergence : undefined;
    const line = steps[position];

    this.#transport.render(this.#player, {
      ...ENGLISH_LABELS,
      place: `step ${position + 1}, line ${line}`,
    });
    setText(this.#count, `${position + 1} of ${last + 1}`);
    setText(this.#line, `Line ${line}: ${lines[line - 1]?.trim()}`);
    // Play would outrun a screen reader.
    fill(this.#sentence, { "aria-live": playing ? "off" : "polite" });
    this.#sentence.classList.toggle("flagged", Boolean(divergence));
    this.#say(divergence?.text ?? narrate(moment, found.shapes, found.answer));
    const listed = moment.variables.filter(
      ([, text, container = -1]) => text !== null && !found.shapes.tables[container],
    );
    this.#variables.replaceChildren(
      ...listed.map(([name, text]) => html("code", {}, `${name} = ${text}`)),
    );
    this.#gallery.render(figuresOf(moment, found.shapes, divergence?.cell));
    this.#onLine(line);
    this.#clock.update();
  }
}
