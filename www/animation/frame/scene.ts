// Decides what the boards show of a frame, and what their legend has to say about it.

import { KNIGHT } from "../../shared/icons.ts";
import { hopsFrom, indexOf, onBoard, type Square, squareOf } from "../../shared/moves.ts";
import type { Settings } from "../../shared/settings.ts";
import { type Scale, scaleOf } from "../../solver/heatmap.ts";
import {
  fallsOff,
  flightFrom,
  LARGEST_BOARD_WITH_FLIGHT,
  movesFrom,
  occupied,
} from "../board/flight.ts";
import type { Mark } from "../board/marks.ts";
import type { Layer, Picture } from "../board/paint.ts";
import { type Frame, LAST_HOP_BEFORE_UNDERFLOW, TOO_SMALL } from "./frame.ts";
import type { Selection } from "./selection.ts";

export interface Scene {
  /** One picture for each board: the current grid and, if `pace` is "square", the grid being written. */
  pictures: Picture[];
  /** The colour scale. It is null while two hops are blended, because a colour then stands for no number. */
  scale: Scale | null;
  /** Whether the terms of a sum are ringed. */
  rings: boolean;
  /** Whether corner brackets mark the squares that this step uses. */
  turn: boolean;
  /** Whether a move is shown falling off. */
  crosses: boolean;
}

type Content = Pick<Picture, "layers" | "marks">;

/** Whether a step is worth animating. */
export const showsFlight = ({ n, view, pace }: Settings) =>
  n <= LARGEST_BOARD_WITH_FLIGHT && (view === "position" || pace === "square");

/** @param dense Whether the squares are so small that a chequered pattern would shimmer. */
export function sceneOf(frame: Frame, dense: boolean): Scene {
  const { settings, previous, next, selection, words, hop } = frame;
  const { n } = settings;
  const blends = previous && (frame.rapid || (dense && frame.forward && !next));
  const scale = scaleFor(frame, frame.grid);

  let contents: ReturnType<typeof blended>;
  if (blends) contents = blended(frame, previous);
  else contents = next ? squareBySquare(frame, next, scale) : [hopByHop(frame, scale)];

  const [{ marks }] = contents;
  // The start square loses its caption while it has a ring, because the ring would cover half of it.
  const isStartRinged = selection?.terms.some(({ at }) => indexOf(at, n) === indexOf(settings, n));
  marks.push({
    kind: "origin",
    at: settings,
    caption: isStartRinged ? "" : words.say("startMark"),
  });
  if (hop === 0 && frame.forward) marks.push({ kind: "piece", at: settings, outline: KNIGHT });
  if (selection) {
    const { square, written } = selection;
    // The terms of the sum are always marked on the first board, even if the selected square is on the
    // second.
    marks.push(...selectionMarks(frame, selection, !blends));
    contents[Number(written)].marks.push({ kind: "frame", at: square });
  }

  const all = contents.flatMap((content) => content.marks);
  const spellLine = (line: number) => words.numbers.plain(line);
  return {
    pictures: contents.map((content) => ({ ...content, n, spellLine })),
    scale: blends ? null : scale,
    rings: all.some(({ kind }) => kind === "ring"),
    turn: all.some(({ kind }) => kind === "corners"),
    crosses: all.some((mark) => mark.kind === "move" && !mark.fleeting && fallsOff(mark, n)),
  };
}

function scaleFor({ settings, timeline, hop, next }: Frame, grid: Float64Array): Scale {
  if (settings.scale === "fixed") {
    // The chance falls by a steady factor each hop, so on a log scale the colours fade steadily. The low
    // end is about an eighth of the last grid's peak, so that even that grid shows more than one colour.
    const low = Number((timeline.finalPeak(settings.view) / 8).toPrecision(1));
    const underflows = settings.k > LAST_HOP_BEFORE_UNDERFLOW && settings.n > 2;
    return { low: low || (underflows ? TOO_SMALL : 0.1), high: 1, log: true };
  }
  const scale = scaleOf(grid, settings.scale === "log");
  // The grid being written uses the same scale, and its values can be as low as an eighth of this grid's.
  if (next && hop < settings.k) scale.low = scale.low / 8 || scale.low;
  return scale;
}

function hopByHop(frame: Frame, scale: Scale): Content {
  const { settings, grid, previous, hop } = frame;
  const { progress } = frame.player;
  const layers: Layer[] = [{ grid, scale, spellings: frame.spellings(hop), opacity: progress }];
  if (!previous || !showsFlight(settings)) return { layers, marks: [] };

  // Only the old colours fade out. The old numbers vanish at once, because the dots are carrying that
  // chance away and the legend already describes the new grid.
  if (progress < 1) {
    const before = scaleFor(frame, previous);
    layers.unshift({ grid: previous, scale: before, spellings: [], opacity: 1 - progress });
  }
  if (frame.selection) return { layers, marks: [] };

  return { layers, marks: flightFrom(previous, settings.n, progress) };
}

function squareBySquare(frame: Frame, next: Float64Array, scale: Scale): Content[] {
  const { settings, grid, hop, forward, selection } = frame;
  const { phase, square } = frame.step;
  const { progress } = frame.player;
  const { n } = settings;
  const read: Mark[] = [];
  const written: Mark[] = [];

  if (square) {
    // While a square is selected, only its own arrows and crosses are drawn.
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
 * Blends this hop's grid with the previous one. A knight changes square colour on every hop, so single
 * hops flash when played quickly and shimmer when the squares are small. The blend covers both colours
 * and looks steady. The previous grid is first scaled to have the same total as this one.
 */
function blended(frame: Frame, previous: Float64Array): Content[] {
  const { grid, next, forward } = frame;
  let total = 0;
  let previousTotal = 0;
  for (let index = 0; index < grid.length; index++) {
    total += grid[index];
    previousTotal += previous[index];
  }
  // In the position view a square has a value in only one of the two hops. In the survival view it has a
  // value in both, so the sum is halved.
  const hopsPerSquare = forward ? 1 : 2;
  const blend = new Float64Array(grid.length);
  for (let index = 0; total > 0 && index < grid.length; index++)
    blend[index] = (grid[index] + (previous[index] / previousTotal) * total) / hopsPerSquare;
  const layers = [{ grid: blend, scale: scaleFor(frame, blend), spellings: [] }];
  return Array.from({ length: next ? 2 : 1 }, () => ({ layers, marks: [] }));
}

/**
 * Returns the marks that explain the selected square. Each term of its sum gets an arrow, and a ring with
 * the value from a hop earlier. Each move off the board gets a cross. At hop 0 there is no sum, so the
 * square's own moves are drawn.
 */
function selectionMarks(
  frame: Frame,
  { square, hop, terms }: Selection,
  labelled: boolean,
): Mark[] {
  const moves = movesFrom(square, { fromEmpty: false });
  if (hop === 0) return moves;
  const arrows: Mark[] = terms.map(({ at }) => ({ kind: "move", from: at, to: square }));
  const crosses = moves.filter((move) => fallsOff(move, frame.settings.n));
  const rings: Mark[] = terms.map(({ at, value }) => {
    const spellings = value === TOO_SMALL ? [() => `≈${frame.spell(0)}`] : frame.spellings(hop - 1);
    return { kind: "ring", at, value, spellings: labelled ? spellings : [] };
  });
  return [...arrows, ...crosses, ...rings];
}

/**
 * Returns arrows into `square` from the squares a knight's move away, and crosses for its moves off the
 * board.
 */
const movesInto = (square: Square, n: number, progress: number): Mark[] =>
  hopsFrom(square).map((other) =>
    onBoard(n, other.row, other.column)
      ? { kind: "move", from: other, to: square, progress }
      : { kind: "move", from: square, to: other },
  );
