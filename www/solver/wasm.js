// Owns the one wasm instance, which is made on first use.
import * as glue from "../../target/glue/solver_bg.js";
import hex from "../../target/glue/solver_hex.js";

const NEEDS =
  "knight-probability needs WebAssembly with SIMD and reference types: Chrome 96, Firefox 90, Safari 16.4, Node 18 or later.";

let started = false;
/** @type {Promise<void> | undefined} */
let starting;

/** The module's exports, compiled now if they are not yet. */
export function wasm() {
  if (!started) {
    try {
      start(new WebAssembly.Instance(new WebAssembly.Module(bytes()), imports()));
    } catch (cause) {
      throw explain(cause);
    }
  }
  return glue;
}

/** @returns {Promise<void>} */
export function init() {
  if (started) return Promise.resolve();
  starting ??= startWithoutBlocking().finally(() => {
    starting = undefined;
  });
  return starting;
}

async function startWithoutBlocking() {
  try {
    const { instance } = await WebAssembly.instantiate(bytes(), imports());
    // A call made meanwhile has its own instance, and live walks point into that one.
    if (!started) start(instance);
  } catch (cause) {
    if (!started) throw explain(cause);
  }
}

/** @param {WebAssembly.Instance} instance */
function start({ exports }) {
  glue.__wbg_set_wasm(exports);
  /** @type {() => void} */ (exports.__wbindgen_start)();
  started = true;
}

function imports() {
  return { "./solver_bg.js": glue };
}

// Hex keeps the bytes aligned, so it gzips smaller than base64.
function bytes() {
  const decoded = new Uint8Array(hex.length / 2);
  for (let index = 0; index < decoded.length; index++) {
    decoded[index] = Number.parseInt(hex.slice(2 * index, 2 * index + 2), 16);
  }
  return decoded;
}

/** @param {unknown} cause */
function explain(cause) {
  return new Error(diagnose(String(cause)), { cause });
}

/** @param {string} cause */
function diagnose(cause) {
  if (typeof WebAssembly !== "object") return `WebAssembly is missing or switched off. ${NEEDS}`;
  if (/Content.Security.Policy|CSP/i.test(cause)) {
    return "The page's Content Security Policy blocks WebAssembly. Add 'wasm-unsafe-eval' to its script-src.";
  }
  if (/SIMD/i.test(cause) || !WebAssembly.validate(bytes())) {
    return `This engine lacks WebAssembly SIMD or reference types. ${NEEDS}`;
  }
  return `WebAssembly could not start (${cause}). Where compiling must not block, await init() first.`;
}
