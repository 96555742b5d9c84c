import { execFileSync } from "node:child_process";

const OPENING = `
  let memory;
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...input) { super(...input); memory = this.exports.memory; }
  };
  const wasmBytes = () => memory.buffer.byteLength;
  const solver = await import("knight-probability");
  const { KnightWalk } = solver;`;

/**
 * Runs a script in a process of its own, whose memory and wasm instance are fresh, and returns the
 * JSON that it prints. The script can use `solver`, `KnightWalk`, `wasmBytes()` and `gc()`.
 */
export function inFreshProcess(script, flags = []) {
  const options = { cwd: new URL("../..", import.meta.url), encoding: "utf8" };
  const input = [...flags, "--expose-gc", "--input-type=module", "-e", OPENING + script];
  return JSON.parse(execFileSync(process.execPath, input, options));
}
