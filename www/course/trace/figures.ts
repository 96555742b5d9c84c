// What is drawn of one moment: a figure for each recursion and for each table.
// A figure has a sheet, which is one board, for each layer.

import type { Mark } from "../../animation/board/marks.ts";
import { onBoard, type Square } from "../../shared/moves.ts";
import type { Sheet } from "./cell-board.ts";
import type { Moment, Value } from "./moment.ts";
import { type Place, REACH, type Shape, type Shapes } from "./shapes.ts";

export type Figure = {
  caption: string;
  note: string;
  sheets: (Sheet & { title: string; leads?: boolean })[];
};

const SHARED = {
  "": "",
  rows: "One list stands for several of its rows, so they change together.",
  layers: "One object stands for several of its layers, so they change together.",
};

function sheetsOf(
  { place, layers, layered, first, side, margin }: Shape,
  entries: { key: number[]; value: Value }[],
  marked: Place[],
  n: number,
) {
  const shift = ({ row, column }: Square) => ({
    row: row - first,
    column: column - first,
  });
  const sheets = layers.map((layer) => ({
    title: layered ? `layer ${layer}` : "",
    side,
    first,
    board: [margin - first, n],
    cells: [] as Value[],
    marks: marked
      .filter((at) => at.layer === layer && onBoard(side, at.row - first, at.column - first))
      .map((at) => ({ kind: "frame", at: shift(at) }) as Mark),
  }));
  for (const { key, value } of entries) {
    const at = place(key);
    const { row, column } = shift(at);
    const sheet = sheets[layers.indexOf(at.layer)];
    if (sheet && onBoard(side, row, column)) sheet.cells[row * side + column] = value;
  }
  return sheets;
}

function recursionFigure(moment: Moment, name: string, shape: Shape): Figure {
  const { trace, stack, counts, step } = moment;
  const { n } = trace.input;
  const side = n + 2 * REACH;
  const open = stack.filter((call) => call.name === name).map((call) => shape.place(call.numbers));
  const path = open
    .map(({ row, column }) => ({ row: row + REACH, column: column + REACH }))
    .filter(({ row, column }) => onBoard(side, row, column));
  const marks: Mark[] = path.map((at, depth) => ({
    kind: "frame",
    at,
    quiet: depth < path.length - 1,
  }));
  for (const [depth, to] of path.slice(1).entries())
    if (to.row !== path[depth].row || to.column !== path[depth].column)
      marks.push({ kind: "move", from: path[depth], to });

  const returning = step.returned !== undefined && stack[stack.length - 1].name === name;
  const layers = sheetsOf(shape, moment.resultsOf(name), returning ? open.slice(-1) : [], n);
  const count = counts.get(name) ?? 0;
  const { labels = [] } = trace.steps.find(({ call }) => call?.name === name)?.call ?? {};
  // Placing the key [0, 1, 2, …] tells which argument is the layer.
  const label = labels[shape.place([...labels.keys()]).layer];
  return {
    caption: name,
    note: `${count} ${count === 1 ? "call" : "calls"} so far`,
    sheets: [
      {
        title: "the calls in progress",
        leads: true,
        side,
        first: -REACH,
        board: [REACH, n],
        cells: [],
        marks,
      },
      ...layers.map((sheet, at) => ({
        ...sheet,
        title: shape.layered ? `results: ${label} = ${shape.layers[at]}` : "results",
      })),
    ],
  };
}

export function figuresOf(moment: Moment, { tables, recursions }: Shapes): Figure[] {
  const { trace, variables, changes, made, cells } = moment;
  const figures = [...recursions].map(([name, shape]) => recursionFigure(moment, name, shape));
  for (const container of new Set(variables.map(([, , container]) => container ?? -1))) {
    const shape = tables[container];
    if (!shape) continue;
    const isNew = made.has(container) && !trace.containers[container].keyed;
    const marked = changes
      .filter((change) => change.container === container && !isNew)
      .map(({ key }) => shape.place(key));
    const names = moment.namesOf(container);
    const aliased = names.length > 1 ? `${names.length} names for one table.` : "";
    const entries = [...(cells[container]?.values() ?? [])];
    figures.push({
      caption: names.join(" = "),
      note: `${aliased} ${SHARED[trace.containers[container].shared]}`.trim(),
      sheets: sheetsOf(shape, entries, marked, trace.input.n),
    });
  }
  return figures;
}
