// Builds the element's shadow tree. On each render it makes a `Frame` and passes it to every panel.

import { adoptStyles, arrowKeys, create, handleKey } from "../shared/dom.ts";
import { nudged, type Square } from "../shared/moves.ts";
import { writeSquare } from "../shared/settings.ts";
import { Frame } from "./frame/frame.ts";
import { sceneOf } from "./frame/scene.ts";
import { Layout } from "./layout.ts";
import type { Actions } from "./panels/actions.ts";
import { Announcer } from "./panels/announcer.ts";
import { Boards } from "./panels/boards.ts";
import { Controls } from "./panels/controls.ts";
import { Curve } from "./panels/curve.ts";
import { Fields } from "./panels/fields.ts";
import { Inspector } from "./panels/inspector.ts";
import { applyLabels } from "./panels/labels.ts";
import { Ledger } from "./panels/ledger.ts";
import { Legend } from "./panels/legend.ts";
import { Notice } from "./panels/notice.ts";
import { Options } from "./panels/options.ts";
import { Readout } from "./panels/readout.ts";
import { FASTEST_UNBLENDED, FlashGuard } from "./player/flash-guard.ts";
import type { State } from "./state/state.ts";
import styles from "./styles.css" with { type: "text" };
import type { Words } from "./words/words.ts";

/** These panels are hidden until More is pressed, unless the host has set the `panels` attribute. */
const FOLDED_PANELS = ["options", "ledger", "curve"];

export class View {
  root: HTMLDivElement;
  #notice = new Notice();
  #announcer = new Announcer();
  #frame: Frame | undefined;
  #words: Words | undefined;
  #actions;
  #flashGuard;
  #panels;
  #layout;
  #shadow;

  constructor(shadow: ShadowRoot, actions: Actions) {
    this.#shadow = shadow;
    this.#actions = actions;
    this.#flashGuard = new FlashGuard(actions.redraw);
    this.#panels = {
      board: new Boards({
        pick: (square, written) => this.#pick(square, written),
        keys: (written) => this.#boardKeys(written),
        redraw: actions.redraw,
      }),
      legend: new Legend(),
      fields: new Fields(actions),
      readout: new Readout(),
      controls: new Controls(actions, (unfolded) => this.#unfold(unfolded)),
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
    const keydown = (event: KeyboardEvent) => handleKey(event, pageKeys);
    this.root = create("div", { class: "frame", keydown }, this.#layout.root, this.#announcer.root);
    shadow.append(this.root);
  }

  disconnect() {
    this.#frame = undefined;
    this.#panels.board.disconnect();
    this.#layout.disconnect();
    this.#flashGuard.reset();
  }

  render(
    state: State,
    {
      words,
      editable,
      error,
      hasBoard,
    }: { words: Words; editable: boolean; error: string | null; hasBoard: boolean },
  ) {
    adoptStyles(this.#shadow, styles);
    if (words !== this.#words) applyLabels(this.root, words);
    this.#words = words;
    const last = this.#frame;
    const frame = hasBoard
      ? new Frame(state, { words, editable, rapid: this.#isRapid(state) })
      : undefined;
    this.#frame = frame;
    const layout = this.#layout;

    // If there is a board, the notice is laid over it, so that showing a message does not shift the
    // layout.
    const holder = frame?.panels.includes("board") ? layout.picture : this.root;
    if (this.#notice.root.parentNode !== holder) holder.append(this.#notice.root);
    this.#notice.render(error, frame);
    layout.root.hidden = !frame;
    if (!frame) return;

    const { panels, settings } = frame;
    const unfolded = state.isOn("more") || settings.panels !== null;
    for (const [name, panel] of Object.entries(this.#panels)) {
      panel.root.hidden = !panels.includes(name) || (!unfolded && FOLDED_PANELS.includes(name));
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

  #isRapid({ settings, player, step }: State) {
    const { n, k, row, column, view, pace, speed } = settings;
    // Square by square, the picture changes twice in a hop: when writing starts, and when the grids swap.
    // The key includes the phase so that the guard counts both.
    this.#flashGuard.note([n, k, row, column, view, step.hop, step.phase === "square"].join());
    return (
      this.#flashGuard.rapid || (player.playing && pace === "hop" && speed > FASTEST_UNBLENDED)
    );
  }

  #unfold(unfolded: boolean) {
    this.#actions.set("more", String(unfolded));
    this.#panels.options.root.scrollIntoView({ block: "nearest" });
  }

  /** A click on the selected square, or beside the board, clears the selection. */
  #pick(square: Square | null, onSecondBoard: boolean) {
    // After the last hop nothing is being written.
    const written = onSecondBoard && this.#frame?.hop !== this.#frame?.settings.k;
    const selection = this.#frame?.selection;
    const again =
      selection?.written === written && writeSquare(selection.square) === writeSquare(square);
    // If the menus and the selected square's sum do not both fit, the menus are folded away.
    if (this.#layout.cramped && square && !again) this.#actions.set("more", "false");
    this.#actions.select(again ? null : square, written);
    this.#layout.reveal(this.#panels.inspector.sum);
  }

  /**
   * Returns the key handlers for a board.
   * @param written Whether the board is the second one, which shows the grid being written.
   */
  #boardKeys(written: boolean) {
    // A key gets no handler while it would do nothing, so that Escape can still close a host's dialog.
    const { selection, editable } = this.#frame ?? {};
    return {
      ...arrowKeys((down, across) => this.#nudge(down, across, written)),
      ...(selection && { Escape: () => this.#actions.select(null) }),
      ...(selection && editable && { Enter: () => this.#startHere() }),
      Home: () => this.#actions.seek(0),
      End: () => this.#actions.seek(Number.POSITIVE_INFINITY),
      " ": () => this.#actions.toggle(),
    };
  }

  /** Moves the selection by one square. If nothing is selected, selects the start square instead. */
  #nudge(down: number, across: number, written?: boolean) {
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
