// A learner's file as a script that can be compiled first and run later, and the solution in it.

/** Runs the file, having filled `declared` with ways to read its top-level names. */
export type Script = (declared: (() => unknown)[]) => Promise<void>;

const NAMES = ["knightProbability", "knight_probability"];

/** Lines keep their numbers. */
export function wrap(code: string) {
  const strict = /^\s*["']use strict["']/.test(code) ? '"use strict";' : "";
  const readers = ["Solution", ...NAMES].map((name) => `() => ${name}`);
  const opening = `self.learnerScript = async function () {${strict} arguments[0].push(${readers});`;
  return `${opening} ${code.replace(/^#!/, "//")}\n}`;
}

/** Runs a file, and finds its solution. `unused` tells of a second one. */
export async function runFile(
  script: Script,
): Promise<{ solve?: (...input: number[]) => unknown; thrown: unknown[]; unused?: string }> {
  const module = { exports: {} as any };
  Object.assign(globalThis, { module, exports: module.exports });
  const declared: (() => unknown)[] = [];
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

/** Often one only calls the other. */
function mentions(caller: Function, { name }: Function) {
  const [, ...following] = String(caller).split(name);
  const isItsOwnName = name in (caller.prototype ?? {}) || name in caller || name === caller.name;
  return name !== "" && following.length > Number(isItsOwnName);
}

function asSolution(value: any) {
  const own = NAMES.find((name) => value[name]);
  if (own) return (...input: number[]) => value[own](...input);
  if (!/^class\b/.test(String(value)) && value.name !== "Solution") return value;
  // A new object for each input, as on a judge.
  return (...input: number[]) => {
    const solution = new value();
    return (solution.knightProbability ?? solution.knight_probability).apply(solution, input);
  };
}
