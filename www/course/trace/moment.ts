// A recorded run, and what its program held at any one step.
//
// A step holds only what changed. If line 3 is `grid[0][1] = 0.5`, and `grid` is the first list or
// dictionary met, its step has `line: 3` and `writes: [[0, [0, 1], 0.5]]`. A `Moment` adds the steps
// up, so that from there on `cells[0].get("0,1").value` is 0.5.

import type { Problem } from "../../types/element.d.ts";

/** A number, or the text of anything else. */
export type Value = number | string;
/** `text` is as in `stay(2, 0, 1)`. `numbers` are those of its arguments, and `labels` their names. */
export type Call = { name: string; text: string; numbers: number[]; labels: string[] };
/** With no text it belongs to an outer scope: it is not listed, but its table is drawn. */
type Variable = [name: string, text: string | null, container?: number];
/** Null removes the cell. */
type Write = [container: number, key: number[], value: Value | null];

/** A line that has just run. */
interface Step {
  line: number;
  /** All of them, if any has changed. */
  variables?: Variable[];
  /** A new container writes every cell. */
  writes?: Write[];
  /** Whether the test of its `if`, `elif` or `while` held. */
  held?: boolean;
  /** The name of an exception. */
  raised?: string;
  /** Whether it stands for the rest of a loop that only fills a table. */
  skipped?: boolean;
  call?: Call;
  returned?: Value;
  /** The calls that an exception then ends. */
  unwinds?: number;
}

export interface Trace {
  source: string;
  input: Problem;
  /** At least one. */
  steps: Step[];
  /** Lists, or with `keyed` dictionaries. */
  containers: { keyed: boolean; shared: "" | "rows" | "layers" }[];
  ending:
    | { value: number }
    | { text: string }
    | { error: string; line?: number }
    | { capped: string };
  /** Whether this input failed when the code was graded. */
  failedInRun?: boolean;
}

type Change = { container: number; key: number[]; value: Value | null; before: Value | undefined };

/** A base case may return a truth, which then counts as a chance. */
const AS_NUMBER: Record<Value, number> = { True: 1, False: 0 };

export class Moment {
  trace: Trace;
  position = -1;
  variables: Variable[] = [];
  /** The variables as they were at this call's previous step. */
  earlierVariables: Variable[] = [];
  /** Each container's cells, by their keys joined. */
  cells: Map<string, { key: number[]; value: Value }>[] = [];
  /** What this step wrote. */
  changes: Change[] = [];
  /** The containers that first hold something at this step. */
  made = new Set<number>();
  /** The calls in progress, outermost first. One that is returning is still among them. */
  stack: Call[] = [];
  /** The calls so far, counted both by name, as `stay`, and by text, as `stay(2, 0, 1)`. */
  counts = new Map<string, number>();

  /** Every call that has returned. */
  #results: { call: Call; value: Value }[] = [];
  /** The calls that have made calls of their own, and their texts. */
  #callers = new Set<Call | string>();
  /** The variables of each call on the stack, at its latest step. */
  #variablesByCall: Variable[][] = [];

  constructor(trace: Trace) {
    this.trace = trace;
  }

  get step() {
    return this.trace.steps[this.position];
  }

  /** Going back replays from the start, in a new moment. */
  at(position: number): Moment {
    if (position < this.position) return new Moment(this.trace).at(position);
    while (this.position < position) this.#advance();
    return this;
  }

  /** For a call that was once worked out by further calls: is it made `again` now, or returned as `remembered`? */
  get repeat() {
    const call = this.stack[this.stack.length - 1];
    if (!call || !this.#callers.has(call.text) || this.counts.get(call.text) === 1)
      return undefined;
    if (this.step.call) return "again";
    return this.step.returned !== undefined && !this.#callers.has(call) ? "remembered" : undefined;
  }

  /** The variables that are new, or hold something else than at this call's previous step. */
  get changedVariables() {
    const earlier = new Set(this.earlierVariables.map(String));
    return this.variables.filter((variable) => !earlier.has(String(variable)));
  }

  /** The names that a container goes by now. */
  namesOf(container: number) {
    return this.variables.filter((variable) => variable[2] === container).map(([name]) => name);
  }

  /** What a function has returned so far, as a table keyed by its arguments. */
  resultsOf(name: string) {
    return this.#results
      .filter(({ call }) => call.name === name)
      .map(({ call, value }) => ({ key: call.numbers, value }));
  }

  #advance() {
    // The calls that the previous step ended leave the stack only now.
    const { returned, unwinds = 0 } = this.step ?? {};
    this.stack.length -= unwinds + Number(returned !== undefined);
    this.position++;
    const { step } = this;
    this.variables = step.variables ?? this.variables;
    this.made = new Set();
    this.changes = (step.writes ?? []).map((write) => this.#write(write));
    if (step.call) {
      const caller = this.stack.at(-1);
      if (caller) this.#callers.add(caller).add(caller.text);
      this.stack.push(step.call);
      for (const asked of [step.call.name, step.call.text])
        this.counts.set(asked, (this.counts.get(asked) ?? 0) + 1);
    }
    const depth = this.stack.length;
    this.earlierVariables = step.call ? [] : (this.#variablesByCall[depth] ?? []);
    this.#variablesByCall[depth] = this.variables;
    if (step.returned !== undefined)
      this.#results.push({
        call: this.stack[this.stack.length - 1],
        value: AS_NUMBER[step.returned] ?? step.returned,
      });
  }

  #write([container, key, value]: Write): Change {
    if (!this.cells[container]) {
      this.cells[container] = new Map();
      this.made.add(container);
    }
    const cells = this.cells[container];
    const before = cells.get(key.join())?.value;
    if (value === null) cells.delete(key.join());
    else cells.set(key.join(), { key, value });
    return { container, key, value, before };
  }
}

/** Each moment in turn. It is one object, so keep nothing of it. */
export function* momentsOf(trace: Trace) {
  const moment = new Moment(trace);
  for (let position = 0; position < trace.steps.length; position++) yield moment.at(position);
}
