// Turns changes of state into events.

import { emit } from "../../shared/dom.ts";
import { indexOf } from "../../shared/moves.ts";
import { writeSquare } from "../../shared/settings.ts";
import type { Phase } from "../../types/element.d.ts";
import type { State } from "./state.ts";

/** The parts of the element that its events report. */
type Facts = { state: State; solverReady: boolean; error: string | null };

const DETAILS: Record<string, (facts: Facts) => object> = {
  errorchange: ({ error }) => ({ error }),
  hopchange({ state, solverReady }) {
    // Only hop 0 can be answered without the solver.
    const hop = solverReady ? state.step.hop : 0;
    return { hop, survival: state.timeline.survival(hop) };
  },
  playchange: ({ state }) => ({ playing: state.player.playing }),
  selectedchange: ({ state }) => ({ selected: writeSquare(state.settings.selected) }),
};

export class Events {
  /**
   * The step that the last `stepchange` reported. It is undefined unless a board is shown square by
   * square.
   */
  step: { phase: Phase; square: string | null; steps: object; position: number } | undefined;
  /** The detail that each type of event last reported, as JSON. */
  #reported: Record<string, string> = {};
  #read;
  #element;

  constructor(element: HTMLElement, read: () => Facts) {
    this.#read = read;
    this.#element = element;
    for (const [type, detailOf] of Object.entries(DETAILS))
      this.#reported[type] = JSON.stringify(detailOf(read()));
  }

  /** Sends an event for each thing that changed since it was last reported. */
  report() {
    // The facts are read again for each event, because a listener may have changed the element.
    for (const [type, detailOf] of Object.entries(DETAILS)) {
      const detail = detailOf(this.#read());
      const summary = JSON.stringify(detail);
      if (summary === this.#reported[type]) continue;
      this.#reported[type] = summary;
      emit(this.#element, type, detail);
    }
    this.#reportStep(this.#read());
  }

  #reportStep({ state, solverReady }: Facts) {
    const { settings, timeline, player } = state;
    if (settings.pace !== "square" || !solverReady || !state.hasBoard()) {
      this.#element.removeAttribute("data-phase");
      this.step = undefined;
      return;
    }
    const { steps, position } = player;
    if (steps === this.step?.steps && position === this.step.position) return;
    const { phase, hop, square } = state.step;
    const next = square && timeline.halfHop(hop, settings.view, indexOf(square, settings.n) + 1);
    this.step = { phase, square: writeSquare(square), steps, position };
    this.#element.setAttribute("data-phase", phase);
    emit(this.#element, "stepchange", { phase, hop, square: this.step.square, next });
  }
}
