// @ts-ignore: React's types are optional.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { BatchResult, Input, Result, Run, Stage } from "./check.js";

/** `cpp` is only for showing a judge's runs, with no `editor` panel. */
export type Language = "python" | "javascript" | "typescript" | "java" | "cpp";

/** The checker's result, or why there is none. Then it has no `passed`, `total` and so on. */
export interface Verdict extends Partial<Omit<BatchResult, "verdict">> {
  /** An open set. */
  verdict:
    | BatchResult["verdict"]
    | "not-loaded"
    | "too-slow"
    | "crashed"
    | "stopped"
    | "unavailable"
    | "downloaded"
    | "marked-solved";
  solved: boolean;
  language: Language;
  message: string;
  /** Where nothing was graded, each has `passed: null`. */
  stages: Stage[];
}

export interface Fault {
  /** One or two lines of the code as it is. A line that is added has the number of the one below it. */
  lines: number[];
  /** The first of them. */
  line: number;
  /** The whole source, mended. */
  code: string;
  /** False if the mended code is right on every input that it finishes, but still too slow. */
  solved: boolean;
}

export interface KnightWorkbenchEventMap {
  verdictchange: CustomEvent<Verdict>;
  /** The line that the recorded run is at, the faulty one, or that of an error. It counts from 1, and 0 is none. */
  linechange: CustomEvent<{ line: number }>;
  /** The boards have something else to show, or nothing. */
  boardschange: CustomEvent<{ shown: boolean }>;
}

type Events = KnightWorkbenchEventMap & HTMLElementEventMap;

// biome-ignore lint/complexity/noUselessEmptyExport: without it, a declaration file exports its private types too.
export {};

/** `<knight-workbench>`: runs a solution, names its mistake, and draws it on the board. */
export interface KnightWorkbenchElement extends HTMLElement {
  language: Language;
  /** The panels to show, separated by spaces. Null shows them all. */
  panels: string | null;
  /** The address of Pyodide's folder. */
  python: string | null;
  /** The address of the page that hints link to. */
  lesson: string | null;
  remember: boolean;
  get code(): string;
  /** Null and undefined leave it as it is. */
  set code(code: string | null | undefined);
  /** The message about a bad attribute, if any. */
  readonly error: string | null;

  /** It rejects in C++, which nothing here runs. */
  run(): Promise<Verdict>;
  /** Resolves once the run is on show. */
  watch(input: Input): Promise<void>;
  /**
   * After a failed run, looks for a change that works. The workbench's own code is not altered. If
   * that is edited meanwhile, the result is null.
   */
  findFault(): Promise<Fault | null>;
  /** `results` are as for `checkResults`. */
  show(results: Run | readonly Result[] | Float64Array): Promise<Verdict>;
  stop(): void;

  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (this: KnightWorkbenchElement, event: Events[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

/** The element's own JSX props. */
export type KnightWorkbenchProps = Partial<
  Pick<KnightWorkbenchElement, "language" | "panels" | "python" | "lesson" | "remember" | "code">
> & {
  [Type in keyof KnightWorkbenchEventMap as `on${Type}`]?: (
    event: KnightWorkbenchEventMap[Type],
  ) => void;
};

declare global {
  interface HTMLElementTagNameMap {
    "knight-workbench": KnightWorkbenchElement;
  }
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "knight-workbench": KnightWorkbenchProps &
        DetailedHTMLProps<HTMLAttributes<KnightWorkbenchElement>, KnightWorkbenchElement>;
    }
  }
}
