// A canvas that draws any grid with marks on it, sharply at any size, in the stylesheet's colours.

import { create, observeSizes, offsetWithin, windowOf } from "../../shared/dom.ts";
import type { Square } from "../../shared/moves.ts";
import { Geometry, type Point } from "./geometry.ts";
import { type Picture, paint } from "./paint.ts";
import { Pen } from "./pen.ts";
import type { Theme } from "./theme.ts";

/** The longest side of a canvas, in device pixels. Browsers leave a canvas blank if it is too large. */
const LARGEST_CANVAS = 4096;

export class Board {
  canvas: HTMLCanvasElement;
  /** The factor by which text and marks are enlarged. */
  zoom = 1;
  /** The canvas's width and height in device pixels. Both are 0 while the canvas is not displayed. */
  #size: Point = [0, 0];
  /** The number of canvas pixels per CSS pixel. */
  #pixelRatio = 1;
  #n = 1;
  /** The window whose size is being watched. It is undefined before first use, and after `disconnect`. */
  #window: Window | undefined;
  #observer: ResizeObserver | undefined;
  #redraw;

  /**
   * @param redraw Called when the picture has to be drawn again.
   * @param pick Called with the square that was clicked, or with null for a click beside the board.
   */
  constructor(redraw: () => void, pick?: (square: Square | null) => void) {
    this.canvas = create("canvas", {
      contextrestored: redraw,
      click: (event: MouseEvent) => {
        const [x, y] = offsetWithin(this.canvas, event);
        pick?.(this.geometry(this.#n).squareAt([x * this.#pixelRatio, y * this.#pixelRatio]));
      },
    });
    this.#redraw = redraw;
  }

  /** Returns where the squares of an n×n board lie on the canvas. The first call starts watching its size. */
  geometry(n: number) {
    if (!this.#window) {
      this.#window = windowOf(this.canvas);
      // Zooming changes the pixel ratio, which not every browser's observer reports.
      this.#window.addEventListener("resize", this.#observe);
      this.#observe();
      this.#measure(this.canvas.clientWidth, this.canvas.clientHeight);
    }
    return new Geometry(n, this.#size, this.#pixelRatio, this.zoom);
  }

  /** Draws a picture, and returns the pen for drawing on top. Returns undefined if nothing can be drawn. */
  draw(picture: Picture, theme: Theme) {
    this.#n = picture.n;
    const { canvas } = this;
    const geometry = this.geometry(picture.n);
    const [width, height] = this.#size;
    const context = canvas.getContext("2d");
    if (!context || width * height === 0) return undefined;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const pen = new Pen(context, geometry, theme);
    paint(pen, picture);
    return pen;
  }

  disconnect() {
    this.#observer?.disconnect();
    this.#window?.removeEventListener("resize", this.#observe);
    this.#window = undefined;
  }

  #observe = () => {
    this.#observer?.disconnect();
    const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    this.#observer = observeSizes(
      [this.canvas],
      ([{ contentRect, devicePixelContentBoxSize }]) => {
        this.#measure(contentRect.width, contentRect.height, devicePixelContentBoxSize?.[0]);
        this.#redraw();
      },
      { box: exact ? "device-pixel-content-box" : "content-box" },
    );
  };

  /**
   * Works out the canvas's size in device pixels from its size in CSS pixels.
   * @param device The exact size, if the browser reports one. It is wrong when the pixel ratio is
   * emulated, so it is ignored if it is well below the estimate.
   */
  #measure(width: number, height: number, device?: ResizeObserverSize) {
    const { devicePixelRatio } = windowOf(this.canvas);
    const estimate = Math.round(width * devicePixelRatio);
    const wanted =
      device && device.inlineSize > estimate - 2
        ? [device.inlineSize, device.blockSize]
        : [estimate, Math.round(height * devicePixelRatio)];
    const shrink = Math.min(1, LARGEST_CANVAS / Math.max(...wanted));
    this.#size = wanted.map((length) => Math.round(shrink * length)) as Point;
    this.#pixelRatio = this.#size[0] / width || 1;
  }
}
