// Turns changes of state into events.

/** @import { State } from "./state.js" */
import { indexOf } from "../../shared/moves.js";
import { writeSquare } from "../../shared/settings.js";

/**
 * What the events tell of.
 *
 * @typedef {{ state: State, solverReady: boolean, error: string | null }} Facts
 */

/** @type {Record<string, (facts: Facts) => object>} */
const DETAILS = {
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
   * What each event last reported.
   *
   * @type {Record<string, string>}
   */
  #reported = {};
  /** @type {{ steps: object, position: number } | undefined} */
  #reportedStep;
  #read;
  #emit;

  /**
   * @param {() => Facts} read
   * @param {(type: string, detail: object) => void} emit
   */
  constructor(read, emit) {
    this.#read = read;
    this.#emit = emit;
    for (const [type, detailOf] of Object.entries(DETAILS))
      this.#reported[type] = JSON.stringify(detailOf(read()));
  }

  /** Sends an event for each thing that changed since it was last reported. */
  report() {
    // The facts are read anew for each, since a listener may change the element.
    for (const [type, detailOf] of Object.entries(DETAILS)) {
      const detail = detailOf(this.#read());
      const summary = JSON.stringify(detail);
      if (summary === this.#reported[type]) continue;
      this.#reported[type] = summary;
      this.#emit(type, detail);
    }
    this.#reportStep(this.#read());
  }

  /** @param {Facts} facts */
  #reportStep({ state, solverReady }) {
    const { settings, timeline, player } = state;
    if (settings.pace !== "square" || !solverReady || !state.hasBoard()) return;
    const { steps, position } = player;
    if (steps === this.#reportedStep?.steps && position === this.#reportedStep.position) return;
    this.#reportedStep = { steps, position };
    const { phase, hop, square } = state.step;
    const next = square && timeline.halfHop(hop, settings.view, indexOf(square, settings.n) + 1);
    this.#emit("stepchange", { phase, hop, square: writeSquare(square), next });
  }
}
