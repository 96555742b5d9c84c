// What is drawn of one moment: a figure for each recursion and for each table.
// A figure has a sheet, which is one board, for each layer.

/** @import { Mark } from "../../animation/board/marks.js" */
/** @import { Square } from "../../shared/moves.js" */
/** @import { Sheet } from "./cell-board.js" */
/** @import { Divergence } from "./divergence.js" */
/** @import { Moment, Value } from "./moment.js" */
/** @import { Place, Shape, Shapes } from "./shapes.js" */
import { onBoard } from "../../shared/moves.js";
import { REACH } from "./shapes.js";

/** @typedef {{ caption: string, note: string, sheets: (Sheet & { title: string, leads?: boolean })[] }} Figure */

const SHARED = {
  "": "",
  rows: "One list stands for several of its rows, so they change together.",
  layers: "One object stands for several of its layers, so they change together.",
};

/**
 * @param {Shape} shape
 * @param {{ key: number[], value: Value }[]} entries
 * @param {Place[]} marked
 * @param {number} n
 */
function sheetsOf({ place, layers, layered, first, side, margin }, entries, marked, n) {
  const shift = (/** @type {Square} */ { row, column }) => ({
    row: row - first,
    column: column - first,
  });
  const sheets = layers.map((layer) => ({
    title: layered ? `layer ${layer}` : "",
    side,
    first,
    board: [margin - first, n],
    cells: /** @type {Value[]} */ ([]),
    marks: marked
      .filter((at) => at.layer === layer && onBoard(side, at.row - first, at.column - first))
      .map((at) => /** @type {Mark} */ ({ kind: "frame", at: shift(at) })),
  }));
  for (const { key, value } of entries) {
    const at = place(key);
    const { row, column } = shift(at);
    const sheet = sheets[layers.indexOf(at.layer)];
    if (sheet && onBoard(side, row, column)) sheet.cells[row * side + column] = value;
  }
  return sheets;
}

/**
 * @param {Moment} moment
 * @param {string} name
 * @param {Shape} shape
 * @returns {Figure}
 */
function recursionFigure(moment, name, shape) {
  const { trace, stack, counts, step } = moment;
  const { n } = trace.input;
  const side = n + 2 * REACH;
  const open = stack.filter((call) => call.name === name).map((call) => shape.place(call.numbers));
  const path = open
    .map(({ row, column }) => ({ row: row + REACH, column: column + REACH }))
    .filter(({ row, column }) => onBoard(side, row, column));
  /** @type {Mark[]} */
  const marks = path.map((at, depth) => ({ kind: "frame", at, quiet: depth < path.length - 1 }));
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

/**
 * @param {Moment} moment
 * @param {Shapes} shapes
 * @param {Divergence["cell"]} [flagged]
 * @returns {Figure[]}
 */
export function figuresOf(moment, { tables, recursions }, flagged) {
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
      sheets: sheetsOf(
        shape,
        entries,
        flagged?.container === container ? [shape.place(flagged.key)] : marked,
        trace.input.n,
      ),
    });
  }
  return figures;
}
