// A recorded run, and what its program held at any one step.
//
// A step holds only what changed. If line 3 is `grid[0][1] = 0.5`, and `grid` is the first list or
// dictionary met, its step has `line: 3` and `writes: [[0, [0, 1], 0.5]]`. A `Moment` adds the steps
// up, so that from there on `cells[0].get("0,1").value` is 0.5.

/** @import { Problem } from "../../types/element.js" */

/**
 * A number, or the text of anything else.
 *
 * @typedef {number | string} Value
 */
/**
 * `text` is as in `stay(2, 0, 1)`. `numbers` are those of its arguments, and `labels` their names.
 *
 * @typedef {{ name: string, text: string, numbers: number[], labels: string[] }} Call
 */
/**
 * With no text it belongs to an outer scope: it is not listed, but its table is drawn.
 *
 * @typedef {[name: string, text: string | null, container?: number]} Variable
 */
/**
 * Null removes the cell.
 *
 * @typedef {[container: number, key: number[], value: Value | null]} Write
 */

/**
 * A line that has just run.
 *
 * @typedef {object} Step
 * @property {number} line
 * @property {Variable[]} [variables] All of them, if any has changed.
 * @property {Write[]} [writes] A new container writes every cell.
 * @property {boolean} [held] Whether the test of its `if`, `elif` or `while` held.
 * @property {string} [raised] The name of an exception.
 * @property {boolean} [skipped] Whether it stands for the rest of a loop that only fills a table.
 * @property {Call} [call]
 * @property {Value} [returned]
 * @property {number} [unwinds] The calls that an exception then ends.
 */

/**
 * @typedef {object} Trace
 * @property {string} source
 * @property {Problem} input
 * @property {Step[]} steps At least one.
 * @property {{ keyed: boolean, shared: "" | "rows" | "layers" }[]} containers Lists, or with `keyed` dictionaries.
 * @property {{ value: number } | { text: string } | { error: string, line?: number } | { capped: string }} ending
 * @property {boolean} [failedInRun] Whether this input failed when the code was graded.
 * @property {Pick<Trace, "steps" | "containers" | "ending"> & { line: number, how: "changed" | "added" | "removed" }} [mended]
 *   The run of the same code with its faulty line mended.
 */

/** @typedef {{ container: number, key: number[], value: Value | null, before: Value | undefined }} Change */

/**
 * A base case may return a truth, which then counts as a chance.
 *
 * @type {Record<Value, number>}
 */
const AS_NUMBER = { True: 1, False: 0 };

export class Moment {
  position = -1;
  /** @type {Variable[]} */
  variables = [];
  /**
   * The variables as they were at this call's previous step.
   *
   * @type {Variable[]}
   */
  earlierVariables = [];
  /**
   * Each container's cells, by their keys joined.
   *
   * @type {Map<string, { key: number[], value: Value }>[]}
   */
  cells = [];
  /**
   * What this step wrote.
   *
   * @type {Change[]}
   */
  changes = [];
  /**
   * The containers that first hold something at this step.
   *
   * @type {Set<number>}
   */
  made = new Set();
  /**
   * The calls in progress, outermost first. One that is returning is still among them.
   *
   * @type {Call[]}
   */
  stack = [];
  /**
   * The calls so far, counted both by name, as `stay`, and by text, as `stay(2, 0, 1)`.
   *
   * @type {Map<string, number>}
   */
  counts = new Map();

  /**
   * Every call that has returned.
   *
   * @type {{ call: Call, value: Value }[]}
   */
  #results = [];
  /**
   * The calls that have made calls of their own, and their texts.
   *
   * @type {Set<Call | string>}
   */
  #callers = new Set();
  /**
   * The variables of each call on the stack, at its latest step.
   *
   * @type {Variable[][]}
   */
  #variablesByCall = [];

  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
  }

  get step() {
    return this.trace.steps[this.position];
  }

  /**
   * Going back replays from the start, in a new moment.
   *
   * @param {number} position
   * @returns {Moment}
   */
  at(position) {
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

  /**
   * The names that a container goes by now.
   *
   * @param {number} container
   */
  namesOf(container) {
    return this.variables.filter((variable) => variable[2] === container).map(([name]) => name);
  }

  /**
   * What a function has returned so far, as a table keyed by its arguments.
   *
   * @param {string} name
   */
  resultsOf(name) {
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

  /**
   * @param {Write} write
   * @returns {Change}
   */
  #write([container, key, value]) {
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

/**
 * Each moment in turn. It is one object, so keep nothing of it.
 *
 * @param {Trace} trace
 */
export function* momentsOf(trace) {
  const moment = new Moment(trace);
  for (let position = 0; position < trace.steps.length; position++) yield moment.at(position);
}
