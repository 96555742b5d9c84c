/** The learner's code does not load. */
export class LoadError extends Error {}
