// Plays a recorded run: its line, its variables, and its tables as boards.

import { html, nothing, render } from "lit-html";
import { Player } from "../../animation/player/player.ts";
import { Clock } from "../../shared/clock.ts";
import { create } from "../../shared/dom.ts";
import { actionsOn, ENGLISH_LABELS, Transport } from "../../shared/transport.ts";
import { withCode } from "../../shared/with-code.ts";
import { figuresOf } from "./figures.ts";
import { Gallery } from "./gallery.ts";
import { Moment, type Trace } from "./moment.ts";
import { narrate } from "./narrate.ts";
import { study } from "./study.ts";

const SPEEDS = [2, 8, 40];

export class TraceViewer {
  readonly root = create("div", { class: "trace" });
  #shown: ({ moment: Moment } & ReturnType<typeof study>) | undefined;
  /** The value of a square that was clicked, which stands in for the sentence until the next step. */
  #picked = "";
  #player = new Player(
    [0],
    () => this.#pick(""),
    () => false,
  );
  #clock = new Clock(
    () => this.#player.moving,
    (seconds) => this.#player.tick(seconds),
  );
  #gallery = new Gallery(
    () => this.#render(),
    (text) => this.#pick(text),
  );
  #transport;
  #onLine;

  /** @param onLine Called with the line to light. */
  constructor(onLine: (line: number) => void) {
    this.#onLine = onLine;
    const player = this.#player;
    const change = () => {
      player.speed = Number(speed.value);
    };
    const speeds = SPEEDS.map((value) => create("option", { value }, `${value} steps/s`));
    const speed = create("select", { "aria-label": "Speed", change }, ...speeds);
    speed.value = String(SPEEDS[1]);
    change();
    this.#transport = new Transport(actionsOn(player), speed);
    this.#clock.watch(this.root);
  }

  /** The solver must have been started. */
  show(trace: Trace) {
    if (trace === this.#shown?.moment.trace) return;
    this.#player.pause();
    this.#shown = { moment: new Moment(trace), ...study(trace) };
    const { shapes, writes } = this.#shown;
    // It opens where it broke, or else where there is first something to see.
    const firstTable = shapes.recursions.size > 0 ? 0 : (writes[0] ?? 0);
    const lines = trace.steps.map(({ line }) => line);
    this.#player.load(lines, "error" in trace.ending ? lines.length : firstTable);
  }

  focus() {
    this.#transport.play.focus({ preventScroll: true });
  }

  /** Lets go of the window. It shows nothing more. */
  disconnect() {
    this.#shown = undefined;
    this.#clock.stop();
    this.#gallery.disconnect();
  }

  #pick(text: string) {
    this.#picked = text;
    this.#render();
  }

  #skipButton(label: string, positions: number[]) {
    const player = this.#player;
    const skip = () =>
      actionsOn(player).seek(positions.find((at) => at > player.position) ?? player.last);
    return positions.length > 0 ? html`<button @click=${skip}>${label}</button>` : nothing;
  }

  #render() {
    if (!this.#shown) return;
    const { position, last, playing, steps } = this.#player;
    const { shapes, writes, repeats, answer } = this.#shown;
    const moment = this.#shown.moment.at(position);
    this.#shown.moment = moment;
    const line = steps[position];
    const code = moment.trace.source.split("\n")[line - 1]?.trim();
    const sentence = this.#picked || narrate(moment, shapes, answer);
    // Play would outrun a screen reader.
    const live = playing ? "off" : "polite";
    const variables = moment.variables
      .filter(([, text, container = -1]) => text !== null && !shapes.tables[container])
      .map(([name, text]) => html`<code>${name} = ${text}</code>`);

    this.#transport.render(this.#player, {
      ...ENGLISH_LABELS,
      place: `step ${position + 1}, line ${line}`,
    });
    // Whatever can change its height comes last, so that no control moves under the pointer.
    render(
      html`${this.#transport.root}
        <div class="skips">
          ${this.#skipButton(shapes.recursions.size > 0 ? "Next result" : "Next write", writes)}
          ${this.#skipButton("Next repeat", repeats)}
          <span class="count">${position + 1} of ${last + 1}</span>
        </div>
        <code class="current-line" translate="no">Line ${line}: ${code}</code>
        <p class="sentence" aria-live=${live} aria-atomic="true">${withCode(sentence)}</p>
        <p class="variables" translate="no">${variables}</p>
        ${this.#gallery.root}`,
      this.root,
    );
    this.#gallery.render(figuresOf(moment, shapes));
    this.#onLine(line);
    this.#clock.update();
  }
}
