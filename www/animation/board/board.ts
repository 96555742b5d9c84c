// A canvas that draws any grid with marks on it, sharply at any size, in the stylesheet's colours.

import { create, observeSizes, offsetWithin, windowOf } from "../../shared/dom.ts";
import type { Square } from "../../shared/moves.ts";
import { Geometry, type Point } from "./geometry.ts";
import { type Picture, paint } from "./paint.ts";
import { Pen } from "./pen.ts";
import type { Theme } from "./theme.ts";

/** In device pixels. Each browser has a limit, above which it leaves a canvas blank. */
const LARGEST_CANVAS = 4096;

export class Board {
  canvas: HTMLCanvasElement;
  /** How much larger than usual text and marks are. */
  zoom = 1;
  /** In device pixels; 0 while it is not displayed. */
  #size: Point = [0, 0];
  /** Device pixels to a CSS pixel. */
  #unit = 1;
  #n = 1;
  /** The window whose size is being watched. It is undefined until the first draw, and after `disconnect`. */
  #window: Window | undefined;
  #observer: ResizeObserver | undefined;
  #redraw;

  /**
   * @param redraw Called when the picture has to be drawn again.
   * @param pick Called with what a click landed on.
   */
  constructor(redraw: () => void, pick?: (square: Square | null) => void) {
    this.canvas = create("canvas", {
      contextrestored: redraw,
      click: (event: MouseEvent) => {
        const [x, y] = offsetWithin(this.canvas, event);
        pick?.(this.geometry(this.#n).squareAt([x * this.#unit, y * this.#unit]));
      },
    });
    this.#redraw = redraw;
  }

  /** How a board of this size lies on the canvas. */
  geometry(n: number) {
    if (!this.#window) {
      this.#window = windowOf(this.canvas);
      // Zooming changes the pixel ratio, which not every browser's observer reports.
      this.#window.addEventListener("resize", this.#observe);
      this.#observe();
      this.#measure(this.canvas.clientWidth, this.canvas.clientHeight);
    }
    return new Geometry(n, this.#size, this.#unit, this.zoom);
  }

  /** Returns its pen, for drawing more on top. */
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

  /** @param device Not to be trusted under an emulated ratio. */
  #measure(width: number, height: number, device?: ResizeObserverSize) {
    const { devicePixelRatio } = windowOf(this.canvas);
    const estimate = Math.round(width * devicePixelRatio);
    const wanted =
      device && device.inlineSize > estimate - 2
        ? [device.inlineSize, device.blockSize]
        : [estimate, Math.round(height * devicePixelRatio)];
    const share = Math.min(1, LARGEST_CANVAS / Math.max(...wanted));
    this.#size = wanted.map((length) => Math.round(share * length)) as Point;
    this.#unit = this.#size[0] / width || 1;
  }
}
