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

import { onBoard, squareOf } from "../../shared/moves.ts";
import type { Problem } from "../../types/element.d.ts";
import { type Call, Moment, momentsOf, type Trace, type Value } from "./moment.ts";
import { type RightGrids, standsFor } from "./right.ts";

export type Place = { layer: number; row: number; column: number };
/** Where in a key each part of a place is. The layer may be NO_AXIS. */
type Axes = { layer: number; row: number; column: number };

interface Entry {
  /** A cell's indices, or a call's arguments. */
  key: number[];
  value: Value | null;
  /** Whether it gave a new value to a container that already had cells. */
  changed?: boolean;
  /** The call that wrote it. */
  during?: Call;
}

interface Table {
  /** Every write, in order. */
  entries: Entry[];
  /** Whether it is a dictionary, which has only the cells that were written. */
  keyed: boolean;
}

/** The arguments of a call, and of the nearest call of the same function round it. */
type Nesting = { outer: number[]; inner: number[] };

/** A line is a row or a column. */
export interface Shape {
  place: (key: number[]) => Place;
  /** Only 0, unless it is `layered`. */
  layers: number[];
  layered: boolean;
  /** The first line drawn. It is below 0 where a dictionary runs off the board. */
  first: number;
  /** How many lines are drawn. */
  side: number;
  /** The lines of padding before the board. */
  margin: number;
}

/** A hop overshoots the board by at most this. */
export const REACH = 2;
const NO_AXIS = -1;

/** In rising order. */
const distinct = (numbers: number[]) => [...new Set(numbers)].sort((a, b) => a - b);

/** The one with the highest scores, where each score only breaks a tie in those before it. */
function best<T>(options: T[], scoresOf: (option: T) => number[]) {
  const scored = options.map((option) => ({ option, scores: scoresOf(option) }));
  scored.sort((a, b) => b.scores.map((score, at) => score - a.scores[at]).find(Boolean) ?? 0);
  return scored[0]?.option;
}

/** Each way to take a row, a column after it and, if there is room, a layer from a key. */
function axisChoices(keyLength: number): Axes[] {
  const axes = [...Array(keyLength).keys()];
  return (keyLength > 2 ? axes : [NO_AXIS]).flatMap((layer) =>
    axes.flatMap((row) =>
      axes
        .filter((column) => column > row && layer !== row && layer !== column)
        .map((column) => ({ layer, row, column })),
    ),
  );
}

const placeBy =
  (axes: Axes): Shape["place"] =>
  (key) => ({
    layer: key[axes.layer] ?? 0,
    row: key[axes.row],
    column: key[axes.column],
  });

const linesOf = (places: Place[]) => distinct(places.flatMap(({ row, column }) => [row, column]));

/** Lists are drawn whole, unless they are larger than a board with a margin. */
function extentOfLists(entries: Entry[], place: Shape["place"], { n, row, column }: Problem) {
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

/** A dictionary is drawn as the board, and up to a hop beyond it where it has values there. */
function extentOfDictionary(entries: Entry[], place: Shape["place"], { n }: Problem) {
  const lines = linesOf(entries.filter(({ value }) => value !== 0).map(({ key }) => place(key)));
  const first = Math.max(Math.min(0, ...lines), -REACH);
  const last = Math.min(Math.max(n - 1, ...lines), n - 1 + REACH);
  return { first, side: last + 1 - first, margin: 0 };
}

function shapeFrom(
  { entries, keyed }: Table,
  place: Shape["place"],
  layered: boolean,
  input: Problem,
): Shape {
  const layers = distinct(entries.map(({ key }) => place(key).layer));
  return {
    place,
    layered,
    // One hop too many is still shown.
    layers: layers.filter((layer) => layer >= 0 && layer <= input.k + 1),
    ...(keyed ? extentOfDictionary : extentOfLists)(entries, place, input),
  };
}

/** For each axis: its lowest index, the one past its highest, and whether it has more than one. */
const spansOf = (entries: Entry[]) =>
  entries[0].key.map((_, axis) => {
    const indices = distinct(entries.map(({ key }) => key[axis]));
    return { start: indices[0], end: indices[indices.length - 1] + 1, varies: indices.length > 1 };
  });

/** For a table that numbers its squares `row * n + column`, with or without a second axis for layers. */
function flatShape(table: Table, input: Problem) {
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
  const place: Shape["place"] = (key) => ({
    layer: key[layerAxis] ?? 0,
    ...squareOf(key[squareAxis], n),
  });
  return shapeFrom(table, place, layered, input);
}

/** For a table with an axis for rows and another for columns. */
function gridShape(
  table: Table,
  input: Problem,
  right: RightGrids,
  recursions: Map<string, Shape>,
) {
  const { entries, keyed } = table;
  const { n, k } = input;
  const spans = spansOf(entries);
  const isInReach = (axis: number) =>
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

/** Whether a value belongs at this place: in either recurrence, with the layers counted from either end. */
const isRight = (
  value: Value | null,
  { layer, row, column }: Place,
  { n, k }: Problem,
  right: RightGrids,
) =>
  onBoard(n, row, column) &&
  [layer, k - layer].some((hop) =>
    Object.values(right).some(
      (grids) => grids[hop] && standsFor(value, grids[hop][row * n + column], hop),
    ),
  );

/** A recursion's results are a table keyed by its arguments. */
function recursionShape(entries: Entry[], nestings: Nesting[], input: Problem) {
  const outermost = nestings[0].outer;
  const isWhole = (axis: number) =>
    nestings.every(({ outer, inner }) => [outer[axis], inner[axis]].every(Number.isInteger));
  const varies = (axis: number) => nestings.some(({ outer, inner }) => outer[axis] !== inner[axis]);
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

/** Replays a trace, for what is written to each container and how each function calls itself. */
function survey(trace: Trace) {
  const containers: Table[] = trace.containers.map(({ keyed }) => ({ entries: [], keyed }));
  const nestingsByName = new Map<string, Nesting[]>();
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

/** The shape of each container that is a table, and of each function that calls itself. */
export function shapesOf(trace: Trace, right: RightGrids) {
  const { input } = trace;
  const { containers, nestingsByName, end } = survey(trace);
  const recursions = new Map<string, Shape>();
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

export type Shapes = ReturnType<typeof shapesOf>;
