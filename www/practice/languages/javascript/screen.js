// Screens edits of a JavaScript solution, for www/practice/fault/search.js.

/** @import { Screening, Service } from "../../run/serve-solution.js" */
/** @import { Script } from "./script.js" */
import { parse } from "acorn";
import { full } from "acorn-walk";
import { screenInTurn } from "../../run/screening.js";
import { runFile } from "./script.js";

const scope = /** @type {{ $step(): void, $scripts: Script[] }} */ (
  /** @type {unknown} */ (globalThis)
);
const budget = { left: 0 };
scope.$step = () => {
  if (--budget.left < 0) throw new Error("Out of steps");
};

/**
 * Makes each turn of a loop and each call count a step. Throws if it does not parse.
 *
 * @param {string} script
 */
export function withSteps(script) {
  /** @type {[at: number, text: string][]} */
  const insertions = [];
  full(parse(script, { ecmaVersion: "latest" }), (/** @type {any} */ { type, body }) => {
    if (!/^(For|While|DoWhile)|Function/.test(type)) return;
    if (body.type === "BlockStatement") insertions.push([body.start + 1, "$step();"]);
    else if (type.includes("Function")) insertions.push([body.start, "($step(),"], [body.end, ")"]);
    else insertions.push([body.start, "{$step();"], [body.end, "}"]);
  });
  // Inner nodes are visited first, so those that end together close in the right order.
  insertions.sort(([a], [b]) => a - b);
  const pieces = insertions.map(
    ([at, text], index) => text + script.slice(at, insertions[index + 1]?.[0]),
  );
  return script.slice(0, insertions[0][0]) + pieces.join("");
}

/**
 * @param {Screening} screening
 * @param {object} engine
 * @param {(code: string) => string} engine.toScript
 * @param {(script: string) => void} engine.runScript
 * @param {(index: number) => void} engine.onAttempt
 * @returns {ReturnType<Service["screen"]>}
 */
export function screen({ sources, checks }, { toScript, runScript, onAttempt }) {
  // They are compiled together, since a browser takes long over each script.
  const scripts = sources.map((source, index) => {
    try {
      return `${withSteps(toScript(source))};$scripts[${index}] = learnerScript;`;
    } catch {
      return "";
    }
  });
  scope.$scripts = [];
  runScript(scripts.join("\n"));

  return screenInTurn(sources.length, onAttempt, async (index) => {
    let steps = checks[0].steps;
    budget.left = steps;
    try {
      const { solve } = await runFile(scope.$scripts[index]);
      for (const check of checks) {
        if (check !== checks[0]) budget.left = steps = check.steps;
        const value = await solve?.(...check.input);
        if (typeof value !== "number" || !(Math.abs(value - check.expected) <= check.within))
          throw new Error("Wrong");
      }
      return { passed: true, steps: steps - budget.left };
    } catch {
      return { passed: false, steps: steps - budget.left };
    }
  });
}
