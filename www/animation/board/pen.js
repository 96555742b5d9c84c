// The few strokes that a board is drawn with. Only this file knows the canvas's methods.

/** @import { Geometry, Point } from "./geometry.js" */
/** @import { Theme } from "./theme.js" */

/**
 * An image has to be on a canvas before it can be stretched. All boards share this one.
 *
 * @type {HTMLCanvasElement | undefined}
 */
let scratch;

export class Pen {
  #context;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Geometry} geometry
   * @param {Theme} theme
   */
  constructor(context, geometry, theme) {
    this.#context = context;
    this.geometry = geometry;
    this.theme = theme;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.lineCap = "round";
    context.lineJoin = "round";
  }

  /**
   * @param {number} opacity
   * @param {() => void} draw
   */
  faded(opacity, draw) {
    this.#context.globalAlpha = opacity;
    draw();
    this.#context.globalAlpha = 1;
  }

  /**
   * @param {Point} corner
   * @param {number} width
   * @param {number} height
   * @param {string} colour
   */
  box(corner, width, height, colour) {
    this.#context.fillStyle = colour;
    this.#context.fillRect(...corner, width, height);
  }

  /**
   * Stretches a pixel over each square.
   *
   * @param {ImageData} image
   */
  cover(image) {
    const { n, left, top, side, dense } = this.geometry;
    scratch ??= document.createElement("canvas");
    if (scratch.width !== n || scratch.height !== n)
      Object.assign(scratch, { width: n, height: n });
    scratch.getContext("2d")?.putImageData(image, 0, 0);
    this.#context.imageSmoothingEnabled = dense;
    this.#context.drawImage(scratch, left, top, side, side);
  }

  /**
   * @param {string} text
   * @param {Point} at
   * @param {string} colour
   * @param {number} size
   * @param {number} widest
   */
  write(text, at, colour, size, widest) {
    this.#context.font = `${size}px ${this.theme.font}`;
    this.#context.fillStyle = colour;
    this.#context.fillText(text, ...at, widest);
  }

  /**
   * Strokes with a halo, to show on any colour.
   *
   * @param {string} path As in SVG.
   * @param {string} colour
   * @param {number} width In CSS pixels, as `dash` is.
   */
  stroke(path, colour, width, dash = 0) {
    const context = this.#context;
    const { unit } = this.geometry;
    context.setLineDash(dash ? [dash * unit, (dash + 2) * unit] : []);
    for (const [index, style] of [this.theme.paper, colour].entries()) {
      context.strokeStyle = style;
      context.lineWidth = (width + (index ? 0 : 1.5)) * unit;
      context.stroke(new Path2D(path));
    }
  }

  /**
   * @param {string} path
   * @param {string} colour
   * @param {Point} [corner] Where the path's origin goes.
   */
  fill(path, colour, corner = [0, 0], scale = 1) {
    this.#context.setTransform(scale, 0, 0, scale, ...corner);
    this.#context.fillStyle = colour;
    this.#context.fill(new Path2D(path));
    this.#context.resetTransform();
  }
}
