// The three ways in which a job can end without its result.

/** The learner's code does not load. */
export class Refusal extends Error {}

/** A run ended early. */
export class Interruption extends Error {
  declare kind: "stopped" | "too slow" | "crashed";

  constructor(kind: "stopped" | "too slow" | "crashed", message = "") {
    super(message);
    this.kind = kind;
  }
}

/** A fault of ours, the host's, the browser's or the network's, and never the learner's. */
export class Unavailable extends Error {
  declare advice: string;

  constructor(cause: string, advice: string) {
    super(cause);
    this.advice = advice;
  }
}
