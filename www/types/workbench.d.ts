import type { BatchResult, Input, Result } from "./check.js";

export type Language = "python" | "javascript" | "typescript" | "java";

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
}

export interface KnightWorkbenchEventMap {
  verdictchange: CustomEvent<Verdict>;
  /** The line that the recorded run is at, or the faulty one, counted from 1, or 0 for none. */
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

  run(): Promise<Verdict>;
  /** Resolves once the run is on show. */
  watch(input: Input): Promise<void>;
  /**
   * After a failed run, looks for a change to one line that makes every case pass. `code` is the whole
   * source with that line mended. The workbench's own code is not altered. If that is edited
   * meanwhile, the result is null.
   */
  findFault(): Promise<{ line: number; code: string } | null>;
  /** `results` are as for `checkResults`. */
  show(results: readonly Result[] | Float64Array): Promise<Verdict>;
  stop(): void;

  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (this: KnightWorkbenchElement, event: Events[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "knight-workbench": KnightWorkbenchElement;
  }
}
