// Where we are in a sequence of steps, and how we move through it. Knows no DOM, and no clock:
// whoever shows it calls `tick` while it is `moving`.

/** The share of the first interval that is skipped, so that Play answers a press quickly. */
const HEAD_START = 0.75;
const LONGEST_GLIDE_SECONDS = 0.5;
/** The share of an interval that a glide takes, so that each step comes to rest. */
const GLIDE_SHARE = 0.7;

/** An array will do for `Steps`. It has at least one step. */
export class Player<Steps extends { length: number }> {
  steps: Steps;
  position = 0;
  /** How far the step into `position` has been shown, from 0 to 1. A jump is shown at once. */
  progress = 1;
  playing = false;
  /** Steps a second. */
  speed = 1;
  /** The part of an interval that has passed since the last step. */
  #due = 0;
  #onChange;
  #mayGlide;

  /** @param mayGlide Whether a step made now should take time to show. */
  constructor(steps: Steps, onChange: () => void, mayGlide: () => boolean) {
    this.steps = steps;
    this.#onChange = onChange;
    this.#mayGlide = mayGlide;
  }

  get last() {
    return this.steps.length - 1;
  }

  get moving() {
    return this.playing || this.progress < 1;
  }

  /** Replaces the sequence. Play goes on, if there is more to play. */
  load(steps: Steps, position = 0) {
    this.steps = steps;
    this.progress = 1;
    this.#go(position, false);
  }

  /** Play goes on from there. */
  seek(position: number) {
    this.#go(position, false);
  }

  /** Pauses first. */
  stepBy(count: number) {
    this.playing = false;
    this.#go(this.position + count, count === 1);
  }

  /** At the last step, starts again. */
  play() {
    if (this.playing) return;
    const finished = this.position === this.last;
    this.playing = true;
    this.#due = finished ? 0 : HEAD_START;
    this.seek(finished ? 0 : this.position);
  }

  pause() {
    this.stepBy(0);
  }

  /** Pauses, and cuts a glide short. */
  stop() {
    this.progress = 1;
    this.pause();
  }

  /** @param seconds Since the last tick. */
  tick(seconds: number) {
    if (this.progress < 1) {
      const glide = Math.min(LONGEST_GLIDE_SECONDS, this.playing ? GLIDE_SHARE / this.speed : 1);
      this.progress = Math.min(1, this.progress + seconds / glide);
      this.#onChange();
    }
    if (!this.playing) return;
    this.#due += seconds * this.speed;
    const count = Math.floor(this.#due);
    this.#due -= count;
    if (count > 0) this.#go(this.position + count, count === 1);
  }

  #go(wanted: number, glides: boolean) {
    const position = Math.max(0, Math.min(wanted, this.last));
    if (position !== this.position) this.progress = glides && this.#mayGlide() ? 0 : 1;
    this.position = position;
    if (position === this.last) this.playing = false;
    this.#onChange();
  }
}
