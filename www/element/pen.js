// The few strokes that the board is drawn with.

/** @import { Geometry } from "./geometry.js" */
/** @import { Theme } from "./theme.js" */
/** @typedef {[x: number, y: number]} Point */

export class Pen {
  /** @param {CanvasRenderingContext2D} context @param {Geometry} geometry @param {Theme} theme @param {string} font */
  constructor(context, geometry, theme, font) {
    this.context = context;
    this.geometry = geometry;
    this.theme = theme;
    this.font = font;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.lineCap = "round";
    context.lineJoin = "round";
  }

  /** @param {number} pixels */
  setFontSize(pixels, weight = 400) {
    this.context.font = `${weight} ${pixels}px ${this.font}`;
  }

  /** @param {string} text @param {Point} at @param {string} colour @param {number} [widest] */
  write(text, at, colour, widest = this.geometry.size) {
    this.context.fillStyle = colour;
    this.context.fillText(text, ...at, widest);
  }

  /** Strokes with a halo, to show on any colour. @param {Path2D} path @param {string} colour @param {number} width In CSS pixels. */
  stroke(path, colour, width) {
    const { context, geometry } = this;
    for (const [style, extra] of /** @type {const} */ ([
      [this.theme.paper, 2],
      [colour, 0],
    ])) {
      context.strokeStyle = style;
      context.lineWidth = (width + extra) * geometry.unit;
      context.stroke(path);
    }
  }

  /** @param {Point} centre @param {number} radius @param {string} colour */
  disc(centre, radius, colour) {
    const { context } = this;
    context.beginPath();
    context.arc(...centre, radius, 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill();
    context.strokeStyle = this.theme.paper;
    context.lineWidth = this.geometry.unit;
    context.stroke();
  }
}
