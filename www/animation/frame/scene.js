// Decides what the boards show of a frame, and what their legend has to say about it.

/** @import { Mark, Move } from "../board/marks.js" */
/** @import { Layer, Picture } from "../board/paint.js" */
/** @import { Square } from "../../shared/moves.js" */
/** @import { Settings } from "../../shared/settings.js" */
/** @import { Scale } from "../../solver/heatmap.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Selection } from "./selection.js" */
import { KNIGHT } from "../../shared/icons.js";
import { hopsFrom, indexOf, onBoard, squareOf } from "../../shared/moves.js";
import { scaleOf } from "../../solver/heatmap.js";
import { LAST_HELD_HOP, TOO_SMALL } from "./frame.js";

/**
 * @typedef {object} Scene
 * @property {Picture[]} pictures The grid, and at the pace of squares the one being written.
 * @property {Scale | null} scale Null while two hops are blended, when a colour stands for no number.
 * @property {boolean} rings Whether the terms of a sum are ringed.
 * @property {boolean} turn Whether the squares of this step are marked.
 * @property {boolean} crosses Whether a move is shown falling off.
 */
/** @typedef {Pick<Picture, "layers" | "marks">} Content */

const LARGEST_BOARD_WITH_FLIGHT = 12;
/** More arrows than this are a tangle. */
const MOST_ARROWS = 16;

/**
 * Whether a step is worth animating.
 *
 * @param {Settings} settings
 */
export const showsFlight = ({ n, view, pace }) =>
  n <= LARGEST_BOARD_WITH_FLIGHT && (view === "position" || pace === "square");

/**
 * @param {Frame} frame
 * @param {boolean} dense Whether the squares are so small that a chequer shimmers.
 * @returns {Scene}
 */
export function sceneOf(frame, dense) {
  const { settings, previous, next, selection, words, hop } = frame;
  const { n } = settings;
  const blends = previous && (frame.rapid || (dense && frame.forward && !next));
  const scale = scaleFor(frame, frame.grid);

  let contents;
  if (blends) contents = blended(frame, previous);
  else contents = next ? squareBySquare(frame, next, scale) : [hopByHop(frame, scale)];

  const [{ marks }] = contents;
  marks.push({ kind: "origin", at: settings, caption: words.say("startMark") });
  if (hop === 0 && frame.forward) marks.push({ kind: "piece", at: settings, outline: KNIGHT });
  if (selection) {
    const { square, written } = selection;
    // Its terms are read from the first board, whichever board the square is on.
    marks.push(...inspection(frame, selection, !blends));
    contents[Number(written)].marks.push({ kind: "frame", at: square });
  }

  const all = contents.flatMap((content) => content.marks);
  const spellLine = (/** @type {number} */ line) => words.numbers.plain(line);
  return {
    pictures: contents.map((content) => ({ ...content, n, spellLine })),
    scale: blends ? null : scale,
    rings: all.some(({ kind }) => kind === "ring"),
    turn: all.some(({ kind }) => kind === "corners"),
    crosses: all.some((mark) => mark.kind === "move" && !mark.fleeting && fallsOff(mark, n)),
  };
}

/**
 * @param {Frame} frame
 * @param {Float64Array} grid
 * @returns {Scale}
 */
function scaleFor({ settings, timeline, hop, next }, grid) {
  if (settings.scale === "fixed") {
    // The chance falls by a steady factor, so a log scale pales steadily. It ends a little under
    // the last grid's peak, so that even that grid is more than one colour.
    const low = Number((timeline.finalPeak(settings.view) / 8).toPrecision(1));
    const underflows = settings.k > LAST_HELD_HOP && settings.n > 2;
    return { low: low || (underflows ? TOO_SMALL : 0.1), high: 1, log: true };
  }
  const scale = scaleOf(grid, settings.scale === "log");
  // The grid being written shares the scale. Its values are at least an eighth of the least.
  if (next && hop < settings.k) scale.low = scale.low / 8 || scale.low;
  return scale;
}

/**
 * @param {Frame} frame
 * @param {Scale} scale
 * @returns {Content}
 */
function hopByHop(frame, scale) {
  const { settings, grid, previous, hop } = frame;
  const { progress } = frame.player;
  /** @type {Layer[]} */
  const layers = [{ grid, scale, spellings: frame.spellings(hop), opacity: progress }];
  if (!previous || !showsFlight(settings)) return { layers, marks: [] };

  // The old values go at once: they have left as dots, and the legend is of the new ones.
  if (progress < 1) {
    const before = scaleFor(frame, previous);
    layers.unshift({ grid: previous, scale: before, spellings: [], opacity: 1 - progress });
  }
  if (frame.selection) return { layers, marks: [] };

  const peak = Math.max(...previous);
  const moves = occupied(previous).flatMap((index) =>
    movesFrom(squareOf(index, settings.n), { progress, weight: previous[index] / peak }),
  );
  // All of the hop's moves stay on show if they are few, or else those that fell off.
  const exits = moves.filter((move) => fallsOff(move, settings.n));
  const few = [moves, exits].find(({ length }) => length <= MOST_ARROWS) ?? [];
  const shown = progress < 1 ? moves : few;
  return { layers, marks: shown.map((move) => ({ ...move, fleeting: !few.includes(move) })) };
}

/**
 * @param {Frame} frame
 * @param {Float64Array} next
 * @param {Scale} scale
 * @returns {Content[]}
 */
function squareBySquare(frame, next, scale) {
  const { settings, grid, hop, forward, selection } = frame;
  const { phase, square } = frame.step;
  const { progress } = frame.player;
  const { n } = settings;
  /** @type {Mark[]} */
  const read = [];
  /** @type {Mark[]} */
  const written = [];

  if (square) {
    // While a square is selected, every arrow and cross is that square's.
    if (!selection && forward) written.push(...movesFrom(square, { progress }));
    if (!selection && !forward) read.push(...movesInto(square, n, progress));
    for (const marks of [read, written]) marks.push({ kind: "corners", at: square });
  } else if (phase === "answer" && (!forward || n <= LARGEST_BOARD_WITH_FLIGHT)) {
    const used = forward ? occupied(grid) : [indexOf(settings, n)];
    for (const index of used) read.push({ kind: "corners", at: squareOf(index, n) });
  }

  return [
    { layers: [{ grid, scale, spellings: frame.spellings(hop) }], marks: read },
    { layers: [{ grid: next, scale, spellings: frame.spellings(hop + 1) }], marks: written },
  ];
}

/**
 * A knight changes square colour on every hop, so single hops flash when quick and shimmer when
 * small. Two hops at this one's brightness cover both colours, and hold still.
 *
 * @param {Frame} frame
 * @param {Float64Array} previous
 * @returns {Content[]}
 */
function blended(frame, previous) {
  const { grid, next, forward } = frame;
  let total = 0;
  let previousTotal = 0;
  for (let index = 0; index < grid.length; index++) {
    total += grid[index];
    previousTotal += previous[index];
  }
  // Forward, a square is in only one of the two hops. Backward it is in both.
  const hopsOfASquare = forward ? 1 : 2;
  const blend = new Float64Array(grid.length);
  for (let index = 0; total > 0 && index < grid.length; index++)
    blend[index] = (grid[index] + (previous[index] / previousTotal) * total) / hopsOfASquare;
  const layers = [{ grid: blend, scale: scaleFor(frame, blend), spellings: [] }];
  return Array.from({ length: next ? 2 : 1 }, () => ({ layers, marks: [] }));
}

/**
 * A ring and an arrow for each term of the sum, holding what its square held a hop earlier.
 *
 * @param {Frame} frame
 * @param {Selection} selection
 * @param {boolean} labelled
 * @returns {Mark[]}
 */
function inspection(frame, { square, hop, terms }, labelled) {
  const moves = movesFrom(square, { fromEmpty: false });
  if (hop === 0) return moves;
  /** @type {Mark[]} */
  const arrows = terms.map(({ at }) => ({ kind: "move", from: at, to: square }));
  const crosses = moves.filter((move) => fallsOff(move, frame.settings.n));
  /** @type {Mark[]} */
  const rings = terms.map(({ at, value }) => {
    const spellings = value === TOO_SMALL ? [() => `≈${frame.spell(0)}`] : frame.spellings(hop - 1);
    return { kind: "ring", at, value, spellings: labelled ? spellings : [] };
  });
  return [...arrows, ...crosses, ...rings];
}

/** @param {Float64Array} grid */
const occupied = (grid) => [...grid.keys()].filter((index) => grid[index] > 0);

/**
 * @param {Move} move
 * @param {number} n
 */
const fallsOff = ({ to }, n) => !onBoard(n, to.row, to.column);

/**
 * @param {Square} from
 * @param {Partial<Move>} looks
 * @returns {Move[]}
 */
const movesFrom = (from, looks) =>
  hopsFrom(from).map((to) => ({ kind: "move", from, to, fromEmpty: true, ...looks }));

/**
 * Arrows from the squares that feed one, and crosses where its own moves leave.
 *
 * @param {Square} square
 * @param {number} n
 * @param {number} progress
 * @returns {Mark[]}
 */
const movesInto = (square, n, progress) =>
  hopsFrom(square).map((other) =>
    onBoard(n, other.row, other.column)
      ? { kind: "move", from: other, to: square, progress }
      : { kind: "move", from: square, to: other },
  );
