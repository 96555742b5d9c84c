import { execFileSync } from "node:child_process";
import { root } from "../../tools/shell.js";

/** Runs a script in a process of its own, whose memory and wasm instance are fresh. */
export function inFreshProcess(script, flags = []) {
  const module = `import * as solver from "knight-probability"; const { KnightWalk, init } = solver; ${script}`;
  const options = { cwd: root, encoding: "utf8" };
  return JSON.parse(
    execFileSync(
      process.execPath,
      [...flags, "--expose-gc", "--input-type=module", "-e", module],
      options,
    ),
  );
}
