// All that is worked out once about a trace.

import { onBoard } from "../../shared/moves.ts";
import { momentsOf, type Trace } from "./moment.ts";
import { rightGrids } from "./right.ts";
import { shapesOf } from "./shapes.ts";

export function study(trace: Trace) {
  const { n, k, row, column } = trace.input;
  const right = rightGrids(trace.input);
  const shapes = shapesOf(trace, right);
  /** The steps that change a table or add a result. */
  const writes: number[] = [];
  /** The steps that ask again what was once worked out. */
  const repeats: number[] = [];
  for (const { position, changes, step, stack, repeat } of momentsOf(trace)) {
    const { name, numbers } = stack[stack.length - 1] ?? {};
    const at = shapes.recursions.get(name)?.place(numbers);
    const inside = at && onBoard(n, at.row, at.column);
    const changed = changes.some(
      ({ container, value, before }) => shapes.tables[container] && value !== before,
    );
    if (changed || (inside && step.returned !== undefined)) writes.push(position);
    // A remembered answer shows best on the line that returns it, so that replaces its call.
    if (at && repeat === "remembered") repeats.pop();
    if (at && repeat) repeats.push(position);
  }
  return { shapes, writes, repeats, answer: right.backward[k][row * n + column] };
}
