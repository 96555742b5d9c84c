// Tracks the position in a sequence of steps, and plays through it. The player has no DOM and no clock,
// so its owner must call `tick` while `moving` is true.
//
// An "interval" is the time between two steps, and a "glide" is the animation into a step. At a speed of
// 2, an interval is 0.5 s. `position` goes up by one at its start, `progress` runs from 0 to 1 in the
// first 0.35 s, and the picture rests for the remainder.

/** The share of the first interval that is skipped, so that Play answers a press quickly. */
const HEAD_START = 0.75;
const LONGEST_GLIDE_SECONDS = 0.5;
/** The share of an interval that a glide takes, so that each step comes to rest. */
const GLIDE_SHARE = 0.7;

/** `Steps` is anything with a length, such as an array. There must be at least one step. */
export class Player<Steps extends { length: number }> {
  steps: Steps;
  position = 0;
  /** How far the step into `position` has been shown, from 0 to 1. A jump is shown at once. */
  progress = 1;
  playing = false;
  /** The speed of play, in steps per second. */
  speed = 1;
  /** The part of an interval that has passed since the last step. */
  #stepsDue = 0;
  #onChange;
  #mayGlide;

  /** @param mayGlide Returns whether a step made now should be animated. */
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

  /** Replaces the sequence. If the player was playing, it continues unless `position` is the last step. */
  load(steps: Steps, position = 0) {
    this.steps = steps;
    this.progress = 1;
    this.#go(position, false);
  }

  /** Jumps to a position without pausing. */
  seek(position: number) {
    this.#go(position, false);
  }

  /** Pauses, and moves by `count` steps. Only a single step forward is animated. */
  stepBy(count: number) {
    this.playing = false;
    this.#go(this.position + count, count === 1);
  }

  /** Starts playing. If the player is at the last step, it starts again from the first. */
  play() {
    if (this.playing) return;
    const finished = this.position === this.last;
    this.playing = true;
    this.#stepsDue = finished ? 0 : HEAD_START;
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

  /** @param seconds The time since the last tick. */
  tick(seconds: number) {
    if (this.progress < 1) {
      const glide = Math.min(LONGEST_GLIDE_SECONDS, this.playing ? GLIDE_SHARE / this.speed : 1);
      this.progress = Math.min(1, this.progress + seconds / glide);
      this.#onChange();
    }
    if (!this.playing) return;
    this.#stepsDue += seconds * this.speed;
    const count = Math.floor(this.#stepsDue);
    this.#stepsDue -= count;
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
