// A learner's file as a script that can be compiled first and run later, and the solution in it.

/** Runs the file, having filled `declared` with ways to read its top-level names. @typedef {(declared: (() => unknown)[]) => Promise<void>} Script */

const NAMES = ["knightProbability", "knight_probability"];

/** Lines keep their numbers. @param {string} code */
export function wrap(code) {
  const strict = /^\s*["']use strict["']/.test(code) ? '"use strict";' : "";
  const readers = ["Solution", ...NAMES].map((name) => `() => ${name}`);
  const opening = `self.learnerScript = async function () {${strict} arguments[0].push(${readers});`;
  return `${opening} ${code.replace(/^#!/, "//")}\n}`;
}

/** @param {(() => unknown)[]} declared @param {any} exported @returns {((...input: number[]) => unknown) | undefined} */
export function findSolution(declared, exported) {
  const values = declared.map((read) => {
    try {
      return read();
    } catch {
      return undefined;
    }
  });
  const holders = [exported, exported?.default];
  const members = holders.flatMap((holder) => ["Solution", ...NAMES].map((name) => holder?.[name]));
  return [...values, ...members, ...holders].map(asSolution).find(Boolean);
}

/** @param {any} value */
function asSolution(value) {
  if (typeof value !== "function") return undefined;
  const own = NAMES.find((name) => value[name]);
  if (own) return (/** @type {number[]} */ ...input) => value[own](...input);
  if (!/^class\b/.test(String(value)) && value.name !== "Solution") return value;
  // A new object for each input, as on a judge.
  return (/** @type {number[]} */ ...input) => {
    const solution = new value();
    return (solution.knightProbability ?? solution.knight_probability).apply(solution, input);
  };
}
