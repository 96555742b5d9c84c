// Finds the tables in a trace by their shape, and says where each cell lies on a board.
//
// A trace has only keys and values, and names mean nothing. From (0, 1) with n = 4, a learner's first
// hop writes `t[1][3][1] = 0.125`. Its key, [1, 3, 1], has three axes. Which is the row, which the
// column, and which the layer, that is the hop?
//
// With k = 2 the lists are 4, 4 and 3 long. A board is square, so the layer is last. With k = 3 all
// are 4 long, and the three readings are scored. Read with the layer last, this write says that the
// knight is on (1, 3) after one hop with chance 0.125, which is true. That reading makes the most
// values right, so it wins.

/** @import { Problem } from "../../types/element.js" */
/** @import { Call, Trace, Value } from "./moment.js" */
/** @import { RightGrids } from "./right.js" */
import { onBoard, squareOf } from "../../shared/moves.js";
import { Moment, momentsOf } from "./moment.js";
import { standsFor } from "./right.js";

/** @typedef {{ layer: number, row: number, column: number }} Place */
/**
 * Where in a key each part of a place is. The layer may be NO_AXIS.
 *
 * @typedef {{ layer: number, row: number, column: number }} Axes
 */

/**
 * @typedef {object} Entry
 * @property {number[]} key A cell's indices, or a call's arguments.
 * @property {Value | null} value
 * @property {boolean} [changed] Whether it gave a new value to a container that already had cells.
 * @property {Call} [during] The call that wrote it.
 */

/**
 * @typedef {object} Table
 * @property {Entry[]} entries Every write, in order.
 * @property {boolean} keyed Whether it is a dictionary, which has only the cells that were written.
 */

/**
 * The arguments of a call, and of the nearest call of the same function round it.
 *
 * @typedef {{ outer: number[], inner: number[] }} Nesting
 */

/**
 * A line is a row or a column.
 *
 * @typedef {object} Shape
 * @property {(key: number[]) => Place} place
 * @property {number[]} layers Only 0, unless it is `layered`.
 * @property {boolean} layered
 * @property {number} first The first line drawn. It is below 0 where a dictionary runs off the board.
 * @property {number} side How many lines are drawn.
 * @property {number} margin The lines of padding before the board.
 */

/** A hop overshoots the board by at most this. */
export const REACH = 2;
const NO_AXIS = -1;

/**
 * In rising order.
 *
 * @param {number[]} numbers
 */
const distinct = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);

/**
 * The one with the highest scores, where each score only breaks a tie in those before it.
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
 * Each way to take a row, a column after it and, if there is room, a layer from a key.
 *
 * @param {number} keyLength
 * @returns {Axes[]}
 */
function axisChoices(keyLength) {
  const axes = [...Array(keyLength).keys()];
  return (keyLength > 2 ? axes : [NO_AXIS]).flatMap((layer) =>
    axes.flatMap((row) =>
      axes
        .filter((column) => column > row && layer !== row && layer !== column)
        .map((column) => ({ layer, row, column })),
    ),
  );
}

/**
 * @param {Axes} axes
 * @returns {Shape["place"]}
 */
const placeBy = (axes) => (key) => ({
  layer: key[axes.layer] ?? 0,
  row: key[axes.row],
  column: key[axes.column],
});

/** @param {Place[]} places */
const linesOf = (places) => distinct(places.flatMap(({ row, column }) => [row, column]));

/**
 * Lists are drawn whole, unless they are larger than a board with a margin.
 *
 * @param {Entry[]} entries
 * @param {Shape["place"]} place
 * @param {Problem} input
 */
function extentOfLists(entries, place, { n, row, column }) {
  const paddedSide = n + 2 * REACH;
  const lineCount = linesOf(entries.map(({ key }) => place(key))).length;
  const side = lineCount > paddedSide ? n : lineCount;
  // A table of a fixed size may only happen to have room for a margin. With a real one, the first
  // value is set in from the board's corner, or from the start.
  const at = place((entries.find(({ value }) => value !== 0) ?? entries[0]).key);
  const isInset =
    [REACH, row + REACH].includes(at.row) && [REACH, column + REACH].includes(at.column);
  return { first: 0, side, margin: side === paddedSide && isInset ? REACH : 0 };
}

/**
 * A dictionary is drawn as the board, and up to a hop beyond it where it has values there.
 *
 * @param {Entry[]} entries
 * @param {Shape["place"]} place
 * @param {Problem} input
 */
function extentOfDictionary(entries, place, { n }) {
  const lines = linesOf(entries.filter(({ value }) => value !== 0).map(({ key }) => place(key)));
  const first = Math.max(Math.min(0, ...lines), -REACH);
  const last = Math.min(Math.max(n - 1, ...lines), n - 1 + REACH);
  return { first, side: last + 1 - first, margin: 0 };
}

/**
 * @param {Table} table
 * @param {Shape["place"]} place
 * @param {boolean} layered
 * @param {Problem} input
 * @returns {Shape}
 */
function shapeFrom({ entries, keyed }, place, layered, input) {
  const layers = distinct(entries.map(({ key }) => place(key).layer));
  return {
    place,
    layered,
    // One hop too many is still shown.
    layers: layers.filter((layer) => layer >= 0 && layer <= input.k + 1),
    ...(keyed ? extentOfDictionary : extentOfLists)(entries, place, input),
  };
}

/**
 * For each axis: its lowest index, the one past its highest, and whether it has more than one.
 *
 * @param {Entry[]} entries
 */
const spansOf = (entries) =>
  entries[0].key.map((_, axis) => {
    const indices = distinct(entries.map(({ key }) => key[axis]));
    return { start: indices[0], end: indices[indices.length - 1] + 1, varies: indices.length > 1 };
  });

/**
 * For a table that numbers its squares `row * n + column`, with or without a second axis for layers.
 *
 * @param {Table} table
 * @param {Problem} input
 */
function flatShape(table, input) {
  const { n, k } = input;
  const spans = spansOf(table.entries);
  if (n === 1 || spans.length > 2) return undefined;
  // A dictionary may not reach the last square, so an index too high for a line has to do.
  const squareAxis = spans.findIndex(({ end }) =>
    table.keyed ? end > n + REACH && end <= n * n : end === n * n,
  );
  const layerAxis = 1 - squareAxis;
  const layered = spans.length === 2;
  if (squareAxis < 0 || (layered && spans[layerAxis].end > k + 2)) return undefined;
  /** @type {Shape["place"]} */
  const place = (key) => ({ layer: key[layerAxis] ?? 0, ...squareOf(key[squareAxis], n) });
  return shapeFrom(table, place, layered, input);
}

/**
 * For a table with an axis for rows and another for columns.
 *
 * @param {Table} table
 * @param {Problem} input
 * @param {RightGrids} right
 * @param {Map<string, Shape>} recursions
 */
function gridShape(table, input, right, recursions) {
  const { entries, keyed } = table;
  const { n, k } = input;
  const spans = spansOf(entries);
  const isInReach = (/** @type {number} */ axis) =>
    spans[axis].start >= -REACH * k && spans[axis].end <= n + REACH * k;
  const fitting = axisChoices(spans.length).filter(({ row, column }) =>
    keyed
      ? isInReach(row) && isInReach(column)
      : spans[row].end === spans[column].end && spans[row].end >= n,
  );
  const changes = entries.filter(({ changed }) => changed);
  const axes = best(fitting, (axes) => {
    const place = placeBy(axes);
    const layers = spans[axes.layer];
    const layersFit = axes.layer === NO_AXIS || (layers.start >= 0 && layers.end <= k + 2);
    const varyingAxes = Object.values(axes).filter((axis) => spans[axis]?.varies);
    const rowsFit = keyed || spans[axes.row].end <= n + 2 * REACH;
    // A memo is written at the place of the call that writes it.
    const memoWrites = changes.filter(({ key, during }) => {
      const called = during && recursions.get(during.name)?.place(during.numbers);
      return JSON.stringify(called) === JSON.stringify(place(key));
    });
    const rightValues = entries.filter(
      ({ key, value }) => value !== 0 && isRight(value, place(key), input, right),
    );
    // A table is filled a layer at a time, so the fewer of these the better.
    const layerSwitches = changes.filter(
      ({ key }, at) => key[axes.layer] !== changes[at - 1]?.key[axes.layer],
    );
    return [
      Number(layersFit),
      varyingAxes.length,
      Number(rowsFit),
      memoWrites.length,
      rightValues.length,
      -layerSwitches.length,
    ];
  });
  return axes && shapeFrom(table, placeBy(axes), axes.layer !== NO_AXIS, input);
}

/**
 * Whether a value belongs at this place: in either recurrence, with the layers counted from either end.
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
 * @param {Nesting[]} nestings
 * @param {Problem} input
 */
function recursionShape(entries, nestings, input) {
  const outermost = nestings[0].outer;
  const isWhole = (/** @type {number} */ axis) =>
    nestings.every(({ outer, inner }) => [outer[axis], inner[axis]].every(Number.isInteger));
  const varies = (/** @type {number} */ axis) =>
    nestings.some(({ outer, inner }) => outer[axis] !== inner[axis]);
  const fitting = axisChoices(outermost.length).filter(
    ({ row, column }) => isWhole(row) && isWhole(column),
  );
  const axes = best(fitting, ({ layer, row, column }) => {
    const varyingAxes = [layer, row, column].filter(varies);
    const layerSteps = distinct(nestings.map(({ outer, inner }) => inner[layer] - outer[layer]));
    const countsHops = layerSteps.length === 1 && Math.abs(layerSteps[0]) === 1;
    const beginsAtStart = outermost[row] === input.row && outermost[column] === input.column;
    return [varyingAxes.length, Number(countsHops), Number(beginsAtStart)];
  });
  return axes && shapeFrom({ entries, keyed: true }, placeBy(axes), axes.layer !== NO_AXIS, input);
}

/**
 * Replays a trace, for what is written to each container and how each function calls itself.
 *
 * @param {Trace} trace
 */
function survey(trace) {
  /** @type {Table[]} */
  const containers = trace.containers.map(({ keyed }) => ({ entries: [], keyed }));
  /** @type {Map<string, Nesting[]>} */
  const nestingsByName = new Map();
  let moment = new Moment(trace);
  for (moment of momentsOf(trace)) {
    const { changes, made, step, stack } = moment;
    for (const { container, key, value, before } of changes) {
      const changed = !made.has(container) && value !== before;
      containers[container].entries.push({ key, value, changed, during: stack[stack.length - 1] });
    }
    if (!step.call) continue;
    const { name, numbers } = step.call;
    const outer = stack.filter((call) => call.name === name).at(-2);
    if (!outer) continue;
    if (!nestingsByName.has(name)) nestingsByName.set(name, []);
    nestingsByName.get(name)?.push({ outer: outer.numbers, inner: numbers });
  }
  return { containers, nestingsByName, end: moment };
}

/**
 * The shape of each container that is a table, and of each function that calls itself.
 *
 * @param {Trace} trace
 * @param {RightGrids} right
 */
export function shapesOf(trace, right) {
  const { input } = trace;
  const { containers, nestingsByName, end } = survey(trace);
  /** @type {Map<string, Shape>} */
  const recursions = new Map();
  for (const [name, nestings] of nestingsByName) {
    const shape = recursionShape(end.resultsOf(name), nestings, input);
    if (shape) recursions.set(name, shape);
  }
  const tables = containers.map((table) => {
    const keyLengths = new Set(table.entries.map(({ key }) => key.length));
    if (keyLengths.size !== 1) return undefined;
    return flatShape(table, input) ?? gridShape(table, input, right, recursions);
  });
  return { tables, recursions };
}

/** @typedef {ReturnType<typeof shapesOf>} Shapes */
