// The first step at which a run differs from that of the same code with its faulty line mended.
//
// The two are replayed side by side. With `=` typed for `+=`, they agree until a square is written a
// second time. There one holds 0.125 and the other 0.25, and the sentence gives both.

import { Moment, type Trace, type Value } from "./moment.ts";
import { cellName, narrate } from "./narrate.ts";
import type { Shapes } from "./shapes.ts";
import { spellApart } from "./spell.ts";

/** `cell` is the square to mark. */
export type Divergence = {
  position: number;
  text: string;
  cell?: { container: number; key: number[] };
};

/** Stands for the number of a line that only the mended code has. */
const ADDED = 0;

const variableIn = ({ variables }: Moment, name: string) =>
  variables.find(([other]) => other === name);

/** Whether the step had no effect, so that one run may make it without the other. */
const isIdle = ({ step, changes, changedVariables }: Moment) =>
  !step.call &&
  step.returned === undefined &&
  !step.raised &&
  changedVariables.length === 0 &&
  changes.every(({ value, before }) => value === before);

function contrast(name: string, values: (Value | undefined)[]) {
  const [yours, mended] = spellApart(values).map((text) =>
    text === undefined ? "has no value" : `is ${text}`,
  );
  return `\`${name}\` ${yours}. With the change, it ${mended}.`;
}

/** @param moments Yours and the mended one's, on the same line. */
function inTables(moments: Moment[]): Omit<Divergence, "position"> | undefined {
  const touched = moments.flatMap((moment) => {
    const containers = [
      ...moment.changes.map(({ container }) => container),
      ...moment.changedVariables.map(([, , container]) => container),
    ];
    return [...new Set(containers)].flatMap((container) =>
      container === undefined ? [] : moment.namesOf(container),
    );
  });
  for (const name of new Set(touched)) {
    const containers = moments.map((moment) => variableIn(moment, name)?.[2] ?? -1);
    const tables = moments.map(({ cells }, index) => cells[containers[index]] ?? new Map());
    for (const [index, table] of tables.entries()) {
      for (const [joined, { key }] of table) {
        const values = tables.map((cells) => cells.get(joined)?.value);
        if (values[0] === values[1]) continue;
        const { keyed } = moments[index].trace.containers[containers[index]];
        return {
          text: contrast(cellName(name, key, keyed), values),
          cell: { container: containers[0], key },
        };
      }
    }
  }
  return undefined;
}

/** @param moments Yours and the mended one's, on the same line. */
function inSteps(moments: Moment[]): Omit<Divergence, "position"> | undefined {
  const [yours, mended] = moments.map(({ step }) => step);
  if (yours.held !== undefined && mended.held === !yours.held)
    return { text: `The test is ${yours.held}. With the change, it is ${mended.held}.` };
  if (yours.raised !== mended.raised) {
    const [first, second] = [yours, mended].map(({ raised }) => `raises ${raised ?? "nothing"}`);
    return { text: `This line ${first}. With the change, it ${second}.` };
  }
  if (yours.call && mended.call && yours.call.text !== mended.call.text)
    return {
      text: `\`${yours.call.text}\` is called. With the change, it is \`${mended.call.text}\`.`,
    };
  if (yours.returned !== mended.returned) {
    const [first, second] = spellApart([yours.returned, mended.returned]).map((text) =>
      text === undefined ? "goes on" : `returns ${text}`,
    );
    return {
      text: `\`${moments[0].stack.at(-1)?.text}\` ${first}. With the change, it ${second}.`,
    };
  }
  return undefined;
}

/** @param moments Yours and the mended one's, on the same line. */
function inVariables(moments: Moment[]): Omit<Divergence, "position"> | undefined {
  for (const [name] of moments.flatMap(({ changedVariables }) => changedVariables)) {
    const texts = moments.map((moment) => variableIn(moment, name)?.[1]);
    // A table's text may differ where its values do not, as 0 does from 0.0.
    const isTable = moments.some((moment) => moment.cells[variableIn(moment, name)?.[2] ?? -1]);
    const areEqual = texts[0] === texts[1] || Number(texts[0]) === Number(texts[1]);
    const listed = texts.filter((text) => text !== null);
    if (!isTable && !areEqual && listed.length === 2) return { text: contrast(name, listed) };
  }
  return undefined;
}

export function findDivergence(
  trace: Trace,
  shapesIn: (trace: Trace) => Shapes,
  answer: number,
): Divergence | undefined {
  if (!trace.mended) return undefined;
  const { line: faulty, how, ...recording } = trace.mended;
  const twin = { source: "", input: trace.input, ...recording };
  /** @param line Of the mended code. */
  function asYours(line: number) {
    if (line < faulty || how === "changed") return line;
    if (how === "removed") return line + 1;
    return line === faulty ? ADDED : line - 1;
  }
  const tell = (moment: Moment) => narrate(moment, shapesIn(moment.trace), answer);

  const [yours, mended] = [new Moment(trace), new Moment(twin)];
  const both = [yours, mended];
  let [position, mendedPosition] = [0, 0];
  while (position < trace.steps.length && mendedPosition < twin.steps.length) {
    yours.at(position);
    mended.at(mendedPosition);
    const line = asYours(mended.step.line);
    if (line === ADDED && isIdle(mended)) {
      mendedPosition++;
    } else if (how === "removed" && yours.step.line === faulty && isIdle(yours)) {
      position++;
    } else if (line === ADDED) {
      const text = `With the change, the new line runs before this one: ${tell(mended)}`;
      return { position, text };
    } else if (line !== yours.step.line) {
      const text = `${tell(yours)} With the change, line ${line} runs here instead: ${tell(mended)}`;
      return { position, text };
    } else {
      const difference = inSteps(both) ?? inTables(both) ?? inVariables(both);
      if (difference) return { position, ...difference };
      position++;
      mendedPosition++;
    }
  }
  return undefined;
}
