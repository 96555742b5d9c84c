// The public interface of <knight-walk>. The element passes attribute changes and method calls to its
// `State`, and has its `View` draw the result.

import { afterTask } from "../shared/after-task.ts";
import { Clock } from "../shared/clock.ts";
import { emit, prefersReducedMotion, takeEarlyProperties } from "../shared/dom.ts";
import { PROBLEM_NAMES, sameProblem } from "../shared/problem.ts";
import { ATTRIBUTE_NAMES, writeSquare } from "../shared/settings.ts";
import { Timeline } from "../solver/timeline.ts";
import { diagnose, init } from "../solver/wasm.ts";
import type * as Api from "../types/element.d.ts";
import { showsFlight } from "./frame/scene.ts";
import type { Actions } from "./panels/actions.ts";
import type { Player } from "./player/player.ts";
import { Events } from "./state/events.ts";
import { reflectAttributes, toText } from "./state/reflect.ts";
import { State } from "./state/state.ts";
import type { Steps } from "./state/steps.ts";
import { View } from "./view.ts";
import { Words } from "./words/words.ts";

/** jsdom and happy-dom have no layout. There the element keeps its state and events, and draws nothing. */
const CAN_DRAW = "ResizeObserverEntry" in globalThis;

/** The element's public type, without inherited members and the properties that `reflectAttributes` adds. */
type OwnMembers = Omit<Api.KnightWalkElement, keyof Api.KnightWalkProps | keyof HTMLElement>;

export class KnightWalkElement extends (globalThis.HTMLElement ?? Object) implements OwnMembers {
  static observedAttributes = ATTRIBUTE_NAMES;

  #state = new State({
    readAttribute: (name) => this.getAttribute(name),
    removeAttribute: (name) => this.removeAttribute(name),
    changed: () => this.#queueUpdate(),
    mayGlide: () => this.#mayGlide(),
  });
  #words = new Words();
  #solverReady = false;
  /** Why the solver could not start. */
  #failure: { reason: string; cause: string } | undefined;
  #updateQueued = false;
  /** Resolves when this task's changes have been validated. */
  #validation: Promise<void> | undefined;
  /** The view is created at the first render, so an element that is never connected does not pay for one. */
  #view: View | undefined;
  #clock: Clock | undefined;
  #events = new Events(this, () => ({
    state: this.#state,
    solverReady: this.#solverReady,
    error: this.error,
  }));
  #loaded;

  constructor() {
    super();
    this.attachShadow({ mode: "open" });
    this.#loaded = this.#loadSolver();
    // shared/paper.ts forwards the window's `beforeprint` to the element. Pending changes must be drawn
    // at once, because printing does not wait for a later task or frame.
    this.addEventListener("beforeprint", () => this.#validate());
  }

  async #loadSolver() {
    try {
      await init();
      this.#solverReady = true;
    } catch (error) {
      // Firefox 90 does not support `Error.cause`.
      const { cause = error } = error as Error;
      this.#failure = { reason: diagnose(cause), cause: String(cause) };
    }
    this.#update();
  }

  connectedCallback() {
    takeEarlyProperties(this, [...ATTRIBUTE_NAMES, "words"]);
    // Connecting the element counts as a change to `autoplay`, so that it starts playing if that is on.
    this.attributeChangedCallback("autoplay", null, null);
  }

  /** Defining this callback stops `moveBefore()` from disconnecting and reconnecting the element. */
  connectedMoveCallback() {}

  disconnectedCallback() {
    this.#clock?.stop();
    this.#view?.disconnect();
    this.#state.timeline.release();
    this.#state.player.stop();
  }

  attributeChangedCallback(name: string, before: string | null, text: string | null) {
    this.#state.noteChange(name, before, text);
    this.#validation ??= new Promise((resolve) =>
      afterTask(() => {
        resolve();
        this.#validation = undefined;
        this.#validate();
      }),
    );
  }

  get hop(): number {
    return this.#state.preview().hop;
  }

  set hop(value: number | string) {
    this.attributeChangedCallback("hop", null, toText(value));
  }

  get substep() {
    return this.#state.preview().substep;
  }

  set substep(value) {
    this.attributeChangedCallback("substep", null, toText(value));
  }

  get survival() {
    return this.#queryTimeline((timeline, hop) => timeline.survival(hop)) ?? Number.NaN;
  }

  get grid() {
    return (
      this.#queryTimeline((timeline, hop, view) => timeline.grids(hop, view).grid.slice()) ?? null
    );
  }

  get phase() {
    return this.#events.step?.phase ?? null;
  }

  get square() {
    return this.#events.step?.square ?? null;
  }

  get playing() {
    return this.#state.player.playing && !this.#state.preview().isNewProblem;
  }

  get error(): string | null {
    const complaint = this.#failure ?? this.#state.refusals[0] ?? this.#words.refusal;
    return complaint ? this.#words.say(complaint.reason, complaint) : null;
  }

  get words() {
    return this.#words.copy();
  }

  set words(given) {
    this.#words = new Words(given);
    this.#queueUpdate();
  }

  get ready() {
    return this.#validation?.then(() => this.#loaded) ?? this.#loaded;
  }

  play() {
    if (!this.#failure && !this.playing) this.#act((player) => player.play());
  }

  pause() {
    this.#state.pause();
    this.#events.report();
  }

  step() {
    this.#act((player) => player.stepBy(1));
  }

  stepBack() {
    this.#act((player) => player.stepBy(-1));
  }

  seek(hop: number | string) {
    this.hop = hop;
    // A refused hop leaves the walk where it is, even in the middle of a hop.
    if (!this.#state.preview().refusals.some(({ name }) => name === "hop")) this.substep = 0;
    this.#state.apply();
    this.#events.report();
  }

  #act(move: (player: Player<Steps>) => void) {
    this.#state.act(move);
    this.#events.report();
  }

  /**
   * Reads a value for the current attributes, even if they have not been applied yet, and leaves the
   * state unchanged. Returns undefined if the solver is not ready or there is no board.
   */
  #queryTimeline<T>(question: (timeline: Timeline, hop: number, view: string) => T) {
    const { settings, hop, isNewProblem, hasProblem } = this.#state.preview();
    if (!this.#solverReady || !this.#state.hasBoard(hasProblem)) return undefined;
    const timeline = isNewProblem ? new Timeline(settings) : this.#state.timeline;
    const answer = question(timeline, hop, settings.view);
    // No later `disconnectedCallback` would free a temporary timeline, or that of a detached element.
    if (isNewProblem || !this.isConnected) timeline.release();
    return answer;
  }

  #mayGlide(): boolean {
    return (
      Boolean(this.#clock?.onScreen) && showsFlight(this.#state.settings) && !prefersReducedMotion()
    );
  }

  #validate() {
    this.#state.validate();
    this.#update();
  }

  #queueUpdate() {
    if (this.#updateQueued) return;
    this.#updateQueued = true;
    queueMicrotask(() => this.#updateQueued && this.#update());
  }

  #update() {
    this.#updateQueued = false;
    const state = this.#state;
    const canShow = () =>
      CAN_DRAW && this.isConnected && !state.pending && (this.#solverReady || this.#failure);
    if (canShow() && state.wantsAutoplay && !this.error) {
      state.wantsAutoplay = false;
      if (state.isOn("autoplay") && !prefersReducedMotion()) this.play();
    }
    // A listener to `playchange` may have changed or removed the element.
    if (canShow()) this.#render();
    this.#events.report();
  }

  #render() {
    const state = this.#state;
    this.#view ??= new View(this.shadowRoot as ShadowRoot, this.#actions());
    this.#clock ??= new Clock(
      () => state.player.moving,
      (seconds) => {
        if (state.pending) this.#validate();
        state.tick(seconds);
      },
    );
    this.#clock.watch(this.#view.root);
    this.#view.render(state, {
      words: this.#words,
      editable: state.isOn("editable"),
      error: this.error,
      hasBoard: this.#solverReady && state.hasBoard(),
    });
    this.#clock.update();
  }

  #actions(): Actions {
    return {
      toggle: () => (this.playing ? this.pause() : this.play()),
      stepBy: (count) => this.#act((player) => player.stepBy(count)),
      seek: (position) =>
        this.#act((player) => {
          player.pause();
          player.seek(position);
        }),
      set: (name, value) => {
        Reflect.set(this, name, value);
        this.#validate();
      },
      select: (square, written = false) => {
        Reflect.set(this, "selected", writeSquare(square));
        Reflect.set(this, "written", square && written);
        this.#validate();
      },
      type: (typed) => {
        this.#state.typed = typed;
        this.#update();
      },
      edit: (problem) => this.#edit(problem),
      redraw: () => this.#queueUpdate(),
    };
  }

  #edit(problem: Api.Problem) {
    const changed = !sameProblem(problem, this.#state.settings);
    this.#state.typed = null;
    for (const name of PROBLEM_NAMES) this.setAttribute(name, String(problem[name]));
    this.#validate();
    const { n, k, row, column } = problem;
    if (changed) emit(this, "problemchange", { n, k, row, column });
  }
}

reflectAttributes(KnightWalkElement.prototype);
