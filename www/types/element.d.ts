// @ts-ignore: React's types are optional.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { Grid } from "./index.js";

export interface Problem {
  n: number;
  k: number;
  row: number;
  column: number;
}

export type Phase = "start" | "square" | "swap" | "answer";

/** A text with `{name}` placeholders. One with a `{count}` may have a form for each plural category. */
export type Text =
  string | ({ other: string } & { [Category in "zero" | "one" | "two" | "few" | "many"]?: string });

// The build adds each key of animation/words/english.ts to this.
/** Texts by key, and the `locale` that numbers are written in. Unknown keys are ignored. Sums always run left to right. */
export interface Words {
  locale?: string;
  [key: string]: Text | undefined;
}

/** All bubble, and are composed. */
export interface KnightWalkEventMap {
  /** The hop or its survival changed. */
  hopchange: CustomEvent<{ hop: number; survival: number }>;
  /**
   * Only with `pace="square"`, and at most once a frame. Squares go row by row, and the position view
   * skips those where the knight cannot be.
   *
   * In the `square` phase, `square` is `row,column` and `next` is a copy of the grid being written.
   * After hop 17, the last `next` of a hop can differ from `grid` in its last digit.
   */
  stepchange: CustomEvent<{
    phase: Phase;
    hop: number;
    square: string | null;
    next: Grid | null;
  }>;
  playchange: CustomEvent<{ playing: boolean }>;
  selectedchange: CustomEvent<{ selected: string | null }>;
  errorchange: CustomEvent<{ error: string | null }>;
  /** The visitor, not a script, changed the problem. */
  problemchange: CustomEvent<Problem>;
}

type Events = KnightWalkEventMap & HTMLElementEventMap;

// biome-ignore lint/complexity/noUselessEmptyExport: without it, a declaration file exports its private types too.
export {};

/**
 * `<knight-walk>`: an animated heatmap of a knight's random walk.
 *
 * No setter throws, and changes made in one task are judged together, when it ends. A new problem
 * pauses, and returns to hop 0 unless `hop` is set with it.
 *
 * Properties reflect to attributes. A flag is on when present, unless it is "false". A number may be
 * written `08`, `+8`, `8.0`, `1,000` or `1e-3`, in the digits of any script, but not as an ambiguous
 * `1.000`. Unreadable text reads back as NaN for a number, and as the default for the rest.
 *
 * It asks for 480 px where its container shrinks to fit. Children outside the `caption` slot show only
 * until the script has loaded. On a server the import does nothing, and in jsdom or happy-dom the
 * element keeps its state and events, but draws nothing.
 */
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
  /** With `pace="square"`, the steps made since that hop, short of the swap. Setting it leaves the attribute alone. */
  get substep(): number;
  set substep(value: number | string);
  /** Steps a second. */
  get speed(): number;
  set speed(value: number | string);
  view: "position" | "survival";
  /**
   * `relative` runs from 0 to this hop's peak, and `log` from its least to its peak. `fixed` is one log scale,
   * from about an eighth of the last hop's peak up to 1, so the board pales as the chance drains.
   */
  scale: "relative" | "log" | "fixed";
  /** `fraction` writes paths over 8^hop, up to hop 7 and where a square has the room. */
  values: "decimal" | "fraction";
  pace: "hop" | "square";
  /** The panels to show, separated by spaces. Null has them all within reach. */
  panels: string | null;
  /** Reading gives every text. Setting merges over English. */
  get words(): Words & { locale: string };
  set words(value: Words | null | undefined);
  /** The inspected square, as `row,column`. It is dropped if a new board lacks it. */
  selected: string | null;
  /** With `pace="square"`, `selected` is on the board being written. Setting `selected` alone turns it off. */
  written: boolean;
  /** Whether the panels behind the More button are shown. */
  more: boolean;
  /** Plays when shown and when the problem changes, unless the visitor prefers reduced motion. */
  autoplay: boolean;
  editable: boolean;

  /** The start square's chance at this hop. NaN while there is no board to show. */
  readonly survival: number;
  /** A copy of the grid after `hop` whole hops, or null while there is no board to show. */
  readonly grid: Grid | null;
  /** What the last `stepchange` said, or null with `pace="hop"`. The attribute `data-phase` mirrors it. */
  readonly phase: Phase | null;
  /** The `row,column` that the last `stepchange` gave, or null. */
  readonly square: string | null;
  /** Removing the element pauses it and frees its walk; `moveBefore()` does not. */
  readonly playing: boolean;
  /** The message on show, if any. */
  readonly error: string | null;
  /** Resolves once the solver has loaded or failed, and the changes so far are judged. */
  readonly ready: Promise<void>;

  /** At the last step, it starts again. */
  play(): void;
  pause(): void;
  /** Pauses and makes one step: a hop, or with `pace="square"` a part of one. */
  step(): void;
  stepBack(): void;
  /** Goes to a whole hop. */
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
  [Name in keyof Problem | "hop" | "substep" | "speed"]?: number | string;
} & { words?: Words } & Partial<
    Pick<
      KnightWalkElement,
      | "view"
      | "scale"
      | "values"
      | "pace"
      | "panels"
      | "selected"
      | "written"
      | "more"
      | "autoplay"
      | "editable"
    >
  > & {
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
