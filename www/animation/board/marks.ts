// What can be drawn on top of a grid.

import type { Square } from "../../shared/moves.ts";
import type { Point } from "./geometry.ts";
import type { Pen } from "./pen.ts";
import { fitValues, type Spelling } from "./values.ts";

/** An arrow from one square to another. It ends in a cross if the move leaves the board. */
export type Move = {
  kind: "move";
  from: Square;
  to: Square;
  /** How far the arrow has grown, from 0 to 1. Until it is complete, a dot travels at its tip. */
  progress?: number;
  /** The relative size of the dot, from 0 to 1. */
  weight?: number;
  /** Whether to draw only the travelling dot, without the line. */
  fleeting?: boolean;
  /** Whether the arrow starts at the centre of `from`. Otherwise it leaves room for that square's value. */
  fromEmpty?: boolean;
};
/** A disc that covers a square's own value and shows `value` instead. */
type Ring = { kind: "ring"; at: Square; value: number; spellings: Spelling[] };
/** An outline around a square. It has the accent colour, or the text colour if it is `quiet`. */
type Frame = { kind: "frame"; at: Square; quiet?: boolean };
/** Brackets around a square's four corners. A frame on the same square stays visible inside them. */
type Corners = { kind: "corners"; at: Square };
/** A dashed outline around the start square, with a caption if the square is large enough. */
type Origin = { kind: "origin"; at: Square; caption: string };
/** An icon in a square's corner, drawn only if the square is large. `outline` is a path in a 24×24 box. */
type Piece = { kind: "piece"; at: Square; outline: string };
export type Mark = Move | Ring | Frame | Corners | Origin | Piece;

/** The distance, in squares, that an arrow keeps from a square's centre so as not to cover its value. */
const CLEARANCE = 0.48;

const circle = ([x, y]: Point, radius: number) =>
  `M${x - radius},${y}a${radius},${radius} 0 1 0 ${2 * radius},0a${radius},${radius} 0 1 0 ${-2 * radius},0`;

const box = ([x, y]: Point, side: number) =>
  `M${x - side / 2},${y - side / 2}h${side}v${side}h${-side}z`;

/** Fills a shape, and gives it a halo. */
function solid(pen: Pen, path: string, colour: string) {
  pen.stroke(path, colour, 0.5);
  pen.fill(path, colour);
}

function move(pen: Pen, { from, to, progress = 1, weight = 1, fleeting, fromEmpty }: Move) {
  const { geometry, theme } = pen;
  const { square, unit } = geometry;
  const stays = geometry.holds(to);
  const colour = stays ? theme.ink : theme.accent;
  const clear = CLEARANCE / Math.hypot(to.row - from.row, to.column - from.column);
  const start = fromEmpty ? 0 : clear;
  const end = stays ? 1 - clear : geometry.shareToEdge(from, to);
  const eased = progress * progress * (3 - 2 * progress);
  const [tail, head] = [start, start + eased * (end - start)].map((share) =>
    geometry.between(from, to, share),
  );
  if (!fleeting) pen.stroke(`M${tail}L${head}`, colour, 1.25, stays ? 0 : 3);

  const [x, y] = head;
  if (progress < 1) {
    const dot = circle(head, 1.5 * unit + Math.min(square * 0.07, 7 * unit) * Math.sqrt(weight));
    const opacity = fleeting ? Math.min(1, 8 * progress, 5 * (1 - progress)) : 1;
    pen.faded(opacity, () => solid(pen, dot, colour));
  } else if (stays) {
    const angle = Math.atan2(tail[1] - y, tail[0] - x);
    const length = Math.min(8 * unit, square / 4);
    const [left, right] = [angle - 0.35, angle + 0.35].map((barb) => [
      x + length * Math.cos(barb),
      y + length * Math.sin(barb),
    ]);
    solid(pen, `M${left}L${head}L${right}z`, colour);
  } else {
    const arm = 3.5 * unit;
    const cross = `M${x - arm},${y - arm}L${x + arm},${y + arm}M${x + arm},${y - arm}L${x - arm},${y + arm}`;
    pen.stroke(cross, colour, 2);
  }
}

function ring(pen: Pen, { at, value, spellings }: Ring) {
  const { geometry, theme } = pen;
  const { square, unit, roomy } = geometry;
  const centre = geometry.centre(at);
  const outline = circle(centre, Math.max(square * (roomy ? 0.44 : 0.3), 1.5 * unit));
  pen.fill(outline, theme.paper);
  pen.stroke(outline, theme.accent, 2);
  if (!roomy || spellings.length === 0) return;
  const { texts, size } = fitValues(geometry, [value], spellings, 0.78 * square);
  pen.write(texts[0], centre, theme.ink, size, 0.78 * square);
}

function frame(pen: Pen, { at, quiet }: Frame) {
  const { geometry, theme } = pen;
  const outline = box(geometry.centre(at), geometry.square);
  pen.stroke(outline, quiet ? theme.ink : theme.accent, geometry.roomy && !quiet ? 3 : 2);
}

function corners(pen: Pen, { at }: Corners) {
  const { geometry, theme } = pen;
  const [x, y] = geometry.centre(at);
  // The brackets lie outside the square, so that they hide neither its colour nor its other marks.
  const reach = geometry.square / 2 + 3 * geometry.unit;
  const brackets = [reach, -reach].flatMap((across) =>
    [reach, -reach].map((down) => `M${x + across / 2},${y + down}h${across / 2}v${-down / 2}`),
  );
  pen.stroke(brackets.join(""), theme.ink, geometry.roomy ? 2.5 : 1.5);
}

function origin(pen: Pen, { at, caption }: Origin) {
  const { geometry, theme } = pen;
  const { square, unit, roomy } = geometry;
  const [x, y] = geometry.centre(at);
  // On a large square the outline follows the edge, because the value may fill the whole width. On a
  // small square it lies outside, so that all of the square's colour shows.
  const side = roomy ? square : Math.max(square + 4 * unit, 9 * unit);
  pen.stroke(box([x, y], side), theme.ink, 1.25, 2);
  if (!caption || square < 48 * unit) return;
  const width = Math.min((6 * caption.length + 6) * unit, side);
  const top = y + side / 2 - 11 * unit;
  pen.box([x - width / 2, top], width, 12 * unit, theme.paper);
  pen.write(caption, [x, top + 6.5 * unit], theme.ink, 10 * unit, width);
}

function piece(pen: Pen, { at, outline }: Piece) {
  const { geometry, theme } = pen;
  if (!geometry.roomy) return;
  const radius = geometry.square * 0.2;
  const [x, y] = geometry.corner(at).map((edge) => edge + radius * 1.1);
  pen.fill(circle([x, y], radius), theme.paper);
  pen.fill(outline, theme.ink, [x - radius * 0.82, y - radius * 0.85], radius / 14);
}

const PAINTERS = { move, ring, frame, corners, origin, piece };

export const paintMark = (pen: Pen, mark: Mark) => PAINTERS[mark.kind](pen, mark as never);
