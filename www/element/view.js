// The shadow tree: puts the parts together, and hands each the frame to show.

/** @import { Problem } from "../types/element.js" */
/** @import { Settings, Square, TextSource } from "./settings.js" */
/** @import { State } from "./state.js" */
/** @import { Timeline } from "./timeline.js" */
import { html, setText } from "../shared/dom.js";
import { handleKey } from "../shared/keys.js";
import { prefersStillness } from "../shared/motion.js";
import { Announcer } from "./announcer.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { Curve } from "./curve.js";
import { Fields } from "./fields.js";
import { FASTEST_UNBLENDED, FlashGuard } from "./flash-guard.js";
import { Inspector } from "./inspector.js";
import { Readout } from "./readout.js";
import { isOn, writeSquare } from "./settings.js";
import styles from "./styles.css" with { type: "text" };

/**
 * What the visitor can ask of the element.
 *
 * @typedef {object} Actions
 * @property {() => void} toggle
 * @property {(hops: number) => void} stepBy
 * @property {(hop: number) => void} seek
 * @property {(name: string, value: string | null) => void} set
 * @property {(problem: Problem) => void} edit
 * @property {() => void} redraw
 */

/**
 * @typedef {object} Frame
 * @property {Settings} settings
 * @property {Timeline} timeline
 * @property {number} hop
 * @property {number} furthest
 * @property {Float64Array} grid
 * @property {Float64Array} [previous] The grid a hop earlier.
 * @property {Square | null} selected
 * @property {boolean} playing
 * @property {boolean} editable
 * @property {boolean} rapid Hops come too quickly to be shown singly.
 * @property {boolean} underflow Survival is above 0, but too small for a double.
 */

const LARGEST_BOARD_WITH_FLIGHT = 12;
const LONGEST_FLIGHT_SECONDS = 0.5;

export class View {
  #error = html("p", { class: "error", part: "error", role: "alert", hidden: "" });
  #announcer = new Announcer();
  #readout = new Readout();
  /** @type {Frame | undefined} */
  #frame;
  /** How far the last hop has flown, from 0 to 1. */
  #flight = 1;
  #flightExpected = false;
  #actions;
  #guard;
  #board;
  #controls;
  #curve;
  #fields;
  #inspector;
  #layout;
  #shadow;

  /** @param {ShadowRoot} shadow @param {Actions} actions */
  constructor(shadow, actions) {
    this.#actions = actions;
    this.#guard = new FlashGuard(actions.redraw);
    this.#board = new Board(actions, (event) => handleKey(event, this.#boardKeys));
    this.#controls = new Controls(actions);
    this.#curve = new Curve(actions);
    this.#fields = new Fields(actions);
    this.#inspector = new Inspector({
      nudge: (down, across) => this.#nudge(down, across),
      startHere: () => this.#startHere(),
      close: () => {
        actions.set("selected", null);
        this.#board.focus();
      },
    });
    this.#layout = html(
      "div",
      { class: "layout" },
      html("div", { class: "top" }, this.#fields.root, this.#readout.root),
      this.#board.root,
      this.#controls.root,
      html(
        "div",
        { class: "side" },
        this.#inspector.root,
        this.#readout.ledger,
        this.#curve.root,
        this.#controls.options,
      ),
    );
    const pageKeys = { PageDown: () => actions.stepBy(1), PageUp: () => actions.stepBy(-1) };
    const keydown = (/** @type {KeyboardEvent} */ event) => handleKey(event, pageKeys);
    this.root = html(
      "div",
      { class: "frame", lang: "en", keydown },
      this.#error,
      this.#layout,
      this.#announcer.root,
    );

    if (!shadow.adoptedStyleSheets) shadow.append(html("style", {}, styles));
    shadow.append(this.root);
    this.#shadow = shadow;
  }

  /** A constructed sheet is allowed where a policy forbids style elements, but is lost on a move to another document. */
  #adoptStyles() {
    const { adoptedStyleSheets, ownerDocument } = this.#shadow;
    if (adoptedStyleSheets?.length !== 0 || !ownerDocument.defaultView) return;
    const sheet = new ownerDocument.defaultView.CSSStyleSheet();
    sheet.replaceSync(styles);
    this.#shadow.adoptedStyleSheets = [sheet];
  }

  /** For when a script sets the problem, even the same one. */
  dropBadTyping() {
    if (this.#fields.message) this.#fields.revert();
  }

  get inFlight() {
    return this.#flight < 1;
  }

  /** Lets the next render animate its hop, as a step does and a seek does not. */
  expectFlight() {
    this.#flightExpected = true;
  }

  /** @param {number} seconds */
  tick(seconds) {
    const frame = this.#frame;
    if (!frame || !this.inFlight) return;
    const duration = Math.min(
      LONGEST_FLIGHT_SECONDS,
      frame.playing ? 0.7 / frame.settings.speed : 1,
    );
    this.#flight = Math.min(1, this.#flight + seconds / duration);
    this.#board.render(frame, this.#flight);
  }

  disconnect() {
    this.#frame = undefined;
    this.#flight = 1;
    this.#board.disconnect();
    this.#fields.disconnect();
    this.#guard.reset();
  }

  /**
   * @param {object} element
   * @param {State} element.state
   * @param {Timeline | null} element.timeline Null when the solver could not start.
   * @param {TextSource} element.source
   * @param {boolean} element.playing
   * @param {boolean} element.onScreen
   * @param {string | null} element.error
   */
  render({ state, timeline, source, playing, onScreen, error }) {
    this.#adoptStyles();
    const editable = isOn(source("editable"));
    this.#fields.root.hidden = !editable;
    this.#fields.render(source);
    const besideField = editable && error !== null && this.#fields.message.includes(error);
    this.#error.hidden = !error || besideField;
    setText(this.#error, besideField ? "" : (error ?? ""));
    this.#layout.hidden = !timeline || !(state.accepted || editable);
    if (!timeline) return;

    const { settings, hop, furthest, selected } = state;
    const last = this.#frame;
    const { grid, previous } = timeline.grids(hop, settings.view);
    const changed = last !== undefined && last.grid !== grid;
    if (changed) this.#guard.noteChange();
    const rapid = playing && settings.speed > FASTEST_UNBLENDED ? true : this.#guard.rapid;
    if (changed) {
      const suits =
        settings.view === "position" && settings.n <= LARGEST_BOARD_WITH_FLIGHT && !rapid;
      const flies = this.#flightExpected && last.grid === previous && suits && onScreen;
      this.#flight = flies && !prefersStillness() ? 0 : 1;
    }
    this.#flightExpected = false;

    // A knight that can make one hop can always hop back, so its chance never truly reaches 0.
    const underflow = timeline.survival(hop) === 0 && timeline.survival(1) > 0;
    const frame = {
      settings,
      timeline,
      hop,
      furthest,
      grid,
      previous,
      selected,
      playing,
      editable,
      rapid,
      underflow,
    };
    this.#frame = frame;
    this.#board.render(frame, this.#flight);
    for (const part of [this.#controls, this.#readout, this.#curve, this.#inspector])
      part.render(frame);
    this.#announcer.render(frame, last);
  }

  #boardKeys = {
    ArrowLeft: () => this.#nudge(0, -1),
    ArrowRight: () => this.#nudge(0, 1),
    ArrowUp: () => this.#nudge(-1, 0),
    ArrowDown: () => this.#nudge(1, 0),
    Escape: () => this.#actions.set("selected", null),
    Enter: () => this.#startHere(),
    Home: () => this.#actions.seek(0),
    End: () => this.#actions.seek(this.#frame?.settings.k ?? 0),
    " ": () => this.#actions.toggle(),
  };

  /** With nothing selected, selects the start. @param {number} down @param {number} across */
  #nudge(down, across) {
    if (!this.#frame) return;
    const { selected, settings } = this.#frame;
    const within = (/** @type {number} */ line) => Math.max(0, Math.min(line, settings.n - 1));
    const next = selected && {
      row: within(selected.row + down),
      column: within(selected.column + across),
    };
    this.#actions.set("selected", writeSquare(next ?? settings));
  }

  #startHere() {
    const frame = this.#frame;
    if (!frame?.selected || !frame.editable) return;
    this.#fields.revert();
    this.#actions.edit({ ...frame.settings, ...frame.selected });
  }
}
