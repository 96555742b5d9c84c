// Screens edits of a JavaScript solution, for www/course/workbench/jobs/search.ts.
//
// An edit may loop or allocate for ever, so its script is first rewritten to pay its way:
//
//     for (;;) key += k;       becomes    for (;;) {$step(); $sum((key += k));}
//     new Array(n)             becomes    new Array( $size((n)))
//
// Each of those calls takes steps from one budget, and throws once that is spent.

import { parse } from "acorn";
import { full } from "acorn-walk";
import { type Screening, screenInTurn } from "../../sandbox/screening.ts";
import type { Service } from "../../sandbox/serve-solution.ts";
import { runFile, type Script } from "./script.ts";

/** Allocating this many cells or letters costs as much as one turn of a loop. */
const CELLS_A_STEP = 16;
const ALLOCATING_CALL = /Array$|^(concat|repeat|padStart|padEnd)$/;
const LOOP_OR_FUNCTION = /^(For|While|DoWhile)|Function/;

const scope = globalThis as unknown as { $scripts: Script[] };
const budget = { left: 0 };

function spend(steps: number) {
  budget.left -= steps;
  if (budget.left < 0) throw new Error("Out of steps");
}

/**
 * A table that doubles on every turn would crash the whole tab long before it ran out of turns.
 * @param given A length, or something that has one.
 */
function spendOnSize(given: any) {
  const size = typeof given === "number" ? given : given?.length;
  if (size > 0) spend(Math.floor(size / CELLS_A_STEP));
  return given;
}

/** So would a text that grows with each call of an endless recursion, once it is a memo's key. */
function spendOnText(sum: unknown) {
  return typeof sum === "string" ? spendOnSize(sum) : sum;
}

Object.assign(scope, { $step: () => spend(1), $size: spendOnSize, $sum: spendOnText });

/** The parts of an expression that decide how much it allocates. */
function sizesIn({ type, callee, arguments: given, properties, elements }: any): any[] {
  const spread = [...(elements ?? []), ...(given ?? [])].filter(
    (part) => part?.type === "SpreadElement",
  );
  const allocates = ALLOCATING_CALL.test(callee?.name ?? callee?.property?.name ?? "");
  const lengths =
    type === "ObjectExpression"
      ? properties.filter((one: any) => one.key?.name === "length" && !one.shorthand)
      : [];
  return [
    ...spread.map((part) => part.argument),
    ...(allocates ? given.filter((part: any) => !spread.includes(part)) : []),
    ...lengths.map((one: any) => one.value),
  ];
}

/** Makes each turn of a loop, each call and each allocation spend steps. Throws if it does not parse. */
function withSteps(script: string) {
  const insertions: [at: number, text: string][] = [];
  /** Inner nodes come first, so at any one place a later opening goes before, and a later closing after. */
  function wrap({ start, end }: { start: number; end: number }, opening: string, closing: string) {
    insertions.unshift([start, opening]);
    insertions.push([end, closing]);
  }
  full(parse(script, { ecmaVersion: "latest" }), (node: any) => {
    const { type, body } = node;
    for (const size of sizesIn(node)) wrap(size, " $size((", "))");
    if (["+", "+="].includes(node.operator)) wrap(node, " $sum((", "))");
    if (!LOOP_OR_FUNCTION.test(type)) return;
    if (body.type === "BlockStatement") insertions.unshift([body.start + 1, "$step();"]);
    else if (type.includes("Function")) wrap(body, "($step(),", ")");
    else wrap(body, "{$step();", "}");
  });
  insertions.sort(([a], [b]) => a - b);
  const pieces = insertions.map(
    ([at, text], index) => text + script.slice(at, insertions[index + 1]?.[0]),
  );
  return script.slice(0, insertions[0][0]) + pieces.join("");
}

export function screen(
  { sources, checks, atLeast = 0 }: Screening,
  {
    toScript,
    runScript,
    onAttempt,
  }: {
    toScript: (code: string) => string;
    runScript: (script: string) => void;
    onAttempt: (index: number) => void;
  },
): ReturnType<Service["screen"]> {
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
    const values: number[] = [];
    let passed = true;
    try {
      const { solve } = await runFile(scope.$scripts[index]);
      for (const check of checks) {
        if (check !== checks[0]) budget.left = steps = check.steps;
        const value = await solve?.(...check.input);
        if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("No number");
        values.push(value);
        passed &&= Math.abs(value - check.expected) <= check.within;
        if (!passed && values.length >= atLeast) break;
      }
    } catch {
      passed = false;
    }
    return { passed, steps: steps - budget.left, values };
  });
}
