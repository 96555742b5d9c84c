// Tells when a picture changes so often that it would flash, whether from play, a held key, the
// scrubber or a script.

/** In hops a second. Faster play is blended from its first hop. */
export const FASTEST_UNBLENDED = 3;
const MOST_CHANGES_A_SECOND = 4;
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

  /** @param picture Names what is about to be drawn. */
  note(picture: string) {
    const changed = picture !== (this.#shown ?? picture);
    this.#shown = picture;
    if (!changed) return;
    const now = performance.now();
    this.#changes = [...this.#changes.filter((time) => now - time < 1000), now];
    if (this.#changes.length > MOST_CHANGES_A_SECOND) this.rapid = true;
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
