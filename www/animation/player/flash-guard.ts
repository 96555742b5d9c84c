// Tells when a picture changes so often that it would flash, whether from play, a held key, the
// scrubber or a script.

/**
 * The fastest play, in hops per second, that shows single hops. Faster play is blended from its first
 * hop.
 */
export const FASTEST_UNBLENDED = 3;
const MAX_CHANGES_PER_SECOND = 4;
/** How long a picture must rest before it is shown unblended again. */
const SETTLE_MS = 400;

export class FlashGuard {
  rapid = false;
  /** The times of the last second's changes. */
  #changes: number[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #shown: string | undefined;
  #onSettle;

  constructor(onSettle: () => void) {
    this.#onSettle = onSettle;
  }

  /**
   * Records a draw, and sets `rapid` if the picture has been changing too often.
   * @param picture A key that identifies what is about to be drawn. The same key twice is not a change.
   */
  note(picture: string) {
    const changed = picture !== (this.#shown ?? picture);
    this.#shown = picture;
    if (!changed) return;
    const now = performance.now();
    this.#changes = [...this.#changes.filter((time) => now - time < 1000), now];
    if (this.#changes.length > MAX_CHANGES_PER_SECOND) this.rapid = true;
    if (!this.rapid) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.reset();
      this.#onSettle();
    }, SETTLE_MS);
  }

  reset() {
    clearTimeout(this.#timer);
    this.rapid = false;
  }
}
