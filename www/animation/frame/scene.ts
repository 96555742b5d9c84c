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
import { type Frame, LAST_HELD_HOP, TOO_SMALL } from "./frame.ts";
import type { Selection } from "./selection.ts";

export interface Scene {
  /** The grid, and at the pace of squares the one being written. */
  pictures: Picture[];
  /** Null while two hops are blended, when a colour stands for no number. */
  scale: Scale | null;
  /** Whether the terms of a sum are ringed. */
  rings: boolean;
  /** Whether the squares of this step are marked. */
  turn: boolean;
  /** Whether a move is shown falling off. */
  crosses: boolean;
}

type Content = Pick<Picture, "layers" | "marks">;

/** Whether a step is worth animating. */
export const showsFlight = ({ n, view, pace }: Settings) =>
  n <= LARGEST_BOARD_WITH_FLIGHT && (view === "position" || pace === "square");

/** @param dense Whether the squares are so small that a chequer shimmers. */
export function sceneOf(frame: Frame, dense: boolean): Scene {
  const { settings, previous, next, selection, words, hop } = frame;
  const { n } = settings;
  const blends = previous && (frame.rapid || (dense && frame.forward && !next));
  const scale = scaleFor(frame, frame.grid);

  let contents: ReturnType<typeof blended>;
  if (blends) contents = blended(frame, previous);
  else contents = next ? squareBySquare(frame, next, scale) : [hopByHop(frame, scale)];

  const [{ marks }] = contents;
  // A ring fills its square, and would cover half of the caption.
  const isStartRinged = selection?.terms.some(({ at }) => indexOf(at, n) === indexOf(settings, n));
  marks.push({
    kind: "origin",
    at: settings,
    caption: isStartRinged ? "" : words.say("startMark"),
  });
  if (hop === 0 && frame.forward) marks.push({ kind: "piece", at: settings, outline: KNIGHT });
  if (selection) {
    const { square, written } = selection;
    // Its terms are read from the first board, whichever board the square is on.
    marks.push(...inspection(frame, selection, !blends));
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

function hopByHop(frame: Frame, scale: Scale): Content {
  const { settings, grid, previous, hop } = frame;
  const { progress } = frame.player;
  const layers: Layer[] = [{ grid, scale, spellings: frame.spellings(hop), opacity: progress }];
  if (!previous || !showsFlight(settings)) return { layers, marks: [] };

  // The old values go at once: they have left as dots, and the legend is of the new ones.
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
 */
function blended(frame: Frame, previous: Float64Array): Content[] {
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

/** A ring and an arrow for each term of the sum, holding what its square held a hop earlier. */
function inspection(frame: Frame, { square, hop, terms }: Selection, labelled: boolean): Mark[] {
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

/** Arrows from the squares that feed one, and crosses where its own moves leave. */
const movesInto = (square: Square, n: number, progress: number): Mark[] =>
  hopsFrom(square).map((other) =>
    onBoard(n, other.row, other.column)
      ? { kind: "move", from: other, to: square, progress }
      : { kind: "move", from: square, to: other },
  );
