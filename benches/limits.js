// How the solver's time and memory grow. Each figure is a first call in a new process.
import { execFileSync } from "node:child_process";
import { root } from "../tools/shell.js";
import { median } from "./race.js";
import { duration, printTable } from "./table.js";

const CALLS = [
  "knight_probability(128, 10000, 3, 7)",
  "knight_probability(256, 10000, 3, 7)",
  "knight_probability(512, 5000, 3, 7)",
  "knight_probability(512, 10000, 3, 7)",
  "knight_probability(511, 10000, 3, 7)",
  "survivalGrid(512, 10000)",
  "exactProbability(64, 300, 3, 7)",
  "new KnightWalk(512, 10000, 3, 7).seek(10000)",
];
/** Only what follows the semicolon is timed. */
const LATER_CALLS = [1999, 2000].map(
  (hop) => `walk = new KnightWalk(512, 2000, 3, 7), walk.seek(${hop}); walk.grid()`,
);

/**
 * @param {string} call
 * @returns {[milliseconds: number, bytes: number]}
 */
function firstCall(call) {
  const [timed, setup = ""] = call.split("; ").reverse();
  const script = `
    import { exactProbability, KnightWalk, knight_probability, survivalGrid } from "knight-probability";
    let memory, before, walk;
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...input) { super(...input); memory = this.exports.memory; before = memory.buffer.byteLength; }
    };
    ${setup};
    const start = performance.now();
    ${timed};
    console.log(JSON.stringify([performance.now() - start, memory.buffer.byteLength - before]));`;
  return JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], {
      cwd: root,
      encoding: "utf8",
    }),
  );
}

export function printLimits() {
  const rows = [...CALLS, ...LATER_CALLS].map((call) => {
    const runs = [1, 2, 3].map(() => firstCall(call));
    return [
      `\`${call}\``,
      duration(median(runs.map(([time]) => time))),
      `${(runs[0][1] / 1e6).toFixed(1)} MB`,
    ];
  });
  printTable("A first call, compiling included", ["call", "time", "wasm memory added"], rows);
}
