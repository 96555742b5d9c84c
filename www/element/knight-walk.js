// The element as scripts see it: attributes, properties, methods and events.

import { prefersStillness } from "../shared/motion.js";
/** @import { Problem } from "../types/element.js" */
import { init } from "../solver/index.js";
import { afterTask } from "./after-task.js";
import { Clock } from "./clock.js";
import { reflectAttributes, toText } from "./reflect.js";
import {
  ATTRIBUTE_NAMES,
  DEFAULTS,
  isOn,
  PROBLEM_NAMES,
  sameProblem,
  writeSquare,
} from "./settings.js";
import { State } from "./state.js";
import { Timeline } from "./timeline.js";
import { View } from "./view.js";

/** Play answers a press sooner than a whole interval later. */
const HEAD_START = 0.75;
/** jsdom has no layout. There the element keeps its state and events, and draws nothing. */
const CAN_DRAW = "ResizeObserver" in globalThis;

export class KnightWalkElement extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = ATTRIBUTE_NAMES;

  #state = new State();
  #timeline = new Timeline(DEFAULTS);
  #playing = false;
  /** The part of a hop that has passed since the last one. */
  #due = 0;
  #wantsAutoplay = false;
  #solverReady = false;
  /** @type {string | null} */
  #solverError = null;
  #updateQueued = false;
  /** Resolves when this task's changes have been judged. @type {Promise<void> | undefined} */
  #judgement;
  /** @param {string} name */
  #source = (name) => this.getAttribute(name);
  /** What each event last reported. @type {Record<string, string>} */
  #reported = {};
  /** Made on first connection, so an element that is only constructed costs nothing. @type {View | undefined} */
  #view;
  /** @type {Clock | undefined} */
  #clock;
  #loaded;

  constructor() {
    super();
    this.attachShadow({ mode: "open" });
    this.#report(false);
    this.#loaded = this.#loadSolver();
  }

  async #loadSolver() {
    try {
      await init();
      this.#solverReady = true;
    } catch (error) {
      this.#solverError = /** @type {Error} */ (error).message;
    }
    this.#update();
  }

  connectedCallback() {
    // A property set before the element was defined hides its accessor.
    for (const name of ATTRIBUTE_NAMES) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    this.#wantsAutoplay = true;
    this.#queueJudgement();
  }

  disconnectedCallback() {
    this.#clock?.stop();
    this.#view?.disconnect();
    this.#timeline.release();
    this.#playing = false;
    this.#queueUpdate();
  }

  /** @param {string} name @param {string | null} before @param {string | null} text */
  attributeChangedCallback(name, before, text) {
    if (name === "hop") this.#state.requestHop(text ?? "0");
    else if (text !== before) this.#state.noteChange(name);
    if (name === "n") this.#view?.dropBadTyping();
    if (name === "autoplay" && !isOn(before)) this.#wantsAutoplay = true;
    this.#queueJudgement();
  }

  get hop() {
    return this.#preview().hop;
  }

  set hop(value) {
    this.#state.requestHop(toText(value) ?? "0");
    this.#queueJudgement();
  }

  get survival() {
    const state = this.#preview();
    if (!this.#solverReady || this.#lacksBoard(state)) return Number.NaN;
    const { settings, hop } = state;
    const current = sameProblem(settings, this.#timeline.problem);
    return (current ? this.#timeline : new Timeline(settings)).survival(hop);
  }

  get playing() {
    return this.#playing;
  }

  get error() {
    return this.#solverError ?? this.#state.refusal?.message ?? null;
  }

  get ready() {
    return this.#judgement?.then(() => this.#loaded) ?? this.#loaded;
  }

  play() {
    this.#takeChanges();
    const { hop, settings } = this.#state;
    if (this.#playing || settings.k === 0 || this.#solverError) return;
    const finished = hop === settings.k;
    this.#due = finished ? 0 : HEAD_START;
    this.#goTo(finished ? 0 : hop, true);
  }

  pause() {
    this.#takeChanges();
    this.#setPlaying(false);
  }

  step() {
    this.#stepBy(1);
  }

  /** @param {number} hop */
  seek(hop) {
    this.hop = hop;
    this.#takeChanges();
    this.#report();
  }

  /** @param {number} hops */
  #stepBy(hops) {
    this.#takeChanges();
    this.#view?.expectFlight();
    this.#goTo(this.#state.hop + hops, false);
  }

  /** @param {number} hop @param {boolean} playing */
  #goTo(hop, playing) {
    if (this.#lacksBoard(this.#state)) return;
    const { k } = this.#state.settings;
    this.#state.moveTo(Math.max(0, Math.min(hop, k)));
    this.#setPlaying(playing && hop < k);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.#playing = playing;
    this.#wantsAutoplay = false;
    this.#queueUpdate();
    this.#report();
  }

  /** @param {number} seconds */
  #tick(seconds) {
    this.#view?.tick(seconds);
    if (!this.#playing) return;
    this.#due += seconds * this.#state.settings.speed;
    const hops = Math.floor(this.#due);
    if (hops === 0) return;
    this.#due -= hops;
    this.#view?.expectFlight();
    this.#goTo(this.#state.hop + hops, true);
  }

  /** @param {Problem} problem */
  #edit(problem) {
    const changed = !sameProblem(problem, this.#state.settings);
    for (const name of PROBLEM_NAMES) this.setAttribute(name, String(problem[name]));
    this.#update();
    const { n, k, row, column } = problem;
    if (changed) this.#emit("problemchange", { n, k, row, column });
  }

  /** With no good problem yet, only an editable element shows the default one. @param {State} state */
  #lacksBoard({ accepted, refusal }) {
    return !accepted && refusal !== null && !isOn(this.getAttribute("editable"));
  }

  /** Reading a property between two changes must not alter their outcome. */
  #preview() {
    return this.#judgement ? this.#state.preview(this.#source) : this.#state;
  }

  /** Good changes show at once, but a bad one is an error only if it outlasts its task. */
  #queueJudgement() {
    this.#queueUpdate();
    this.#judgement ??= new Promise((resolve) =>
      afterTask(() => {
        resolve();
        this.#takeChanges();
        this.#judgement = undefined;
        this.#state.judge(this.#source);
        if (this.#state.dropsSelection) this.removeAttribute("selected");
        this.#update();
      }),
    );
  }

  #takeChanges() {
    if (!this.#judgement) return;
    const state = this.#state;
    state.take(this.#source);
    if (!sameProblem(state.settings, this.#timeline.problem)) {
      this.#timeline.release();
      this.#timeline = new Timeline(state.settings);
      this.#playing = false;
      this.#wantsAutoplay = true;
    }
    if (state.hop === state.settings.k) this.#playing = false;
  }

  /** Changes made together are drawn once. */
  #queueUpdate() {
    if (this.#updateQueued) return;
    this.#updateQueued = true;
    queueMicrotask(() => this.#updateQueued && this.#update());
  }

  #update() {
    this.#updateQueued = false;
    this.#takeChanges();
    if (CAN_DRAW && this.isConnected && (this.#solverReady || this.#solverError)) {
      if (this.#wantsAutoplay && !this.#judgement && !this.error) {
        this.#wantsAutoplay = false;
        if (isOn(this.getAttribute("autoplay")) && !prefersStillness()) this.play();
      }
      // A listener to `playchange` may have removed the element.
      if (this.isConnected) this.#render();
    }
    this.#report();
  }

  #render() {
    this.#view ??= new View(/** @type {ShadowRoot} */ (this.shadowRoot), {
      toggle: () => (this.#playing ? this.pause() : this.play()),
      stepBy: (hops) => this.#stepBy(hops),
      seek: (hop) => this.#goTo(hop, false),
      set: (name, value) => Reflect.set(this, name, value),
      edit: (problem) => this.#edit(problem),
      redraw: () => this.#queueUpdate(),
    });
    const view = this.#view;
    this.#clock ??= new Clock(
      () => this.#playing || view.inFlight,
      (seconds) => this.#tick(seconds),
    );
    this.#clock.watch(view.root);
    view.render({
      state: this.#state,
      timeline: this.#solverReady ? this.#timeline : null,
      source: this.#source,
      playing: this.#playing,
      onScreen: this.#clock.onScreen,
      error: this.error,
    });
    this.#clock.update();
  }

  /** Sends an event for each thing that changed since it was last reported. */
  #report(dispatch = true) {
    const details = {
      errorchange: () => ({ error: this.error }),
      hopchange: () => {
        const hop = this.#solverReady ? this.#state.hop : 0;
        return { hop, survival: this.#timeline.survival(hop) };
      },
      playchange: () => ({ playing: this.#playing }),
      selectedchange: () => ({ selected: writeSquare(this.#state.selected) }),
    };
    // Each detail is read only when its turn comes, since a listener may change the element.
    for (const [type, read] of Object.entries(details)) {
      const detail = read();
      const summary = JSON.stringify(detail);
      if (summary === this.#reported[type]) continue;
      this.#reported[type] = summary;
      if (dispatch) this.#emit(type, detail);
    }
  }

  /** @param {string} type @param {object} detail */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

reflectAttributes(KnightWalkElement.prototype);
