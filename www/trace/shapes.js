// Finds the tables in a trace by their shape, and says where each cell lies on a board.

/** @import { Problem } from "../types/element.js" */
/** @import { Call, Trace, Value } from "./moment.js" */
/** @import { RightGrids } from "./right.js" */
import { onBoard, squareOf } from "../shared/moves.js";
import { momentsOf } from "./moment.js";
import { standsFor } from "./right.js";

/** @typedef {{ layer: number, row: number, column: number }} Place */
/** @typedef {{ key: number[], value: Value | null, changed?: boolean, during?: Call }} Entry */

/**
 * @typedef {object} Shape
 * @property {(key: number[]) => Place} place
 * @property {number[]} layers Only 0, unless it is `layered`.
 * @property {boolean} layered
 * @property {number} first The first line drawn. It is below 0 where a dictionary runs off the board.
 * @property {number} side The lines drawn.
 * @property {number} margin The lines of padding before the board.
 */

/** A hop overshoots the board by at most this. */
export const REACH = 2;

/** @param {number[]} numbers */
const distinct = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);

/**
 * The one with the highest scores, the first score counting most.
 *
 * @template T
 * @param {T[]} options
 * @param {(option: T) => number[]} scoresOf
 */
function best(options, scoresOf) {
  const scored = options.map((option) => ({ option, scores: scoresOf(option) }));
  scored.sort((a, b) => b.scores.map((score, at) => score - a.scores[at]).find(Boolean) ?? 0);
  return scored[0]?.option;
}

/**
 * Each way to take a row, a column and, if there is room, a layer from a key.
 *
 * @param {number} rank
 */
function axisChoices(rank) {
  const axes = [...Array(rank).keys()];
  return (rank > 2 ? axes : [-1]).flatMap((layer) =>
    axes.flatMap((row) =>
      axes
        .filter((column) => column > row && layer !== row && layer !== column)
        .map((column) => ({ layer, row, column })),
    ),
  );
}

/**
 * @param {Place} axes
 * @returns {Shape["place"]}
 */
const placing = (axes) => (key) => ({
  layer: key[axes.layer] ?? 0,
  row: key[axes.row],
  column: key[axes.column],
});

/**
 * @param {Shape["place"]} place
 * @param {boolean} layered
 * @param {Entry[]} entries
 * @param {Problem} input
 * @param {boolean} keyed
 * @returns {Shape}
 */
function shapeFrom(place, layered, entries, input, keyed) {
  const { n, k } = input;
  const linesOf = (/** @type {Entry[]} */ some) =>
    distinct(some.map(({ key }) => place(key)).flatMap(({ row, column }) => [row, column]));
  const layers = distinct(entries.map(({ key }) => place(key).layer));
  const shown = { place, layered, layers: layers.filter((layer) => layer >= 0 && layer <= k + 1) };
  if (!keyed) {
    const { length } = linesOf(entries);
    const side = length > n + 2 * REACH ? n : length;
    // A table of a fixed size may only happen to have room for a margin. Its first value tells.
    const { row, column } = place((entries.find(({ value }) => value !== 0) ?? entries[0]).key);
    const inset = (/** @type {number} */ line, /** @type {number} */ start) =>
      line === REACH || line === start + REACH;
    const padded = side === n + 2 * REACH && inset(row, input.row) && inset(column, input.column);
    return { ...shown, first: 0, side, margin: padded ? REACH : 0 };
  }
  const lines = linesOf(entries.filter(({ value }) => value !== 0));
  const first = Math.max(Math.min(0, ...lines), -REACH);
  return {
    ...shown,
    first,
    side: Math.min(Math.max(n - 1, ...lines) + 1, n + REACH) - first,
    margin: 0,
  };
}

/**
 * @param {Entry[]} entries Every write, in order.
 * @param {boolean} keyed
 * @param {Problem} input
 * @param {RightGrids} right
 * @param {Map<string, Shape>} recursions
 */
function tableShape(entries, keyed, input, right, recursions) {
  const { n, k } = input;
  const rank = entries[0].key.length;
  if (entries.some(({ key }) => key.length !== rank)) return undefined;
  const spans = entries[0].key.map((_, axis) => distinct(entries.map(({ key }) => key[axis])));
  const ends = spans.map((span) => span[span.length - 1] + 1);

  const flat = ends.findIndex(
    (end) => n > 1 && (keyed ? end > n + REACH && end <= n * n : end === n * n),
  );
  if (flat >= 0 && (rank === 1 || (rank === 2 && ends[1 - flat] <= k + 2))) {
    const place = (/** @type {number[]} */ key) => ({
      layer: key[1 - flat] ?? 0,
      ...squareOf(key[flat], n),
    });
    return shapeFrom(place, rank === 2, entries, input, keyed);
  }

  const fitting = axisChoices(rank).filter(({ row, column }) =>
    keyed
      ? [row, column].every((axis) => spans[axis][0] >= -REACH * k && ends[axis] <= n + REACH * k)
      : ends[row] === ends[column] && ends[row] >= n,
  );
  const changes = entries.filter(({ changed }) => changed);
  const axes = best(fitting, (axes) => {
    const place = placing(axes);
    return [
      Number(axes.layer < 0 || (spans[axes.layer][0] >= 0 && ends[axes.layer] <= k + 2)),
      Object.values(axes).filter((axis) => spans[axis]?.length > 1).length,
      Number(keyed || ends[axes.row] <= n + 2 * REACH),
      // A memo is written at the place of the call that writes it.
      changes.filter(({ key, during }) => {
        const called = during && recursions.get(during.name)?.place(during.numbers);
        return JSON.stringify(called) === JSON.stringify(place(key));
      }).length,
      entries.filter(({ key, value }) => value !== 0 && isRight(value, place(key), input, right))
        .length,
      // A table is filled a layer at a time.
      -changes.filter(({ key }, at) => key[axes.layer] !== changes[at - 1]?.key[axes.layer]).length,
    ];
  });
  return axes && shapeFrom(placing(axes), axes.layer >= 0, entries, input, keyed);
}

/**
 * In either recurrence, with the layers counted from either end.
 *
 * @param {Value | null} value
 * @param {Place} place
 * @param {Problem} input
 * @param {RightGrids} right
 */
const isRight = (value, { layer, row, column }, { n, k }, right) =>
  onBoard(n, row, column) &&
  [layer, k - layer].some((hop) =>
    Object.values(right).some(
      (grids) => grids[hop] && standsFor(value, grids[hop][row * n + column], hop),
    ),
  );

/**
 * A recursion's results are a table keyed by its arguments.
 *
 * @param {Entry[]} entries
 * @param {number[][][]} nested Each call's key with its caller's.
 * @param {Problem} input
 */
function recursionShape(entries, nested, input) {
  const [[outermost]] = nested;
  const whole = (/** @type {number} */ axis) =>
    nested.every((keys) => keys.every((key) => Number.isInteger(key[axis])));
  const fitting = axisChoices(outermost.length).filter(
    ({ row, column }) => whole(row) && whole(column),
  );
  const axes = best(fitting, (axes) => {
    const shifts = distinct(nested.map(([outer, inner]) => inner[axes.layer] - outer[axes.layer]));
    return [
      Object.values(axes).filter((axis) =>
        nested.some(([outer, inner]) => outer[axis] !== inner[axis]),
      ).length,
      Number(shifts.length === 1 && Math.abs(shifts[0]) === 1),
      Number(outermost[axes.row] === input.row && outermost[axes.column] === input.column),
    ];
  });
  return axes && shapeFrom(placing(axes), axes.layer >= 0, entries, input, true);
}

/**
 * The shape of each container that is a table, and of each function that calls itself.
 *
 * @param {Trace} trace
 * @param {RightGrids} right
 */
export function shapesOf(trace, right) {
  const written = trace.containers.map(() => /** @type {Entry[]} */ ([]));
  /** @type {Map<string, number[][][]>} */
  const nestings = new Map();
  let last;
  for (last of momentsOf(trace)) {
    const { changes, made, step, stack } = last;
    for (const { container, key, value, before } of changes)
      written[container].push({
        key,
        value,
        changed: !made.has(container) && value !== before,
        during: stack[stack.length - 1],
      });
    const { name = "", numbers = [] } = step.call ?? {};
    const outer = stack
      .slice(0, -1)
      .filter((call) => call.name === name)
      .pop();
    if (!outer) continue;
    if (!nestings.has(name)) nestings.set(name, []);
    nestings.get(name)?.push([outer.numbers, numbers]);
  }

  const results = last?.results ?? [];
  /** @type {Map<string, Shape>} */
  const recursions = new Map();
  for (const [name, nested] of nestings) {
    const own = results.filter(({ call }) => call.name === name);
    const entries = own.map(({ call, value }) => ({ key: call.numbers, value }));
    const shape = recursionShape(entries, nested, trace.input);
    if (shape) recursions.set(name, shape);
  }
  const tables = written.map((entries, container) =>
    entries.length > 0
      ? tableShape(entries, trace.containers[container].keyed, trace.input, right, recursions)
      : undefined,
  );
  return { tables, recursions };
}

/** @typedef {ReturnType<typeof shapesOf>} Shapes */
