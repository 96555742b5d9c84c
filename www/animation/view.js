// The shadow tree: makes the panels, and hands each the frame to show.

import { adoptStyles, arrowKeys, handleKey, html } from "../shared/dom.js";
import { nudged } from "../shared/moves.js";
import { writeSquare } from "../shared/settings.js";
import { Frame } from "./frame/frame.js";
import { sceneOf } from "./frame/scene.js";
import { Layout } from "./layout.js";
import { Announcer } from "./panels/announcer.js";
import { Boards } from "./panels/boards.js";
import { Controls } from "./panels/controls.js";
import { Curve } from "./panels/curve.js";
import { Fields } from "./panels/fields.js";
import { Inspector } from "./panels/inspector.js";
import { applyLabels } from "./panels/labels.js";
import { Ledger } from "./panels/ledger.js";
import { Legend } from "./panels/legend.js";
import { Notice } from "./panels/notice.js";
import { Options } from "./panels/options.js";
import { Readout } from "./panels/readout.js";
/** @import { Square } from "../shared/moves.js" */
/** @import { Problem } from "../types/element.js" */
/** @import { Draft, State } from "./state/state.js" */
/** @import { Words } from "./words/words.js" */
import { FASTEST_UNBLENDED, FlashGuard } from "./player/flash-guard.js";
import styles from "./styles.css" with { type: "text" };

/**
 * What the visitor can ask of the element.
 *
 * @typedef {object} Actions
 * @property {() => void} toggle
 * @property {(count: number) => void} stepBy
 * @property {(position: number) => void} seek
 * @property {(name: string, value: string | null) => void} set
 * @property {(square: Square | null, written?: boolean) => void} select
 * @property {(draft: Draft | null) => void} type
 * @property {(problem: Problem) => void} edit
 * @property {() => void} redraw
 */

/** Unless the host has chosen the panels, these wait behind the More button. */
const FOLDED = ["options", "ledger", "curve"];

export class View {
  #notice = new Notice();
  #announcer = new Announcer();
  #unfolded = false;
  /** @type {Frame | undefined} */
  #frame;
  /** @type {Words | undefined} */
  #words;
  #actions;
  #guard;
  #panels;
  #layout;
  #shadow;

  /**
   * @param {ShadowRoot} shadow
   * @param {Actions} actions
   */
  constructor(shadow, actions) {
    this.#shadow = shadow;
    this.#actions = actions;
    this.#guard = new FlashGuard(actions.redraw);
    this.#panels = {
      board: new Boards({
        pick: (square, written) => this.#pick(square, written),
        keys: (written) => this.#boardKeys(written),
        redraw: actions.redraw,
      }),
      legend: new Legend(),
      fields: new Fields(actions),
      readout: new Readout(),
      controls: new Controls(actions, () => this.#unfold()),
      options: new Options(actions),
      ledger: new Ledger(),
      curve: new Curve(actions),
      inspector: new Inspector({
        nudge: (down, across) => this.#nudge(down, across, this.#frame?.selection?.written),
        startHere: () => this.#startHere(),
        close: () => {
          actions.select(null);
          this.#panels.board.focus();
        },
      }),
    };
    this.#layout = new Layout(this.#panels, actions.redraw);
    const pageKeys = { PageDown: () => actions.stepBy(1), PageUp: () => actions.stepBy(-1) };
    const keydown = (/** @type {KeyboardEvent} */ event) => handleKey(event, pageKeys);
    this.root = html("div", { class: "frame", keydown }, this.#layout.root, this.#announcer.root);
    shadow.append(this.root);
  }

  disconnect() {
    this.#frame = undefined;
    this.#panels.board.disconnect();
    this.#layout.disconnect();
    this.#guard.reset();
  }

  /**
   * @param {State} state
   * @param {{ words: Words, editable: boolean, error: string | null, hasBoard: boolean }} surroundings
   */
  render(state, { words, editable, error, hasBoard }) {
    adoptStyles(this.#shadow, styles);
    if (words !== this.#words) applyLabels(this.root, words);
    this.#words = words;
    const last = this.#frame;
    const frame = hasBoard
      ? new Frame(state, { words, editable, rapid: this.#isRapid(state) })
      : undefined;
    this.#frame = frame;
    const layout = this.#layout;

    // Over the board a message moves nothing.
    const holder = frame?.panels.includes("board") ? layout.picture : this.root;
    if (this.#notice.root.parentNode !== holder) holder.append(this.#notice.root);
    this.#notice.render(error, frame);
    layout.root.hidden = !frame;
    if (!frame) return;

    const { panels, settings } = frame;
    const unfolded = this.#unfolded || settings.panels !== null;
    for (const [name, panel] of Object.entries(this.#panels)) {
      panel.root.hidden = !panels.includes(name) || (!unfolded && FOLDED.includes(name));
      panel.render(frame, unfolded);
    }
    layout.render(frame);
    const { board, legend, inspector } = this.#panels;
    layout.showCue();
    if (last && !last.selection && frame.selection) layout.reveal(inspector.sum);

    // The boards come last, since what they show depends on their size.
    const scene = sceneOf(frame, !board.root.hidden && board.isDense(settings.n));
    const theme = board.draw(frame, scene, layout.zoom);
    legend.describe(frame, scene, theme.palette.gradient);
    this.#announcer.render(frame, last);
  }

  /** @param {State} state */
  #isRapid({ settings, player, step }) {
    const { n, k, row, column, view, pace, speed } = settings;
    // A grid that is written and then swapped away has changed twice.
    this.#guard.note([n, k, row, column, view, step.hop, step.phase === "square"].join());
    return this.#guard.rapid || (player.playing && pace === "hop" && speed > FASTEST_UNBLENDED);
  }

  #unfold() {
    this.#unfolded = !this.#unfolded;
    this.#actions.redraw();
    queueMicrotask(() => this.#panels.options.root.scrollIntoView({ block: "nearest" }));
  }

  /**
   * A click on the selected square, or beside the board, clears the selection.
   *
   * @param {Square | null} square
   * @param {boolean} onSecondBoard
   */
  #pick(square, onSecondBoard) {
    // After the last hop nothing is being written.
    const written = onSecondBoard && this.#frame?.hop !== this.#frame?.settings.k;
    const selection = this.#frame?.selection;
    const again =
      selection?.written === written && writeSquare(selection.square) === writeSquare(square);
    // Where there is no room for both, the menus make way for the sum.
    if (this.#layout.cramped && square && !again) this.#unfolded = false;
    this.#actions.select(again ? null : square, written);
    this.#layout.reveal(this.#panels.inspector.sum);
  }

  /** @param {boolean} written Which board has the focus. */
  #boardKeys(written) {
    return {
      ...arrowKeys((down, across) => this.#nudge(down, across, written)),
      Escape: () => this.#actions.select(null),
      Enter: () => this.#startHere(),
      Home: () => this.#actions.seek(0),
      End: () => this.#actions.seek(Number.POSITIVE_INFINITY),
      " ": () => this.#actions.toggle(),
    };
  }

  /**
   * With nothing selected, selects the start.
   *
   * @param {number} down
   * @param {number} across
   * @param {boolean} [written]
   */
  #nudge(down, across, written) {
    if (!this.#frame) return;
    const { settings } = this.#frame;
    const { selected, n } = settings;
    this.#actions.select(selected ? nudged(selected, down, across, n) : settings, written);
  }

  #startHere() {
    const frame = this.#frame;
    if (frame?.editable && frame.settings.selected)
      this.#actions.edit({ ...frame.settings, ...frame.settings.selected });
  }
}
