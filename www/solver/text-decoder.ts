// Injected into the generated glue, which makes a TextDecoder on import. Jest's jsdom has none.

/** Enough for the solver, whose only strings are ASCII messages. */
class AsciiDecoder {
  decode(bytes: Iterable<number> = []) {
    return String.fromCharCode(...bytes);
  }
}

const Decoder = globalThis.TextDecoder ?? AsciiDecoder;

export { Decoder as TextDecoder };
