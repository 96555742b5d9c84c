// With a LoadError, these are the ways in which a job can end without its result.

/** A run ended early. */
export class Interruption extends Error {
  readonly kind;

  constructor(kind: "stopped" | "too-slow" | "crashed", message = "") {
    super(message);
    this.kind = kind;
  }
}

/** A fault of ours, the host's, the browser's or the network's, and never the learner's. */
export class Unavailable extends Error {
  readonly advice;

  constructor(cause: string, advice: string) {
    super(cause);
    this.advice = advice;
  }
}

export const isStop = (error: unknown) => error instanceof Interruption && error.kind === "stopped";

/** Waits, but no longer than the job lasts. */
export const unlessStopped = <T>(waiting: Promise<T>, signal: AbortSignal) =>
  new Promise<T>((resolve, reject) => {
    const stop = () => reject(new Interruption("stopped"));
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    waiting.then(resolve, reject);
  });
