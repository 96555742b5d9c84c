// wasm-bindgen's generated JavaScript creates a TextDecoder on import, but Jest's jsdom has none. The
// build injects this module to supply a fallback.

/** Decodes only ASCII, which is enough because the solver's only strings are ASCII messages. */
class AsciiDecoder {
  decode(bytes: Iterable<number> = []) {
    return String.fromCharCode(...bytes);
  }
}

const Decoder = globalThis.TextDecoder ?? AsciiDecoder;

export { Decoder as TextDecoder };
