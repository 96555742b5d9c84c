// What a step did, in words. Each sentence reads a recorded fact, and none reads the source.

import type { Moment } from "./moment.ts";
import { isNear } from "./right.ts";
import type { Shapes } from "./shapes.ts";
import { spell, spellApart } from "./spell.ts";

const MOST_VARIABLES = 3;

const cellName = (name: string, key: number[], keyed: boolean) =>
  `${name}[${key.join(keyed ? ", " : "][")}]`;

export function narrate(moment: Moment, shapes: Shapes, answer: number) {
  const { trace, step, position } = moment;
  if (position === trace.steps.length - 1) return endingOf(trace, answer);
  const sentences = [
    step.skipped && "The rest of this loop is not shown.",
    step.held !== undefined && `The test is ${step.held}.`,
    step.raised ? `This line raises ${step.raised}.` : callOf(moment) || effectOf(moment, shapes),
  ];
  // A variable that has gone is a change too, though it gets no sentence.
  const noneHasGone = moment.variables.length === moment.earlierVariables.length;
  return (
    sentences.filter(Boolean).join(" ") ||
    (noneHasGone ? "This line changes nothing that is shown." : "This line runs.")
  );
}

function callOf({ step, stack, counts, repeat }: Moment) {
  const call = `\`${stack[stack.length - 1]?.text}\``;
  if (step.call && repeat)
    return `${call} is asked again, which makes ${counts.get(step.call.text)} times.`;
  if (step.call) return `${call} is called.`;
  if (step.returned === undefined) return "";
  return `${call} returns ${spell(step.returned)}${repeat ? ", this time with no further call" : ""}.`;
}

function effectOf(moment: Moment, { tables }: Shapes) {
  const { changedVariables, earlierVariables } = moment;
  const named = changedVariables.flatMap(([name, text, container = -1]) => {
    if (!tables[container]) return text === null ? [] : `\`${name}\` is ${text}.`;
    if (earlierVariables.some(([earlier, , held]) => earlier === name && held === container))
      return [];
    const other = moment.namesOf(container).find((alias) => alias !== name);
    return other
      ? `\`${name}\` and \`${other}\` are now one table.`
      : `\`${name}\` now holds a table.`;
  });
  const wasNamed = (container: number) => earlierVariables.some(([, , held]) => held === container);
  const written = moment.changes.find(
    ({ container }) =>
      tables[container] && wasNamed(container) && moment.namesOf(container).length > 0,
  );
  return written ? writeOf(moment, written.container) : named.slice(0, MOST_VARIABLES).join(" ");
}

function writeOf(moment: Moment, table: number) {
  const [name] = moment.namesOf(table);
  const writes = moment.changes.filter(({ container }) => container === table);
  const changes = writes.filter(({ value, before }) => value !== before);
  // A table may be cropped, so its squares are not counted.
  if (changes.length > 1) return `Several squares of \`${name}\` change.`;
  const [{ key, value, before }] = changes.length > 0 ? changes : writes;
  const cell = cellName(name, key, moment.trace.containers[table].keyed);
  if (value === null) return `\`${cell}\` is removed.`;
  if (before === value) return `\`${cell}\` stays ${spell(value)}.`;
  const [from, to] = spellApart([before, value]);
  return `\`${cell}\` ${from === undefined ? "becomes" : `goes from ${from} to`} ${to}.`;
}

function endingOf({ ending, failedInRun }: Moment["trace"], answer: number) {
  if ("capped" in ending) return `The recording stops here, at its limit of ${ending.capped}.`;
  if ("error" in ending) return `This line raises ${ending.error}.`;
  const result = "value" in ending ? ending.value : ending.text;
  if (!isNear(result, answer)) {
    const [returned, right] = spellApart([result, answer]);
    return `It returns ${returned}, and the answer is ${right}.`;
  }
  return failedInRun
    ? `It returns ${spell(result)}, which is right here, where it is run alone. This input failed in the last run, so the result depends on earlier calls, or on chance.`
    : `It returns ${spell(result)}, which is right.`;
}
