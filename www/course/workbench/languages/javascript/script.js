// A learner's file as a script that can be compiled first and run later, and the solution in it.

/**
 * Runs the file, having filled `declared` with ways to read its top-level names.
 *
 * @typedef {(declared: (() => unknown)[]) => Promise<void>} Script
 */

const NAMES = ["knightProbability", "knight_probability"];

/**
 * Lines keep their numbers.
 *
 * @param {string} code
 */
export function wrap(code) {
  const strict = /^\s*["']use strict["']/.test(code) ? '"use strict";' : "";
  const readers = ["Solution", ...NAMES].map((name) => `() => ${name}`);
  const opening = `self.learnerScript = async function () {${strict} arguments[0].push(${readers});`;
  return `${opening} ${code.replace(/^#!/, "//")}\n}`;
}

/**
 * Runs a file, and finds its solution. `unused` tells of a second one.
 *
 * @param {Script} script
 * @returns {Promise<{ solve?: (...input: number[]) => unknown, thrown: unknown[], unused?: string }>}
 */
export async function runFile(script) {
  const module = { exports: /** @type {any} */ ({}) };
  Object.assign(globalThis, { module, exports: module.exports });
  /** @type {(() => unknown)[]} */
  const declared = [];
  const thrown = await script(declared).then(
    () => [],
    (error) => [error],
  );
  const values = declared.map((read) => {
    try {
      return read();
    } catch {
      return undefined;
    }
  });
  const holders = [module.exports, module.exports?.default];
  const members = holders.flatMap((holder) => ["Solution", ...NAMES].map((name) => holder?.[name]));
  const [chosen, ...others] = new Set(
    [...values, ...members, ...holders].filter((value) => typeof value === "function"),
  );
  const unused = others.find((other) => !mentions(chosen, other) && !mentions(other, chosen));
  return {
    solve: chosen && asSolution(chosen),
    thrown,
    unused:
      unused && `${unused.name || "The export"}: of two solutions, only ${chosen.name} is run`,
  };
}

/**
 * Often one only calls the other.
 *
 * @param {Function} caller
 * @param {Function} called
 */
function mentions(caller, { name }) {
  const [, ...following] = String(caller).split(name);
  const isItsOwnName = name in (caller.prototype ?? {}) || name in caller || name === caller.name;
  return name !== "" && following.length > Number(isItsOwnName);
}

/** @param {any} value */
function asSolution(value) {
  const own = NAMES.find((name) => value[name]);
  if (own) return (/** @type {number[]} */ ...input) => value[own](...input);
  if (!/^class\b/.test(String(value)) && value.name !== "Solution") return value;
  // A new object for each input, as on a judge.
  return (/** @type {number[]} */ ...input) => {
    const solution = new value();
    return (solution.knightProbability ?? solution.knight_probability).apply(solution, input);
  };
}
