// Draws hops: those of the selected square, and those in flight.

/** @import { Pen } from "./pen.js" */
/** @import { Square } from "./settings.js" */
import { hopsFrom } from "./hops.js";
import { valueFontSize, valueText } from "./paint-board.js";

/**
 * Rings the squares that feed the selected one, and crosses out its hops off the board.
 *
 * @param {Pen} pen
 * @param {Square} selected
 * @param {Float64Array} [previous] The grid a hop earlier, if the rings are to show its values.
 */
export function paintSelection(pen, selected, previous) {
  const { context, geometry, theme } = pen;
  const { n, square, unit, roomy } = geometry;
  const hops = hopsFrom(selected, n);
  const feeders = hops.filter((hop) => hop.onBoard);

  for (const target of hops) {
    // A hop on the board ends at its ring.
    const end = target.onBoard ? 0.81 : geometry.shareToEdge(selected, target);
    const [x, y] = geometry.between(selected, target, end);
    // A hop is two squares long on its longer axis, so a quarter of it clears the square's value.
    const line = new Path2D(`M${geometry.between(selected, target, 0.25)}L${x},${y}`);
    const arm = 3.5 * unit;
    context.setLineDash(target.onBoard ? [] : [3 * unit, 5 * unit]);
    if (roomy || !target.onBoard)
      pen.stroke(line, target.onBoard ? theme.accent : theme.muted, 1.5);
    context.setLineDash([]);
    if (target.onBoard) continue;
    const cross = `M${x - arm},${y - arm}l${2 * arm},${2 * arm}m0,${-2 * arm}l${-2 * arm},${2 * arm}`;
    pen.stroke(new Path2D(cross), theme.ink, 2);
  }

  pen.setFontSize(valueFontSize(pen), 700);
  for (const feeder of feeders) {
    const centre = geometry.centre(feeder);
    const ring = new Path2D();
    ring.arc(...centre, Math.max(square * (roomy ? 0.42 : 0.3), 1.5 * unit), 0, 2 * Math.PI);
    context.fillStyle = theme.paper;
    if (previous) context.fill(ring);
    pen.stroke(ring, theme.accent, 2);
    if (!roomy || !previous) continue;
    const chance = previous[feeder.row * n + feeder.column];
    pen.write(valueText(pen, chance), centre, theme.ink, square * 0.76);
  }

  const frame = new Path2D();
  frame.rect(geometry.edge(selected.column), geometry.edge(selected.row), square, square);
  pen.stroke(frame, theme.accent, roomy ? 3 : 2);
}

/**
 * Each square's eight shares on their way, those that leave fading out beyond the edge.
 *
 * @param {Pen} pen
 * @param {Float64Array} previous
 * @param {number} progress From 0 to 1.
 */
export function paintFlight(pen, previous, progress) {
  const { context, geometry, theme } = pen;
  const { n, square, unit } = geometry;
  const largest = Math.max(...previous);
  const eased = progress * progress * (3 - 2 * progress);
  context.globalAlpha = Math.min(1, 8 * progress, 5 * (1 - progress));
  previous.forEach((chance, index) => {
    if (chance === 0) return;
    const from = { row: Math.floor(index / n), column: index % n };
    const radius = 1.5 * unit + Math.min(square * 0.07, 7 * unit) * Math.sqrt(chance / largest);
    for (const to of hopsFrom(from, n)) {
      const share = eased * (to.onBoard ? 1 : geometry.shareToEdge(from, to));
      const colour = to.onBoard ? theme.ink : theme.accent;
      const at = geometry.between(from, to, share);
      context.strokeStyle = colour;
      context.lineWidth = radius / 3;
      context.stroke(new Path2D(`M${geometry.between(from, to, share * 0.6)}L${at}`));
      pen.disc(at, radius, colour);
    }
  });
  context.globalAlpha = 1;
}
