// @ts-ignore: React's types are optional.
import type { DetailedHTMLProps, HTMLAttributes } from "react";

export interface Problem {
  n: number;
  k: number;
  row: number;
  column: number;
}

export interface KnightWalkEventMap {
  /** The hop or its survival changed. */
  hopchange: CustomEvent<{ hop: number; survival: number }>;
  playchange: CustomEvent<{ playing: boolean }>;
  selectedchange: CustomEvent<{ selected: string | null }>;
  errorchange: CustomEvent<{ error: string | null }>;
  /** The visitor, not a script, changed the problem. */
  problemchange: CustomEvent<Problem>;
}

type Events = KnightWalkEventMap & HTMLElementEventMap;

// biome-ignore lint/complexity/noUselessEmptyExport: without it, a declaration file exports its private types too.
export {};

/** `<knight-walk>`: an animated heatmap of a knight's random walk. No setter throws. */
export interface KnightWalkElement extends HTMLElement {
  get n(): number;
  set n(value: number | string);
  get k(): number;
  set k(value: number | string);
  get row(): number;
  set row(value: number | string);
  get column(): number;
  set column(value: number | string);
  /** The hop on show. Setting it leaves the attribute alone. */
  get hop(): number;
  set hop(value: number | string);
  /** Hops a second. */
  get speed(): number;
  set speed(value: number | string);
  view: "position" | "survival";
  scale: "relative" | "log";
  /** The inspected square, as `row,column`. */
  selected: string | null;
  autoplay: boolean;
  editable: boolean;

  /** The start square's chance at this hop. NaN while there is no board to show. */
  readonly survival: number;
  readonly playing: boolean;
  /** The message on show, if any. */
  readonly error: string | null;
  /** Resolves once the solver has loaded or failed, and the changes so far are judged. */
  readonly ready: Promise<void>;

  play(): void;
  pause(): void;
  /** Pauses and makes one hop. */
  step(): void;
  seek(hop: number | string): void;

  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (this: KnightWalkElement, event: Events[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<Type extends keyof Events>(
    type: Type,
    listener: (this: KnightWalkElement, event: Events[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<HTMLElement["removeEventListener"]>): void;
}

/** The element's own JSX props. */
export type KnightWalkProps = {
  [Name in keyof Problem | "hop" | "speed"]?: number | string;
} & Partial<Pick<KnightWalkElement, "view" | "scale" | "selected" | "autoplay" | "editable">> & {
    [Type in keyof KnightWalkEventMap as `on${Type}`]?: (event: KnightWalkEventMap[Type]) => void;
  };

declare global {
  interface HTMLElementTagNameMap {
    "knight-walk": KnightWalkElement;
  }
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "knight-walk": KnightWalkProps &
        DetailedHTMLProps<HTMLAttributes<KnightWalkElement>, KnightWalkElement>;
    }
  }
}
