// A canvas that draws any grid with marks on it, sharply at any size, in the stylesheet's colours.

/** @import { Square } from "../../shared/moves.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Picture } from "./paint.js" */
import { html, offsetWithin } from "../../shared/dom.js";
import { Geometry } from "./geometry.js";
import { paint } from "./paint.js";
import { Pen } from "./pen.js";

export class Board {
  /** How much larger than usual text and marks are. */
  zoom = 1;
  /**
   * In device pixels; 0 while it is not displayed.
   *
   * @type {Point}
   */
  #size = [0, 0];
  /** Device pixels to a CSS pixel. */
  #unit = 1;
  #n = 1;
  #watching = false;
  #observer;

  /**
   * @param {() => void} redraw Called when the picture has to be drawn again.
   * @param {(square: Square | null) => void} [pick] Called with what a click landed on.
   */
  constructor(redraw, pick) {
    this.canvas = html("canvas", {
      contextrestored: redraw,
      click: (/** @type {MouseEvent} */ event) => {
        const [x, y] = offsetWithin(this.canvas, event);
        pick?.(this.geometry(this.#n).squareAt([x * this.#unit, y * this.#unit]));
      },
    });
    this.#observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
      this.#measure(contentRect.width, contentRect.height, devicePixelContentBoxSize?.[0]);
      redraw();
    });
  }

  /**
   * How a board of this size lies on the canvas.
   *
   * @param {number} n
   */
  geometry(n) {
    if (!this.#watching) {
      this.#watching = true;
      // Zooming changes the pixel ratio, which not every browser's observer reports.
      addEventListener("resize", this.#observe);
      this.#observe();
      this.#measure(this.canvas.clientWidth, this.canvas.clientHeight);
    }
    return new Geometry(n, this.#size, this.#unit, this.zoom);
  }

  /**
   * Returns its pen, for drawing more on top.
   *
   * @param {Picture} picture
   * @param {import("./theme.js").Theme} theme
   */
  draw(picture, theme) {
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
    this.#watching = false;
    this.#observer.disconnect();
    removeEventListener("resize", this.#observe);
  }

  #observe = () => {
    this.#observer.disconnect();
    const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    this.#observer.observe(this.canvas, {
      box: exact ? "device-pixel-content-box" : "content-box",
    });
  };

  /**
   * @param {number} width
   * @param {number} height
   * @param {ResizeObserverSize} [device] Not to be trusted under an emulated ratio.
   */
  #measure(width, height, device) {
    const estimate = Math.round(width * devicePixelRatio);
    this.#size =
      device && device.inlineSize > estimate - 2
        ? [device.inlineSize, device.blockSize]
        : [estimate, Math.round(height * devicePixelRatio)];
    this.#unit = this.#size[0] / width || 1;
  }
}
