// Owns the one wasm instance, which is made on first use.
import * as glue from "../../target/glue/solver_bg.js";
import hex from "../../target/glue/solver_hex.js";

/** The class as Rust defines it. Call `wasm()` before making one. */
export const RustWalk = glue.KnightWalk;

const NEEDS =
  "knight-probability needs WebAssembly with SIMD and reference types: Chrome 96, Firefox 90, Safari 16.4, Node 18 or later.";

/** Why the solver cannot start. The element lets a host translate these. */
export const FAILURES = {
  wasmMissing: `WebAssembly is missing or switched off. ${NEEDS}`,
  wasmBlocked:
    "The page's Content Security Policy blocks WebAssembly. Add 'wasm-unsafe-eval' to its script-src.",
  wasmTooOld: `This engine lacks WebAssembly SIMD or reference types. ${NEEDS}`,
  wasmFailed:
    "WebAssembly could not start ({cause}). Where compiling must not block, await init() first.",
};

/** The wasm's memory. It is undefined until the wasm has started. */
export let memory: WebAssembly.Memory;
let starting: Promise<void> | undefined;

/** Starts from a compiled module. workerd needs this, since it refuses to compile bytes during a request. */
export function startFrom(module: WebAssembly.Module) {
  if (!memory) start(new WebAssembly.Instance(module, imports()));
}

/** Returns the module's exports. If the wasm has not started yet, it is first compiled synchronously. */
export function wasm() {
  if (!memory) {
    try {
      startFrom(new WebAssembly.Module(bytes()));
    } catch (cause) {
      throw explain(cause);
    }
  }
  return glue;
}

export function init(): Promise<void> {
  if (memory) return Promise.resolve();
  starting ??= startWithoutBlocking().finally(() => {
    starting = undefined;
  });
  return starting;
}

async function startWithoutBlocking() {
  try {
    const { instance } = await WebAssembly.instantiate(bytes(), imports());
    // A call to `wasm()` during the wait may have started another instance. Live walks point into that
    // instance, so it must not be replaced.
    if (!memory) start(instance);
  } catch (cause) {
    if (!memory) throw explain(cause);
  }
}

function start({ exports }: WebAssembly.Instance) {
  glue.__wbg_set_wasm(exports);
  (exports.__wbindgen_start as () => void)();
  memory = exports.memory as WebAssembly.Memory;
}

function imports() {
  return { "./solver_bg.js": glue };
}

// The wasm is embedded as hex, which gzips smaller than base64 because a byte always becomes the same two
// characters. Decoding four bytes at a time takes a third off the time of the first call.
function bytes() {
  const decoded = new DataView(new ArrayBuffer(hex.length / 2 + 3));
  for (let at = 0; at < hex.length; at += 8)
    decoded.setUint32(at / 2, Number.parseInt(hex.slice(at, at + 8).padEnd(8, "0"), 16));
  return decoded.buffer.slice(0, hex.length / 2);
}

function explain(cause: unknown) {
  const text = FAILURES[diagnose(cause)].replace("{cause}", () => String(cause));
  return new Error(text, { cause });
}

/** Works out why the wasm could not start, from the error that the engine threw. */
export function diagnose(cause: unknown): keyof typeof FAILURES {
  if (typeof WebAssembly !== "object") return "wasmMissing";
  if (/Content.Security.Policy|CSP/i.test(String(cause))) return "wasmBlocked";
  return /SIMD/i.test(String(cause)) || !WebAssembly.validate(bytes())
    ? "wasmTooOld"
    : "wasmFailed";
}
