// Animation frames for a player. It runs none unless something moves on screen.

import { windowOf } from "./dom.ts";

const LONGEST_FRAME_MS = 250;

export class Clock {
  #frame = 0;
  #onScreen = false;
  #lastTime: number | undefined;
  #observer: IntersectionObserver | undefined;
  #window = window;
  #isMoving;
  #tick;

  constructor(isMoving: () => boolean, tick: (seconds: number) => void) {
    this.#isMoving = isMoving;
    this.#tick = tick;
  }

  get onScreen() {
    return this.#onScreen;
  }

  watch(element: Element) {
    if (this.#observer) return;
    this.#window = windowOf(element);
    this.#observer = new this.#window.IntersectionObserver((entries) => {
      this.#onScreen = entries[entries.length - 1].isIntersecting;
      this.update();
    });
    this.#observer.observe(element);
  }

  stop() {
    this.#observer?.disconnect();
    this.#observer = undefined;
    this.#onScreen = false;
    this.update();
  }

  /** Starts or stops the frames, as the state now asks. */
  update() {
    if (this.#onScreen && this.#isMoving()) {
      this.#frame ||= this.#window.requestAnimationFrame(this.#onFrame);
    } else {
      this.#window.cancelAnimationFrame(this.#frame);
      this.#frame = 0;
      this.#lastTime = undefined;
    }
  }

  #onFrame = (time: number) => {
    // A tab that was hidden resumes where it was.
    const elapsed = Math.min(time - (this.#lastTime ?? time), LONGEST_FRAME_MS);
    this.#frame = 0;
    this.#lastTime = time;
    this.#tick(elapsed / 1000);
    this.update();
  };
}
