// The element as scripts see it: attributes, properties, methods and events.

/** @import { Problem } from "../types/element.js" */
import { init } from "../solver/index.js";
import { Clock } from "./clock.js";
import {
  ATTRIBUTE_NAMES,
  DEFAULTS,
  FLAG_NAMES,
  isOn,
  PROBLEM_NAMES,
  parseNumber,
  sameProblem,
  tidy,
  writeSquare,
} from "./settings.js";
import { State } from "./state.js";
import { Timeline } from "./timeline.js";
import { prefersStillness, View } from "./view.js";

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
  /** What each event last reported. @type {Record<string, string>} */
  #reported = {};
  /** Made on first connection, so an element that is only constructed costs nothing. @type {View | undefined} */
  #view;
  /** @type {Clock | undefined} */
  #clock;
  #ready;

  constructor() {
    super();
    this.attachShadow({ mode: "open" });
    this.#report(false);
    this.#ready = this.#loadSolver();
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
    this.#queueUpdate();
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
    if (name === "autoplay" && !isOn(before)) this.#wantsAutoplay = true;
    this.#queueUpdate();
  }

  get hop() {
    this.#judge(false);
    return this.#state.hop;
  }

  set hop(value) {
    this.#state.requestHop(toText(value) ?? "0");
    this.#queueUpdate();
  }

  get survival() {
    this.#judge(false);
    return this.#solverReady ? this.#timeline.survival(this.#state.hop) : Number.NaN;
  }

  get playing() {
    return this.#playing;
  }

  get error() {
    return this.#solverError ?? this.#state.refusal?.message ?? null;
  }

  get ready() {
    return this.#ready;
  }

  play() {
    this.#judge(false);
    const { hop, settings } = this.#state;
    if (this.#playing || settings.k === 0 || this.#solverError) return;
    const finished = hop === settings.k;
    this.#due = finished ? 0 : HEAD_START;
    this.#goTo(finished ? 0 : hop, true);
  }

  pause() {
    this.#wantsAutoplay = false;
    this.#goTo(this.hop, false);
  }

  step() {
    this.#stepBy(1);
  }

  /** @param {number} hop */
  seek(hop) {
    this.hop = hop;
    this.#judge(false);
    this.#report();
  }

  /** @param {number} hops */
  #stepBy(hops) {
    this.#view?.expectFlight();
    this.#goTo(this.hop + hops, false);
  }

  /** @param {number} hop @param {boolean} playing */
  #goTo(hop, playing) {
    const { k } = this.#state.settings;
    const target = Math.max(0, Math.min(hop, k));
    if (target !== this.#state.hop) this.#state.moveTo(target);
    this.#playing = playing && target < k;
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

  /** @param {boolean} endOfBatch */
  #judge(endOfBatch) {
    if (!this.#updateQueued && !endOfBatch) return;
    const state = this.#state;
    state.judge((name) => this.getAttribute(name), endOfBatch);
    if (!sameProblem(state.settings, this.#timeline.problem)) {
      this.#timeline.release();
      this.#timeline = new Timeline(state.settings);
      this.#playing = false;
      this.#wantsAutoplay = true;
    }
    if (state.hop === state.settings.k) this.#playing = false;
  }

  /** Changes made together are judged together, and drawn once. */
  #queueUpdate() {
    if (this.#updateQueued) return;
    this.#updateQueued = true;
    queueMicrotask(() => this.#updateQueued && this.#update());
  }

  #update() {
    this.#updateQueued = false;
    this.#judge(true);
    const state = this.#state;
    if (!state.refusal && !state.selected) this.removeAttribute("selected");
    if (CAN_DRAW && this.isConnected && (this.#solverReady || this.#solverError)) {
      if (this.#wantsAutoplay && !state.refusal) {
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
      source: (name) => this.getAttribute(name),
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

/** @param {unknown} value */
function toText(value) {
  try {
    return value === null || value === undefined ? null : String(value);
  } catch {
    return "an object";
  }
}

/** @param {string} name @param {(text: string | null) => unknown} read @param {(value: unknown) => string | null} write */
function reflect(name, read, write = toText) {
  Object.defineProperty(KnightWalkElement.prototype, name, {
    configurable: true,
    get() {
      return read(this.getAttribute(name));
    },
    set(value) {
      const text = write(value);
      if (text === null) this.removeAttribute(name);
      else if (text !== this.getAttribute(name)) this.setAttribute(name, text);
    },
  });
}

for (const [name, fallback] of Object.entries(DEFAULTS)) {
  const parse = typeof fallback === "number" ? parseNumber : tidy;
  reflect(name, (text) => (text === null ? fallback : parse(text)));
}
for (const name of FLAG_NAMES) {
  reflect(name, isOn, (value) => ((typeof value === "string" ? isOn(value) : value) ? "" : null));
}
reflect("selected", (text) => text);
