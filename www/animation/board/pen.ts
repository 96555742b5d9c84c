// The drawing operations that a board needs. No other file calls the canvas's drawing methods.

import type { Geometry, Point } from "./geometry.ts";
import type { Theme } from "./theme.ts";

/** A spare canvas that all boards share. ImageData has to be put on a canvas before it can be scaled. */
let scratch: HTMLCanvasElement | undefined;

export class Pen {
  geometry: Geometry;
  theme: Theme;
  #context;

  constructor(context: CanvasRenderingContext2D, geometry: Geometry, theme: Theme) {
    this.#context = context;
    this.geometry = geometry;
    this.theme = theme;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.lineCap = "round";
    context.lineJoin = "round";
  }

  faded(opacity: number, draw: () => void) {
    this.#context.globalAlpha = opacity;
    draw();
    this.#context.globalAlpha = 1;
  }

  box(corner: Point, width: number, height: number, colour: string) {
    this.#context.fillStyle = colour;
    this.#context.fillRect(...corner, width, height);
  }

  /** Scales an n×n image over the board, so that each pixel covers one square. */
  cover(image: ImageData) {
    const { n, left, top, side, dense, square } = this.geometry;
    scratch ??= document.createElement("canvas");
    if (scratch.width !== n || scratch.height !== n)
      Object.assign(scratch, { width: n, height: n });
    scratch.getContext("2d")?.putImageData(image, 0, 0);
    this.#context.imageSmoothingEnabled = dense && !Number.isInteger(square);
    this.#context.drawImage(scratch, left, top, side, side);
  }

  write(text: string, at: Point, colour: string, size: number, widest: number) {
    this.#context.font = `${size}px ${this.theme.font}`;
    this.#context.fillStyle = colour;
    this.#context.fillText(text, ...at, widest);
  }

  /**
   * Strokes a path with a halo in the background colour, so that the line shows on any square.
   * @param path SVG path data.
   * @param width The line's width in CSS pixels.
   * @param dash The length of a dash in CSS pixels, or 0 for a solid line.
   */
  stroke(path: string, colour: string, width: number, dash = 0) {
    const context = this.#context;
    const { unit } = this.geometry;
    context.setLineDash(dash ? [dash * unit, (dash + 2) * unit] : []);
    for (const [index, style] of [this.theme.paper, colour].entries()) {
      context.strokeStyle = style;
      context.lineWidth = (width + (index ? 0 : 1.5)) * unit;
      context.stroke(new Path2D(path));
    }
  }

  /** @param corner Where the path's origin goes. */
  fill(path: string, colour: string, corner: Point = [0, 0], scale = 1) {
    this.#context.setTransform(scale, 0, 0, scale, ...corner);
    this.#context.fillStyle = colour;
    this.#context.fill(new Path2D(path));
    this.#context.resetTransform();
  }
}
