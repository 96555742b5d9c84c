// Plays the right calculation for the input that the report speaks of.

import { html, nothing, render } from "lit-html";
import { flightFrom, LARGEST_BOARD_WITH_FLIGHT } from "../../../animation/board/flight.ts";
import type { Mark } from "../../../animation/board/marks.ts";
import { ThemeProbe } from "../../../animation/board/theme.ts";
import { Player } from "../../../animation/player/player.ts";
import { Clock } from "../../../shared/clock.ts";
import { create, fill, prefersReducedMotion } from "../../../shared/dom.ts";
import { actionsOn, ENGLISH_LABELS, Transport } from "../../../shared/transport.ts";
import type { Problem } from "../../../types/element.d.ts";
import { MOST_HOPS_IN_PATHS } from "../../check/trials/paths.ts";
import { describeInput } from "../../check/trials/wording.ts";
import { CellBoard } from "../../trace/cell-board.ts";
import { type Calculation, calculate } from "./calculation.ts";

/** Slow enough to read a sentence. */
const HOPS_A_SECOND = 0.6;

export class Worked {
  readonly root = create("div");
  #shown: (Calculation & { input: Problem }) | undefined;
  #player = new Player<unknown[]>(
    [0],
    () => this.#render(),
    () => !prefersReducedMotion(),
  );
  #clock = new Clock(
    () => this.#player.moving,
    (seconds) => this.#player.tick(seconds),
  );
  #probe = new ThemeProbe(() => this.#render());
  #board = new CellBoard(() => this.#render());
  #place = create("span", { class: "fine" });
  #transport = new Transport(actionsOn(this.#player), this.#place);

  constructor() {
    this.#player.speed = HOPS_A_SECOND;
    this.#clock.watch(this.root);
  }

  /** It opens at the end, where the whole calculation can be read. */
  show(input: Problem | undefined) {
    if (input === this.#shown?.input) return;
    this.#shown = input && { input, ...calculate(input) };
    if (this.#shown) this.#player.load(this.#shown.hops, this.#shown.input.k);
  }

  /** Lets go of the window. It shows nothing more. */
  disconnect() {
    this.#shown = undefined;
    this.#clock.stop();
    for (const part of [this.#probe, this.#board]) part.disconnect();
  }

  #render() {
    if (!this.#shown) return;
    const { input, key, hops, ending } = this.#shown;
    const { n, k } = input;
    const { position: hop, progress } = this.#player;
    const place = `hop ${hop} of ${k}`;
    this.#place.textContent = place;
    this.#transport.render(this.#player, { ...ENGLISH_LABELS, place });
    // A long walk has too many sentences to list.
    const sentences = hops.map(({ sentence }, at) =>
      at === hop || k <= MOST_HOPS_IN_PATHS
        ? html`<li aria-current=${at === hop ? "step" : nothing}>${sentence}</li>`
        : nothing,
    );
    const canvas = fill(this.#board.canvas, { role: "img", "aria-label": hops[hop].sentence });
    render(
      html`<p class="title">The right calculation for ${describeInput(input)}.</p>
        <div class="gallery calculation">
          <figure>${canvas}<figcaption>${key}</figcaption>${this.#transport.root}</figure>
          <ol>${sentences}<li class="ending" ?hidden=${hop < k && k > MOST_HOPS_IN_PATHS}>${ending}</li></ol>
          ${this.#probe.root}
        </div>`,
      this.root,
    );

    const marks: Mark[] = [{ kind: "origin", at: input, caption: "start" }];
    const hasFlight = hop > 0 && n <= LARGEST_BOARD_WITH_FLIGHT;
    if (hasFlight) marks.unshift(...flightFrom(hops[hop - 1].grid, n, progress));
    // The paths are in the air until the hop ends.
    const cells =
      hasFlight && progress < 1 ? [] : [...hops[hop].grid].map((value) => value || undefined);
    this.#board.show({ side: n, cells, marks }, this.#probe.read());
    this.#clock.update();
  }
}
